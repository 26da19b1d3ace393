import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { routesOf } from './http.ts';
import { defineTool } from './tool.ts';

const contract = {
  who_am_i: { description: '', effect: 'reads', input: z.object({}), output: z.object({ member: z.string() }) },
};
const tools = [defineTool(contract, 'who_am_i', (_input, _signal, { member }) => ({ member }))];
const MEMBERS = new Map([
  ['first-token', { member: 'Ada' }],
  ['second-token', { member: 'Ben' }],
]);

it.each(['legacy', { pin: '2026-07-28' }])('tells a tool whose token came with the call (%j)', async (mode) => {
  const routes = routesOf({ name: 'test', instructions: '', tools }, async (token) => MEMBERS.get(token) ?? null);
  async function memberWith(token: string) {
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
    onTestFinished(() => client.close());
    const options = { fetch: routes.request, requestInit: { headers: { authorization: `Bearer ${token}` } } };
    await client.connect(new StreamableHTTPClientTransport(new URL('http://127.0.0.1/mcp'), options));
    return (await client.callTool({ name: 'who_am_i', arguments: { member: 'Eve' } })).structuredContent.member;
  }
  expect(await Promise.all([memberWith('first-token'), memberWith('second-token')])).toEqual(['Ada', 'Ben']);
  await expect(memberWith('third-token')).rejects.toMatchObject({ status: 401 });
});
