import { expect, test } from 'vitest';
import { criterion, RUN, recruiter, resume, verdict } from './recruiter.ts';

async function jobWithThree() {
  const server = await recruiter();
  const ids = await server.register(resume('Ana Ruiz'), resume('Tom Okafor'), resume('Mei Tan'));
  return { ...server, ids, job_id: await server.post() };
}

test('the same ad is the same job: it takes the new folders and keeps its criteria', async () => {
  const { ok, post } = await recruiter();
  const job_id = await post('Nurse', { text: 'ICU nurse\nBLS needed', folders: ['/old'], company: 'Hôpital Nord' });
  const edited = { job_id, author: 'user', criteria: [criterion('ACLS')] };
  await ok('save_criteria', edited);
  await ok('save_criteria', edited);
  expect(await post('Other', { text: ' ICU  nurse \r\n\r\nBLS\u00a0needed\r\n', folders: ['/new'] })).toBe(job_id);

  const { job } = await ok('get_job', { job_id });
  expect(job).toMatchObject({ title: 'Nurse', folders: ['/new'], criteria_version: 2, criteria: [{ text: 'ACLS' }] });
  expect(job.rounds.map((round) => [round.name, round.started_at !== null, round.size])).toEqual([
    ['Resume review', true, null],
    ['Phone screen', false, null],
    ['Interview', false, null],
    ['Final', false, null],
  ]);
  expect((await ok('get_job_history', { job_id })).versions.map((each) => each.author)).toEqual(['user', 'ad']);

  await post('C++ Developer');
  const found = async (query) => (await ok('search_jobs', { query })).jobs.map((each) => each.id);
  expect([await found('bls HOPITAL'), await found('c++'), await found('')]).toEqual([['J-1'], ['J-2'], ['J-2', 'J-1']]);
});

test('a ranking shows only once its last chunk has come, and a retry doubles nothing', async () => {
  const { ok, call, history, ids, job_id } = await jobWithThree();
  const first = { key: 'run', job_id, verdicts: [verdict(ids[0], 1), verdict(ids[1], 2)] };
  const last = {
    key: 'run',
    job_id,
    verdicts: [verdict(ids[2], 3, { verdict: 'no_go', blockers: ['BLS'] })],
    run: RUN,
  };
  expect((await call('record_screening', last)).error).toMatch(/Part of the ranking is missing/);
  await ok('record_screening', first);
  await ok('record_screening', first);
  expect((await history(ids[0])).screenings).toEqual([]);
  expect((await ok('get_job', { job_id })).job.latest_run).toBeNull();

  const { run } = await ok('record_screening', last);
  expect(run).toMatchObject({ ...RUN, counts: { go: 2, maybe: 0, no_go: 1 } });
  await ok('record_screening', last);
  expect((await ok('get_job_history', { job_id })).runs).toEqual([run]);
  expect((await history(ids[2])).screenings).toMatchObject([
    { job_title: 'ICU Nurse', round: 'Resume review', rank: 3, out_of: 3, verdict: 'no_go', blockers: ['BLS'] },
  ]);
});

test('the latest decision stands, and repeated undo walks backwards', async () => {
  const { ok, decide, progress, history, ids, job_id } = await jobWithThree();
  await decide(job_id, [ids[0], ids[1]], 'maybe');
  await decide(job_id, [ids[0]], 'reject', 'No licence');
  await ok('add_note', { job_id, candidate_id: ids[0], text: 'Call back' });
  expect((await progress(job_id))[0]).toMatchObject({
    stage: 'rejected',
    decision: 'reject',
    reason: 'No licence',
    notes: ['Call back'],
  });

  const undo = async (key) => (await ok('undo_action', { key, job_id })).undone;
  expect(await undo('1')).toMatchObject({ candidate_ids: [ids[0]], detail: { kind: 'note', text: 'Call back' } });
  expect(await undo('1')).toMatchObject({ detail: { kind: 'note' } });
  await undo('2');
  expect((await progress(job_id))[0]).toMatchObject({ stage: 'review', decision: 'maybe', notes: [] });
  expect((await undo('3')).candidate_ids).toEqual([ids[0], ids[1]]);
  expect(await undo('4')).toBeNull();
  expect(await progress(job_id)).toEqual([]);
  expect((await history(ids[0])).events.map((event) => event.undone)).toEqual([true, true, true, false]);

  await decide(job_id, [ids[2]], 'advance');
  expect(await undo('4')).toBeNull();
});

const stagesIn = (applications) =>
  applications.map(({ stage, decision }) => [stage, decision].filter(Boolean).join(' '));

test('Advance marks a person until the next round has begun, and then moves them at once, but only once', async () => {
  const { ok, decide, progress, ids, job_id } = await jobWithThree();
  expect(await decide(job_id, [ids[0]], 'advance')).toMatchObject({ to: null });
  expect(await decide(job_id, [ids[0]], 'advance')).toMatchObject({ action_id: null });
  await ok('start_round', { job_id, round_id: 'phone_screen', candidate_ids: [ids[1]] });
  const advance = { job_id, candidate_ids: [ids[2]], decision: 'advance', seen_in: 'review' };
  const moved = await ok('record_decision', { ...advance, key: 'first' });
  expect(moved.to).toEqual({ id: 'phone_screen', name: 'Phone screen' });
  expect(await ok('record_decision', advance)).toMatchObject({
    action_id: null,
    skipped: [{ stage_name: 'Phone screen' }],
  });
  expect(await ok('record_decision', { ...advance, key: 'first' })).toMatchObject({
    action_id: moved.action_id,
    skipped: [],
  });
  expect(stagesIn(await progress(job_id))).toEqual(['review advance', 'phone_screen', 'phone_screen']);

  await ok('undo_action', { job_id });
  await ok('undo_action', { job_id });
  expect((await ok('get_job', { job_id })).job.round_id).toBe('review');
});

test('moving or rejecting many skips whoever is further on or finished, and says so', async () => {
  const { ok, rank, decide, progress, ids, job_id } = await jobWithThree();
  await rank(job_id, ids);
  await ok('update_application', { application_id: `${job_id}/${ids[0]}`, stage: 'hired' });
  await ok('update_application', { application_id: `${job_id}/${ids[1]}`, stage: 'interview' });
  const skipped = [
    { candidate_id: ids[0], stage_name: 'Hired' },
    { candidate_id: ids[1], stage_name: 'Interview' },
  ];
  expect(await ok('start_round', { job_id, round_id: 'phone_screen', candidate_ids: ids })).toMatchObject({ skipped });
  expect(await decide(job_id, ids, 'reject')).toMatchObject({ candidate_ids: [ids[2]], skipped });
  expect(await decide(job_id, [ids[0]], 'reject')).toMatchObject({ action_id: null });
  expect(stagesIn(await progress(job_id))).toEqual(['hired', 'interview', 'rejected reject']);

  await decide(job_id, [ids[2]], 'maybe');
  expect(stagesIn(await progress(job_id))[2]).toBe('phone_screen maybe');
});

test('a round that has begun can be renamed but not moved, and the change can be undone', async () => {
  const { ok, call, ids, job_id } = await jobWithThree();
  const start = { key: 'start', job_id, round_id: 'phone_screen', candidate_ids: [ids[0], ids[1]] };
  await ok('start_round', start);
  await ok('start_round', start);
  const { job } = await ok('get_job', { job_id });
  expect([job.round_id, job.rounds[1].size]).toEqual(['phone_screen', 2]);

  const rounds = [
    { id: 'review', name: 'Sift' },
    { id: 'phone_screen', name: 'Call' },
    { id: 'trial', name: 'Trial' },
  ];
  const updated = await ok('update_job', { job_id, rounds });
  expect(updated.job).toMatchObject({ round_id: 'phone_screen', rounds });
  expect((await call('update_job', { job_id, rounds: rounds.toReversed() })).error).toMatch(/"Sift" has begun/);
  await ok('undo_action', { job_id });
  expect((await ok('get_job', { job_id })).job).toEqual(job);
});

test('of a correction and an answer on one criterion, the latest stands', async () => {
  const { ok, progress, ids, job_id } = await jobWithThree();
  const about = { job_id, candidate_id: ids[0], criterion: 'BLS' };
  await ok('correct_status', { ...about, status: 'partial' });
  await ok('record_answer', { ...about, status: 'met', question: 'Is it current?', answer: 'Until 2028' });
  expect((await progress(job_id))[0].statuses).toEqual([
    { criterion: 'BLS', criterion_id: 'BLS', status: 'met', source: 'said_on_call', words: 'Until 2028' },
  ]);
  await ok('undo_action', { job_id });
  expect((await progress(job_id))[0].statuses).toMatchObject([{ status: 'partial', source: 'corrected' }]);
});

test("a model's second opinion needs a quote, can be undone, and never outranks a person", async () => {
  const { ok, call, progress, ids, job_id } = await jobWithThree();
  const about = { job_id, candidate_id: ids[0], criterion: 'BLS' };
  const opinion = { reason: 'CPR for providers is BLS', confidence: 0.8, model: 'small-1' };
  const met = { ...about, ...opinion, status: 'met', quote: 'CPR for providers, 2025' };
  const statuses = async () => (await progress(job_id))[0]?.statuses;
  expect((await call('record_second_opinion', { ...met, quote: null })).error).toMatch(/needs a quote/);

  const correction = await ok('correct_status', { ...about, status: 'partial' });
  const { action_id } = await ok('record_second_opinion', met);
  expect(await statuses()).toMatchObject([{ status: 'partial', source: 'corrected' }]);
  await ok('undo_action', correction);
  expect(await statuses()).toMatchObject([
    { criterion: 'BLS', status: 'met', source: 'model', words: met.quote, opinion: { ...opinion, action_id } },
  ]);
  await ok('undo_action', { action_id });
  expect(await statuses()).toBeUndefined();
});

test('people can be added to a job from outside its folders, and taken out by undo', async () => {
  const { ok, progress, ids, job_id } = await jobWithThree();
  await ok('add_to_job', { job_id, candidate_ids: [ids[1]] });
  expect(await progress(job_id)).toMatchObject([{ candidate_id: ids[1], added: true, stage: 'review' }]);
  await ok('undo_action', { job_id });
  expect(await progress(job_id)).toEqual([]);
});

test('"seen before" counts earlier jobs and says where they stand elsewhere', async () => {
  const { ok, post, rank, decide, ids, job_id } = await jobWithThree();
  await rank(job_id, [ids[0], ids[1]]);
  await rank(job_id, [ids[0]]);
  await decide(job_id, [ids[0]], 'maybe');
  await decide(job_id, [ids[0]], 'reject');
  const second = await post('Ward Nurse');
  await rank(second, ids);
  await decide(second, ids, 'advance');
  expect((await ok('list_seen_before', { job_id: second })).people).toMatchObject([
    { candidate_id: ids[0], jobs: 1, latest: { job_title: 'ICU Nurse', stage: 'rejected' } },
    { candidate_id: ids[1], jobs: 1, latest: null },
  ]);
  expect((await ok('list_seen_before', { job_id })).people).toEqual([]);
});

test('a mistaken call gets a sentence and changes nothing', async () => {
  const { ok, call, job_id } = await jobWithThree();
  await ok('add_note', { key: 'used', job_id, candidate_id: 'C-1', text: 'Hello' });
  const before = await ok('get_revision');
  const review = { id: 'review', name: 'Review' };
  const mistakes = [
    ['get_job', { job_id: 'J-9' }, 'NOT_FOUND'],
    ['get_candidate', { candidate_id: 'C-9' }, 'NOT_FOUND'],
    ['get_candidate_history', {}, 'INVALID_ARGUMENT'],
    ['get_job_progress', { job_id, cursor: 'next' }, 'INVALID_ARGUMENT'],
    ['record_decision', { job_id, candidate_ids: ['C-1', 'C-9'], decision: 'reject' }, 'NOT_FOUND'],
    ['record_decision', { key: 'used', job_id, candidate_ids: ['C-1'], decision: 'reject' }, 'INVALID_ARGUMENT'],
    ['record_screening', { job_id, verdicts: [], run: { ...RUN, criteria_version: 7 } }, 'INVALID_ARGUMENT'],
    ['record_screening', { job_id, verdicts: [], run: { ...RUN, round_id: 'final' } }, 'INVALID_ARGUMENT'],
    ['start_round', { job_id, round_id: 'lunch', candidate_ids: ['C-1'] }, 'INVALID_ARGUMENT'],
    ['update_job', { job_id, rounds: [review, review] }, 'INVALID_ARGUMENT'],
    ['update_job', { job_id, rounds: [review, { id: 'rejected', name: 'Out' }] }, 'INVALID_ARGUMENT'],
    ['save_criteria', { job_id, author: 'user', criteria: [criterion('BLS', { round: 'x' })] }, 'INVALID_ARGUMENT'],
    ['merge_candidates', { keep_id: 'C-1', merge_id: 'C-1' }, 'INVALID_ARGUMENT'],
    ['undo_action', { action_id: 'D-1' }, 'NOT_FOUND'],
    ['undo_action', { action_id: 'nonsense' }, 'NOT_FOUND'],
  ];
  for (const [tool, input, error_code] of mistakes) expect(await call(tool, input), tool).toMatchObject({ error_code });
  expect(await ok('get_revision')).toEqual(before);
});
