import { expect, test } from 'vitest';
import { RUN, recruiterWithClock, resume, verdict } from '../../test-scenarios/history/recruiter.ts';
import { runSql } from '../../test-scenarios/support/database.ts';

test('people pass the retention period unless a resume came or somebody acted on them', async () => {
  const { ok, register, post, rank, decide, waitDays } = await recruiterWithClock();
  const mei = { emails: ['mei@example.com'] };
  const ids = await register(resume('Ana Ruiz'), resume('Tom Okafor'), resume('Mei Tan', mei));
  waitDays(100);
  const job = await post();
  await rank(job, ids);
  await decide(job, [ids[1]], 'maybe');
  await register(resume('Mei Tan', mei));
  waitDays(10);
  expect((await ok('list_inactive', { days: 30 })).people).toEqual([
    { candidate_id: ids[0], name: 'Ana Ruiz', last_activity: new Date(2026, 0, 1, 12).toISOString() },
  ]);
  expect((await ok('list_inactive', { days: 111 })).people).toEqual([]);
});

test('chunks that were abandoned are swept, and runs are not', async () => {
  const { ok, register, post, rank, waitDays, workspace } = await recruiterWithClock();
  const [id] = await register(resume('Ana Ruiz'));
  const job_id = await post();
  await rank(job_id, [id]);
  await ok('record_screening', { job_id, verdicts: [verdict(id, 1, { score: 1 })] });
  waitDays(2);
  await ok('record_screening', { job_id, verdicts: [verdict(id, 1, { score: 2 })], run: RUN });
  expect(runSql(workspace, 'SELECT score FROM verdicts ORDER BY recording_id')).toEqual(['80', '2']);
});

test('the past cannot be rewritten, even after a restore or while an erasure waits', async () => {
  const { ok, register, post, rank, decide, workspace } = await recruiterWithClock();
  const ids = await register(resume('Ana Ruiz'));
  const job = await post();
  await rank(job, ids);
  await decide(job, ids, 'reject');
  await ok('restore_history', await ok('back_up_history'));
  await ok('begin_erasure', { candidate_ids: ids });

  for (const statement of [
    "UPDATE actions SET at = 'earlier'",
    'DELETE FROM actions',
    'DELETE FROM events',
    'DELETE FROM people',
    'UPDATE verdicts SET score = 1',
    'DELETE FROM verdicts',
    'DELETE FROM runs',
    "UPDATE criteria_versions SET author = 'user'",
  ]) {
    expect(() => runSql(workspace, statement), statement).toThrow(/append-only|frozen/);
  }
});
