import * as current from '@modelcontextprotocol/client';
import * as currentStdio from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { entryPath } from '../../common/package.ts';
import { WELDER_AD } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';

const IDENTITY = { name: 'test', version: '1' };

/** The client starts a server twice, once to ask for its protocols, unless the transport is of a class of our own. */
class StartedOnce extends currentStdio.StdioClientTransport {}

const GENERATIONS = {
  async 2025(launch) {
    const client = new Client(IDENTITY);
    await client.connect(new StdioClientTransport(launch));
    return client;
  },
  async 2026(launch) {
    const client = new current.Client(IDENTITY, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
    await client.connect(new StartedOnce(launch));
    expect(client.getProtocolEra()).toBe('modern');
    return client;
  },
};

const SERVERS = [
  {
    server: 'filesystem',
    call: { name: 'read_file', arguments: { filepath: 'ad.txt' } },
    reply: { content: expect.stringMatching(/weld/i) },
    resource: ['roots://list', 'plainsift-'],
    prompt: null,
  },
  {
    server: 'history',
    call: { name: 'set_company_tier', arguments: { company: 'Example Works', tier: 1 } },
    reply: {},
    resource: ['target-companies://1', 'Example Works'],
    prompt: 'weekly_review',
  },
  {
    server: 'matching',
    call: { name: 'get_policy', arguments: { topic: 'interview-questions' } },
    reply: { names: {} },
    resource: ['policy://interview-questions', 'What you may ask'],
    prompt: 'shortlist',
  },
];

describe.each(Object.entries(GENERATIONS))('a client of %s', (_, connect) => {
  it.each(SERVERS)('uses the $server server', async ({ server, call, reply, resource: [uri, words], prompt }) => {
    const folder = scratchFolder({ 'ad.txt': WELDER_AD });
    const place = server === 'filesystem' ? ['--root', folder] : ['--workspace', scratchFolder()];
    const client = await connect({ command: process.execPath, args: [entryPath('cli'), 'mcp', server, ...place] });
    onTestFinished(() => client.close());

    const { tools } = await client.listTools();
    const dialects = tools.flatMap(({ inputSchema, outputSchema }) => [inputSchema.$schema, outputSchema.$schema]);
    expect([...new Set(dialects)]).toEqual(['https://json-schema.org/draft/2020-12/schema']);

    const { content, structuredContent } = await client.callTool(call);
    expect(structuredContent).toMatchObject({ success: true, ...reply });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);

    const refused = await client.callTool({ name: call.name, arguments: {} });
    expect(refused.isError).toBe(true);
    expect(JSON.parse(refused.content[0].text)).toMatchObject({ success: false, error_code: 'INVALID_ARGUMENT' });
    await expect(client.callTool({ name: 'no_such_tool' })).rejects.toMatchObject({ code: -32602 });

    expect((await client.readResource({ uri })).contents[0].text).toContain(words);
    if (prompt) expect((await client.getPrompt({ name: prompt })).messages).toHaveLength(1);
  });
});
