import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { criterion, RUN, recruiterWithClock, resume, verdict } from '../../test-scenarios/history/recruiter.ts';
import { contentOfHistory, runSql } from '../../test-scenarios/support/database.ts';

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

test('whatever was typed is kept as it is, however odd or long', async () => {
  const { ok, register, post, history } = await recruiterWithClock();
  const noise = Array.from({ length: 200 }, () => randomUUID());
  const marks = noise.slice(0, 60);
  const fingerprint = { wording: 'words', sketch: 'x'.repeat(128), career: marks, employers: marks };
  const document = resume('Ana Ruiz', { file: noise.join('/'), fingerprint });
  const [candidate_id] = await register(document);
  const text = `'); DROP TABLE people; -- $1 \\u0000 \0 half an emoji \ud83d {"a", NULL} 李`;
  await ok('add_note', { job_id: await post(), candidate_id, text });
  expect((await history(candidate_id)).events[0].detail).toEqual({ kind: 'note', text });
  await expect(history('C-99999999999999999999')).rejects.toMatchObject({ code: 'NOT_FOUND' });

  const posting = { title: 'Nurse', company: null, location: null, text: 'Nurse' };
  await ok('add_postings', { postings: [{ ...posting, address: `https://example.com/${noise.join('')}` }] });
  await ok('save_feed', { source: { kind: 'apify', actor: 'jobs', input: JSON.stringify({ noise }) } });
  await ok('begin_erasure', { candidate_ids: [candidate_id] });
  expect(await register({ ...document, hash: 'edited' })).toEqual([null]);
});

test('an erasure reaches the rankings that quote a criterion which named the person', async () => {
  const { ok, register, post, history, workspace } = await recruiterWithClock();
  const [naledi, ...others] = await register(
    resume('Naledi Thornquist'),
    ...Array.from({ length: 200 }, () => resume(null)),
  );
  const job_id = await post('Nurse', { criteria: [criterion('Trained by Naledi Thornquist')] });
  const blockers = ['The knock-out “Trained by Naledi Thornquist” is not shown.'];
  await ok('record_screening', {
    job_id,
    verdicts: others.map((id, at) => verdict(id, at + 1, { blockers })),
    run: RUN,
  });
  await ok('begin_erasure', { candidate_ids: [naledi] });
  await ok('finish_erasure', { candidate_ids: [naledi] });
  expect((await history(others[0])).screenings[0].blockers).toEqual([
    'The knock-out “Trained by [erased]” is not shown.',
  ]);
  expect(contentOfHistory(workspace).match(/thornquist/gi)).toBeNull();
});

test('each action bears the name of the member who made it', async () => {
  const { as, register, post, decide, history } = await recruiterWithClock();
  const [candidate_id] = await register(resume('Ana Ruiz'));
  const job_id = await post();
  await decide(job_id, [candidate_id], 'maybe');
  await as('Noor').decide(job_id, [candidate_id], 'reject');
  await as('Ben').ok('add_note', { job_id, candidate_id, text: 'Called', by: 'Noor', member: 'Noor' });
  expect((await history(candidate_id)).events.map(({ by }) => by)).toEqual(['Ben', 'Noor', null, null]);
});

test('a posting that two feeds list is one, and vanishes when neither does', async () => {
  const { ok } = await recruiterWithClock();
  const follow = async (board) => (await ok('save_feed', { source: { kind: 'lever', board, only: null } })).feed.id;
  const [first, second] = [await follow('first'), await follow('second')];
  const listing = { key: '1', title: 'Élan Nurse', company: 'Larkmoor', location: null, address: null, text: 'Nights' };
  const list = async (feed_id, more) =>
    (await ok('record_listings', { feed_id, listings: [{ ...listing, ...more }] })).added;
  const empty = async (feed_id) => (await ok('finish_refresh', { feed_id, keys: [] })).vanished;
  expect([await list(first), await list(first), await list(second, { title: 'Élan NURSE', text: 'Days' })]).toEqual([
    1, 0, 0,
  ]);
  expect((await ok('list_feeds')).feeds).toMatchObject([{ listed: 1 }, { listed: 1 }]);
  expect([await empty(first), await empty(second)]).toEqual([0, 1]);
  expect((await ok('list_postings')).postings).toMatchObject([{ text: 'Nights', vanished_at: expect.any(String) }]);
});
