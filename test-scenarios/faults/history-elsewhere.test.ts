import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, it, onTestFinished } from 'vitest';
import { entryPath } from '../../common/package.ts';
import { WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

async function serveHttp(workspace: string, ...args: string[]) {
  const child = spawn(process.execPath, [entryPath('cli'), 'mcp', ...args, '--http', '--workspace', workspace]);
  const ended = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await ended;
  }
  onTestFinished(kill);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const [address, token] = [(await lines.next()).value, (await lines.next()).value];
  return { address, token, kill };
}

async function toolsAt({ address, token }) {
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(address), { requestInit }));
  onTestFinished(() => client.close());
  return (await client.listTools()).tools.map(({ name }) => name);
}

it('serves other clients on loopback, each server behind a token of its own, and no web page', async () => {
  const workspace = scratchFolder();
  const [history, matching] = await Promise.all([serveHttp(workspace, 'history'), serveHttp(workspace, 'matching')]);
  expect(history.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect(await toolsAt(matching)).toContain('score_match');
  expect(await toolsAt(history)).toContain('get_candidate_history');
  expect(await toolsAt(history)).not.toContain('get_contact');

  const status = async (headers) => (await fetch(history.address, { method: 'POST', headers, body: '{}' })).status;
  expect(await status({})).toBe(401);
  expect(await status({ authorization: `Bearer ${matching.token}` })).toBe(401);
  expect(await status({ authorization: `Bearer ${history.token}`, origin: 'https://example.com' })).toBe(403);

  const { historyServer } = await openAgent();
  await expect(historyServer.change(history)).rejects.toThrow('Start it with --for-app');
  await expect(historyServer.change({ ...history, token: 'wrong' })).rejects.toThrow('refused the token');
  await expect(historyServer.change({ ...history, address: new URL(history.address).origin })).rejects.toThrow(
    'Enter the whole address',
  );
  expect(historyServer.status().saved).toBeNull();
});

it('does the main job with its history elsewhere, says when that is lost, and carries on when it is back', async () => {
  const [there, here, folder] = [scratchFolder(), scratchFolder(), scratchFolder(WELDERS)];
  const server = await serveHttp(there, 'history', '--for-app');
  const before = await openAgent(here);
  await before.historyServer.change({ address: ` ${server.address} `, token: `${server.token}\n` });
  await before.close();
  expect(filesHolding(here, server.token)).toEqual(['secrets.json']);

  const { agent, rank, backups } = await openAgent(here);
  const faults = [];
  agent.subscribe((event) => event.type === 'fault' && faults.push(event.message));
  agent.stayCurrent();
  const { jobId, rows } = await rank(WELDER_AD, folder);
  expect(rows.map(({ name }) => name)).toEqual(WELDER_NAMES);
  expect(filesHolding(here, 'Quarrington').filter((file) => file.startsWith('history'))).toEqual([]);
  expect(filesHolding(there, 'dairy plants'), 'only a member shares resumes').toEqual([]);
  await expect(backups.make()).rejects.toThrow('Back it up or restore it on that computer');

  const decide = (decision) => agent.decisions.decide({ jobId, candidateIds: [rows[0].id], decision, reason: null });
  await server.kill();
  await expect(decide('reject')).rejects.toThrow(`${server.address} does not answer`);
  await expect.poll(() => faults[0]).toMatch('does not answer');

  await serveHttp(there, 'history', '--for-app', '--port', new URL(server.address).port);
  await expect.poll(() => faults.at(-1)).toBeNull();
  await decide('advance');

  const colleague = scratchFolder();
  const env = { PLAINSIFT_HISTORY_URL: server.address, PLAINSIFT_HISTORY_TOKEN: server.token };
  const [person] = (await plainsift(colleague, ['history', 'Quarrington', '--json'], { env })).lines;
  expect(person.screenings).toHaveLength(1);
  expect(person.events.flatMap(({ detail }) => detail.decision ?? [])).toEqual(['advance']);
  expect(existsSync(join(colleague, 'history.db'))).toBe(false);
});
