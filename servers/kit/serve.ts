import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  ErrorCode,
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

export interface ServerDefinition {
  name: string;
  instructions: string;
  tools: Tool[];
  resources?: Resources;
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

/** Built on the SDK's low-level server, because `McpServer` answers bad arguments in prose and not with our failure. */
function createServer({ name, instructions, tools, resources }: ServerDefinition): Server {
  const server = new Server({ name, version: VERSION }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listingOf) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
    const tool = tools.find((candidate) => candidate.name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
    return dispatch(tool, params.arguments, signal);
  });
  if (resources) serveResources(server, resources);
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
