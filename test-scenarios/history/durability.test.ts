import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isOnPostgres } from '../support/database.ts';
import { scratchFolder } from '../support/scratch.ts';
import { recruiter, recruiterByProcess, resume } from './recruiter.ts';

test('processes that open a new workspace and write at once agree on who is who', async () => {
  const workspace = join(scratchFolder(), 'new');
  const servers = await Promise.all([1, 2, 3].map(() => recruiterByProcess(workspace)));
  const documents = Array.from({ length: 200 }, () => resume('Ana Ruiz'));
  const results = await Promise.all(
    servers.map(async ({ register, post, decide }, at) => {
      const [ids, job] = await Promise.all([register(...documents), post()]);
      await Promise.all(ids.slice(0, 20).map((id) => decide(job, [id], 'maybe', `Seen by ${at}`)));
      return [job, ids];
    }),
  );
  expect(results).toEqual([results[0], results[0], results[0]]);
  expect((await servers[0].history('C-1')).events).toHaveLength(4);
});

test('a killed server loses no confirmed decision, and retries double none', async () => {
  const first = await recruiterByProcess();
  const ids = await first.register(...Array.from({ length: 40 }, () => resume(null)));
  const job_id = await first.post();
  const decisions = ids.map((id) => ({ key: id, job_id, candidate_ids: [id], decision: 'advance' }));
  const sent = decisions.map((decision) => first.call('record_decision', decision).catch(() => null));
  await sent[10];
  process.kill(first.pid, 'SIGKILL');
  const confirmed = (await Promise.all(sent)).flatMap((reply, at) => (reply ? [ids[at]] : []));

  const second = await recruiter(first.workspace);
  expect((await second.progress(job_id)).map((each) => each.candidate_id)).toEqual(expect.arrayContaining(confirmed));
  for (const decision of decisions) await second.ok('record_decision', decision);
  for (const id of ids) expect((await second.history(id)).events).toHaveLength(2);
});

// PostgreSQL looks after its own files.
test.skipIf(isOnPostgres()).each([
  ['that is not a database', () => Buffer.from('Dear diary'.repeat(100))],
  ['that was cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['with pages overwritten', (bytes) => bytes.fill(0xff, bytes.length - 5 * 4096)],
])('a history %s is refused untouched, and a backup brings it back', async (_, damage) => {
  const source = await recruiter();
  await source.register(...Array.from({ length: 300 }, () => resume('Ana Ruiz')));
  const file = join(source.workspace, (await source.ok('back_up_history')).file);
  const workspace = scratchFolder();
  const path = join(workspace, 'history.db');
  const damaged = damage(readFileSync(file));
  writeFileSync(path, damaged);

  const { call, ok, history } = await recruiter(workspace);
  for (const tool of ['search_jobs', 'get_revision', 'back_up_history']) {
    expect(await call(tool)).toMatchObject({
      error_code: 'CORRUPT_FILE',
      error: expect.stringMatching(/damaged.*backups/),
    });
  }
  expect(readFileSync(path).equals(damaged)).toBe(true);

  rmSync(path);
  await ok('restore_history', { file });
  expect(await history('C-300')).toMatchObject({ name: 'Ana Ruiz' });
});
