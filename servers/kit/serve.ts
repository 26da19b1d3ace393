import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, Server } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { VERSION } from '../../common/package.ts';
import { failureOf } from './contract.ts';
import { ANONYMOUS, bareListingOf, type Caller, dispatch, listingOf, type Tool } from './tool.ts';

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

/** Those who have a token of their own. */
export interface Members {
  holderOf(token: string): Promise<string | null>;
  /** Whether a token that is nobody's is turned away. */
  areRequired(): Promise<boolean>;
}

export interface ServerDefinition {
  name: string;
  instructions: string;
  tools: Tool[];
  resources?: Resources;
  prompts?: Prompt[];
  /** Fails if the server cannot do its work. */
  checkHealth?(): Promise<unknown>;
  members?: Members;
  close(): Promise<void>;
}

function invalid(message: string, data?: object): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, message, data);
}

function serveResources(server: Server, resources: Resources): void {
  server.registerCapabilities({ resources: {} });
  server.setRequestHandler('resources/list', async () => ({ resources: await resources.list() }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: resources.templates }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    try {
      return { contents: [{ uri, ...(await resources.read(uri)) }] };
    } catch (error) {
      const failure = failureOf(error);
      throw failure.error_code === 'NOT_FOUND'
        ? new ResourceNotFoundError(uri, failure.error)
        : invalid(failure.error, failure);
    }
  });
}

function servePrompts(server: Server, prompts: Prompt[]): void {
  server.registerCapabilities({ prompts: {} });
  server.setRequestHandler('prompts/list', () => ({
    prompts: prompts.map(({ text, ...listing }) => listing),
  }));
  server.setRequestHandler('prompts/get', async ({ params: { name, arguments: given = {} } }) => {
    const prompt = prompts.find((candidate) => candidate.name === name);
    if (!prompt) throw invalid(`There is no prompt named ${name}.`);
    const missing = prompt.arguments.find((argument) => argument.required && !given[argument.name]);
    if (missing) throw invalid(`Give the argument ${missing.name}.`);
    return { messages: [{ role: 'user', content: { type: 'text', text: await prompt.text(given) } }] };
  });
}

/** Built on the SDK's low-level server, because `McpServer` answers bad arguments in prose and not with our failure. */
export function createServer(
  { name, instructions, tools, resources, prompts }: ServerDefinition,
  caller: Caller,
  list = listingOf,
): Server {
  const server = new Server({ name, version: VERSION }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler('tools/list', () => ({ tools: tools.map(list) }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const tool = tools.find((candidate) => candidate.name === params.name);
    if (!tool) throw invalid(`There is no tool named ${params.name}.`);
    return dispatch(tool, params, mcpReq.signal, caller);
  });
  if (resources) serveResources(server, resources);
  if (prompts) servePrompts(server, prompts);
  return server;
}

/**
 * Serves until standard input closes or the process is asked to stop, then releases what the server holds.
 * The client's first message decides between the 2026 protocol and those of 2025.
 */
export async function serveOverStdio(definition: ServerDefinition, { schemas = true } = {}): Promise<void> {
  const transport = new StdioServerTransport();
  const serving = serveStdio(() => createServer(definition, ANONYMOUS, schemas ? listingOf : bareListingOf), {
    transport,
  });
  await new Promise<void>((resolve) => {
    // The SDK has no event for the end of a connection, and its own handler must still run.
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
    process.once('SIGTERM', resolve).once('SIGINT', resolve);
  });
  await serving.close();
  await definition.close();
}
