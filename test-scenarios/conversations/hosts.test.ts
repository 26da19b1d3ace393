/** The assistant as other programs reach it: the command, the backend and MCP. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { serve } from '../support/backend.ts';
import { plainsift } from '../support/cli.ts';
import { connect } from '../support/mcp.ts';
import { temporaryFolder } from '../support/scratch.ts';

const [workspace, resumes] = [temporaryFolder(), temporaryFolder()];
beforeAll(async () => {
  for (const [name, text] of Object.entries(WELDERS)) writeFileSync(join(resumes, name), text);
  await plainsift(workspace, ['match', resumes, '--job', '-', '--no-embeddings'], { input: WELDER_AD });
});
afterAll(() => {
  for (const folder of [workspace, resumes]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('`ask` takes a thread up again in a new process, and exports a log without names', async () => {
  const ask = ['ask', '--thread', 'a', '--json'];
  const { lines } = await plainsift(workspace, ask, { input: 'no boomers\n\nwho has TIG welding\n' });
  expect(lines).toMatchObject([
    { blocked: true, tools: [], guard_events: [{ guard: 'input', kind: 'protected_characteristic' }] },
    { blocked: false, tools: ['filter_candidates'], pending_approval: null },
  ]);
  const later = await plainsift(workspace, [...ask, 'reject the second one']);
  expect(later.lines[0].pending_approval.summary).toContain('Łukasz Brändström');

  const { stdout } = await plainsift(workspace, ['ask', '--export-log']);
  expect(parse(stdout, { columns: true }).slice(0, 2)).toMatchObject([
    { blocked: 'true', guard_events: 'input:protected_characteristic' },
    { answered_by: 'planner', tools: 'filter_candidates', passed: 'true' },
  ]);
  expect(readFileSync(join(workspace, 'logs', 'metrics.jsonl'), 'utf8')).not.toMatch(/Łukasz|TIG|boomers/);
});

test('`ask` reads the folders first, so that it knows everybody after the index was lost', async () => {
  rmSync(join(workspace, 'index.db'));
  expect((await plainsift(workspace, ['ask', 'show the top two'])).stdout).toContain('Ottoline Quarrington');
});

test('POST /chat holds a conversation for whoever has the token, and GET /health needs none', async () => {
  const { origin, token, stop } = await serve(workspace);
  onTestFinished(stop);
  const post = (body: unknown, bearer = token) =>
    fetch(`${origin}/chat`, {
      method: 'POST',
      headers: { authorization: `Bearer ${bearer}` },
      body: JSON.stringify(body),
    });

  expect(await (await fetch(`${origin}/health`)).json()).toMatchObject({ status: 'ok' });
  const { thread_id } = await (await post({ message: 'who lacks TIG welding' })).json();
  expect(await (await post({ thread_id, message: 'tell me about the last one' })).json()).toMatchObject({
    thread_id,
    tools: ['get_candidate'],
    people: [{ name: 'Barnaby Oyelowo' }],
  });
  expect((await post({ message: '/help' }, 'wrong')).status).toBe(401);
  for (const body of [{ message: ' ' }, { message: 7 }, { thread_id: '', message: 'hi' }, null]) {
    expect((await post(body)).status).toBe(400);
  }
});

test('`mcp matching` serves every documented tool with no contact details, the policies and the prompt', async () => {
  const { client, call, tools } = await connect('cli', ['mcp', 'matching', '--workspace', workspace]);
  const manual = readFileSync(packagePath('docs', 'mcp-matching.md'), 'utf8');
  expect(manual.match(/(?<=^\| `)\w+(?=\()/gm).sort()).toEqual(tools.toSorted());

  const [{ id }] = (await call('search_candidates', { query: 'forklift' })).candidates;
  const given = {
    candidate_id: id,
    candidate_ids: [id, '#2'],
    has: ['TIG welding'],
    edits: [{ action: 'drop', wording: 'TIG' }],
    topic: 'scoring',
  };
  const inputs = (await client.listTools()).tools.map(({ name, inputSchema }) => [
    name,
    Object.fromEntries(Object.entries(given).filter(([field]) => field in inputSchema.properties)),
  ]);
  const results = {};
  for (const [name, input] of inputs) results[name] = await call(name, input);
  // Nobody here has given a resume of their own.
  expect(tools.filter((name) => !results[name].success)).toEqual(['list_postings']);
  expect(results.score_match.names).toEqual({ [id]: 'Ottoline Quarrington' });
  expect(JSON.stringify(results.score_match)).toContain('Hold a forklift certification.');
  expect(results.pitch_note.note).toContain('TIG welding');
  expect(results.compute_fit_score.verdict).toBe('go');
  expect(JSON.stringify(results)).not.toMatch(/@example|\.txt/);
  expect(await call('get_candidate', { candidate_id: 'C-999' })).toMatchObject({ error_code: 'NOT_FOUND' });

  const { contents } = await client.readResource({ uri: 'policy://interview-questions' });
  expect(contents[0].text).toMatch(/^# /);
  await expect(client.readResource({ uri: 'policy://nothing' })).rejects.toThrow('The topics are');
  const { messages } = await client.getPrompt({ name: 'shortlist', arguments: { job_id: 'J-1', top: '3' } });
  expect(messages[0].content.text).toContain('best 3 people for the job J-1');
});
