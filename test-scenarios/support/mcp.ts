import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { entryPath } from '../../common/package.ts';

/** Starts a built entry as an MCP server and connects the SDK's own client, which checks replies against their schemas. */
export async function connect(entry: string, args: string[], env: Record<string, string> = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const transport = new StdioClientTransport({ command: process.execPath, args: [entryPath(entry), ...args], env });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();

  async function call(name: string, input = {}) {
    const result = await client.callTool({ name, arguments: input });
    return result.structuredContent ?? JSON.parse(result.content[0].text);
  }
  return { client, call, tools: tools.map((tool) => tool.name), pid: transport.pid };
}
