import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '../../common/package.ts';
import { failureOf } from './contract.ts';
import { dispatch, listingOf, type Tool } from './tool.ts';

interface ResourceDescription {
  name: string;
  description: string;
  mimeType: string;
}

export interface Resources {
  templates: (ResourceDescription & { uriTemplate: string })[];
  list(): Promise<(ResourceDescription & { uri: string })[]>;
  read(uri: string): Promise<{ mimeType: string; text: string }>;
}

export interface Prompt {
  name: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
  /** What the client sends to its model, as the user's message. */
  text(given: Record<string, string>): Promise<string>;
}

export interface ServerDefinition {
  name: string;
  instructions: string;
  tools: Tool[];
  resources?: Resources;
  prompts?: Prompt[];
  close(): Promise<void>;
}

/** The protocol's code for a resource that does not exist; the SDK has no name for it. */
const RESOURCE_NOT_FOUND = -32002;

function serveResources(server: Server, resources: Resources): void {
  server.registerCapabilities({ resources: {} });
  server.setRequestHandler(ListResourcesRequestSchema, async () => ({ resources: await resources.list() }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: resources.templates }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    try {
      return { contents: [{ uri, ...(await resources.read(uri)) }] };
    } catch (error) {
      const failure = failureOf(error);
      const code = failure.error_code === 'NOT_FOUND' ? RESOURCE_NOT_FOUND : ErrorCode.InvalidParams;
      throw new McpError(code, failure.error, failure);
    }
  });
}

function servePrompts(server: Server, prompts: Prompt[]): void {
  server.registerCapabilities({ prompts: {} });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: prompts.map(({ text, ...listing }) => listing),
  }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params: { name, arguments: given = {} } }) => {
    const prompt = prompts.find((candidate) => candidate.name === name);
    if (!prompt) throw new McpError(ErrorCode.InvalidParams, `There is no prompt named ${name}.`);
    const missing = prompt.arguments.find((argument) => argument.required && !given[argument.name]);
    if (missing) throw new McpError(ErrorCode.InvalidParams, `Give the argument ${missing.name}.`);
    return { messages: [{ role: 'user', content: { type: 'text', text: await prompt.text(given) } }] };
  });
}

/** Built on the SDK's low-level server, because `McpServer` answers bad arguments in prose and not with our failure. */
export function createServer({ name, instructions, tools, resources, prompts }: ServerDefinition): Server {
  const server = new Server({ name, version: VERSION }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listingOf) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
    const tool = tools.find((candidate) => candidate.name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
    return dispatch(tool, params.arguments, signal);
  });
  if (resources) serveResources(server, resources);
  if (prompts) servePrompts(server, prompts);
  return server;
}

/** Serves until standard input closes or the process is asked to stop, then releases what the server holds. */
export async function serveOverStdio(definition: ServerDefinition): Promise<void> {
  const server = createServer(definition);
  const stopped = new Promise<void>((resolve) => {
    server.onclose = resolve;
    process.stdin.once('end', resolve);
    process.stdout.once('error', resolve);
    process.once('SIGTERM', resolve).once('SIGINT', resolve);
  });
  await server.connect(new StdioServerTransport());
  await stopped;
  await server.close();
  await definition.close();
}
