import { expect, test } from 'vitest';
import { databaseSettingOf } from '../support/database.ts';
import { connect } from '../support/mcp.ts';
import { scratchFolder } from '../support/scratch.ts';
import { RUN, recruiter, recruiterWithClock, resume, verdict } from './recruiter.ts';

const idsOf = ({ applications }) => applications.map(({ id }) => id);

/** Five people ranked on 1 January: three Go, a Maybe and a No go. */
async function rankedJob() {
  const server = await recruiterWithClock();
  const names = ['Ana Ruiz', 'Tom Okafor', 'Mei Tan', 'Al Ek', 'Ida Berg'];
  const ids = await server.register(...names.map((name) => resume(name)));
  const job_id = await server.post('ICU Nurse', { company: 'Juniper Falls' });
  const results = [
    [90, 'go'],
    [85, 'go'],
    [80, 'go'],
    [60, 'maybe'],
    [20, 'no_go'],
  ];
  const verdicts = results.map(([score, word], at) => verdict(ids[at], at + 1, { score, verdict: word }));
  await server.ok('record_screening', { job_id, verdicts, run: RUN });
  const move = (id, stage, more = {}) =>
    server.ok('update_application', { application_id: `${job_id}/${id}`, stage, ...more });
  return { ...server, ids, job_id, move };
}

test('being ranked puts nobody in the pipeline; a decision does, and its undoing takes them out', async () => {
  const { ok, decide, ids, job_id } = await rankedJob();
  await ok('add_note', { job_id, candidate_id: ids[0], text: 'Strong' });
  expect(await ok('get_pipeline_summary')).toMatchObject({ total: 0 });
  await decide(job_id, [ids[4]], 'reject');
  expect((await ok('list_applications')).applications).toMatchObject([
    { id: 'J-1/C-5', name: 'Ida Berg', stage: 'rejected', finished: true, score: 20, verdict: 'no_go' },
  ]);
  await ok('undo_action', { job_id });
  expect(await ok('list_applications')).toMatchObject({ total: 0 });
});

test('an application of somebody with no name says which file is theirs', async () => {
  const { ok, register, post, decide } = await recruiter();
  await decide(await post(), await register(resume(null, { file: '/cvs/1042.pdf' })), 'advance');
  expect((await ok('list_applications')).applications).toMatchObject([{ name: null, file: '/cvs/1042.pdf' }]);
});

test('the statistics follow rounds, decisions and moves alike, each with its count', async () => {
  const { ok, decide, move, waitDays, progress, ids, job_id } = await rankedJob();
  const [ana, tom, mei, al, ida] = ids;
  waitDays(2);
  await decide(job_id, [ida], 'reject');
  waitDays(2);
  await ok('start_round', { job_id, round_id: 'phone_screen', candidate_ids: [ana, tom, mei, al] });
  waitDays(6);
  await decide(job_id, [tom], 'reject');
  await move(ana, 'FINAL');
  await move(al, 'withdrew', { on: '2026-01-07' });
  await move(mei, 'offer');
  await move(mei, 'Phone-Screen');
  waitDays(3);
  await ok('update_application_outcome', { application_id: `${job_id}/${ana}`, outcome: 'hired' });

  const stats = await ok('query_tracker_stats');
  expect(stats.funnel.map(({ count }) => count)).toEqual([5, 4, 1, 1, 1, 1]);
  expect(stats.time_in_stage.slice(0, 4)).toEqual([
    { stage: 'Resume review', median_days: 4, count: 5 },
    { stage: 'Phone screen', median_days: 6, count: 3 },
    { stage: 'Interview', median_days: null, count: 0 },
    { stage: 'Final', median_days: 3, count: 1 },
  ]);
  expect(stats.score_by_outcome).toContainEqual({ outcome: 'rejected', average_score: 52.5, count: 2 });
  expect(stats.time_to_rejection).toEqual({ median_days: 6, count: 2 });
  expect(stats.go_rejected).toEqual({ share: 1 / 3, rejected: 1, count: 3 });
  expect(await ok('query_tracker_stats', { since: '2026-01-02' })).toMatchObject({
    total: 0,
    go_rejected: { share: null },
  });
  expect((await progress(job_id)).map(({ stage }) => stage)).toEqual([
    'hired',
    'rejected',
    'phone_screen',
    'withdrawn',
    'rejected',
  ]);
});

test('an application goes stale on its tenth quiet day, and a finished one never does', async () => {
  const { ok, decide, move, waitDays, ids, job_id } = await rankedJob();
  await decide(job_id, ids, 'maybe');
  for (const [at, outcome] of ['offer', 'hired', 'ghosted'].entries()) await move(ids[at], outcome);
  waitDays(9);
  await decide(job_id, [ids[4]], 'advance');
  expect(idsOf(await ok('get_stale_applications'))).toEqual([]);
  waitDays(1);
  expect(idsOf(await ok('get_stale_applications'))).toEqual(['J-1/C-1', 'J-1/C-4']);
  expect(idsOf(await ok('get_stale_applications', { threshold_days: 0 }))).toEqual(['J-1/C-1', 'J-1/C-4', 'J-1/C-5']);
});

test('a repeated or mistaken change alters nothing', async () => {
  const { ok, call, move, register, ids, job_id } = await rankedJob();
  const log = { key: 'log', job_id, candidate_id: ids[0], stage: 'interview' };
  const first = await ok('log_application', log);
  expect(await ok('log_application', log)).toEqual(first);
  expect(await ok('log_application', { ...log, key: 'again', stage: 'final' })).toEqual({ ...first, action_id: null });
  expect(await move(ids[0], 'Interview')).toMatchObject({ action_id: null });

  await expect(move(ids[0], 'lunch')).rejects.toThrow(/Choose one of: Resume review, .*, Ghosted/);
  await expect(move(ids[0], 'offer', { on: '2026-01-02' })).rejects.toThrow(/in the future/);
  const [stranger] = await register(resume('Ola Strand'));
  await expect(move(stranger, 'offer')).rejects.toThrow(/not in the pipeline/);
  const rounds = [{ id: 'review', name: 'Review' }];
  await expect(call('update_job', { job_id, rounds })).rejects.toThrow(/"Interview" has begun/);
  expect((await ok('list_applications')).applications).toEqual([first.application]);
});

test('jobs with rounds of their own share one board, and merged people one card', async () => {
  const { ok, post, decide, ids, job_id } = await rankedJob();
  const other = await post('Ward Nurse');
  const rounds = ['Resume review', 'Trial shift', 'INTERVIEW'].map((name, at) => ({
    id: at ? `r${at}` : 'review',
    name,
  }));
  await ok('update_job', { job_id: other, rounds });
  await decide(job_id, [ids[0], ids[1]], 'advance');
  await ok('log_application', { job_id, candidate_id: ids[2], stage: 'interview' });
  await ok('log_application', { job_id: other, candidate_id: ids[2], stage: 'interview' });
  await ok('merge_candidates', { keep_id: ids[1], merge_id: ids[0] });

  const { columns } = await ok('get_board', { cards: 1 });
  expect(columns.slice(0, 5).map(({ name, count }) => `${name} ${count}`)).toEqual([
    'Resume review 1',
    'Trial shift 0',
    'Phone screen 0',
    'Interview 2',
    'Final 0',
  ]);
  expect(columns[0].applications).toMatchObject([{ id: 'J-1/C-2', score: 85 }]);
  expect(idsOf(await ok('list_applications', { stage: 'interview' }))).toEqual(['J-1/C-3', 'J-2/C-3']);
});

test('a round that the user added is named in the history, and one named like an outcome does not hide it', async () => {
  const { ok, move, history, ids, job_id } = await rankedJob();
  const trial = '3f2a9c1e-4155-4012-8345-6b7c8d9e0f1a';
  const rounds = Object.entries({ review: 'Review', [trial]: 'Trial shift', last: 'Hired' });
  await ok('update_job', { job_id, rounds: rounds.map(([id, name]) => ({ id, name })) });
  const { application } = await ok('log_application', { job_id, candidate_id: ids[0] });

  expect((await move(ids[0], 'trial shift')).application.stage).toBe(trial);
  expect((await history(ids[0])).events[0].detail).toMatchObject({ kind: 'moved', stage: 'Trial shift' });
  expect(await ok('update_application_outcome', { application_id: application.id, outcome: 'hired' })).toMatchObject({
    application: { finished: true },
  });
  const [{ stages }] = (await ok('get_application', { query: application.id })).applications;
  expect(stages.filter((name) => name === 'Hired')).toHaveLength(1);
});

test('a move on an earlier day takes its place in the story, and what came after it stands', async () => {
  const { ok, move, waitDays, ids, job_id } = await rankedJob();
  const stepsOf = async (id) =>
    (await ok('get_application', { query: `${job_id}/${id}` })).applications[0].steps.map(
      ({ stage_name, on }) => `${stage_name} ${on.slice(8)}`,
    );
  waitDays(9);
  await ok('start_round', { job_id, round_id: 'phone_screen', candidate_ids: [ids[0], ids[1]] });
  waitDays(10);
  await move(ids[0], 'hired');
  expect(await move(ids[0], 'interview', { on: '2026-01-14' })).toMatchObject({ overtaken: true });
  expect(await stepsOf(ids[0])).toEqual(['Resume review 01', 'Phone screen 10', 'Interview 14', 'Hired 20']);

  // The round was begun without knowing that they had gone.
  expect(await move(ids[1], 'withdrawn', { on: '2026-01-08' })).toMatchObject({ overtaken: false });
  await move(ids[1], 'withdrawn', { on: '2026-01-06' });
  expect(await stepsOf(ids[1])).toEqual(['Resume review 01', 'Withdrawn 06']);
});

test('a move that is entered late keeps the follow-ups that were made after its day', async () => {
  const { ok, move, waitDays, ids, job_id } = await rankedJob();
  const { application } = await ok('log_application', { job_id, candidate_id: ids[0] });
  async function followUp() {
    const letter = { kind: 'follow_up', to: 'Ana', subject: '', text: 'Phoned', from: null, delivery: 'by_hand' };
    const { approval } = await ok('request_approval', { application_id: application.id, ...letter });
    const grant = { key: approval.id, approval_id: approval.id };
    await ok('grant_approval', grant);
    await ok('mark_followed_up', { ...grant, result: 'by_hand', file: null });
  }
  await followUp();
  waitDays(20);
  await followUp();
  waitDays(1);
  expect(await move(ids[0], 'interview', { on: '2026-01-05' })).toMatchObject({
    application: { stale: false, idle_days: 1, follow_ups: 1 },
  });
});

test("removing the sample takes all that happened in its jobs, and nothing of the user's", async () => {
  const { ok, post, rank, decide, history, ids, job_id } = await rankedJob();
  await decide(job_id, [ids[0]], 'advance');
  const everything = async () => [await ok('list_applications'), await ok('search_jobs'), await history(ids[0])];
  const before = await everything();

  const sample = await post('ICU Nurse', { company: 'Kestrel', sample: true });
  await ok('set_company_tier', { company: 'Kestrel', tier: 1 });
  await rank(sample, ids);
  await ok('undo_action', await decide(sample, ids, 'reject'));
  const { application } = await ok('log_application', { job_id: sample, candidate_id: ids[0] });
  const letter = { kind: 'follow_up', to: 'ana@example.com', subject: 'Hello', text: 'Hello', from: null };
  await ok('request_approval', { application_id: application.id, ...letter, delivery: 'file' });
  expect(await ok('get_pipeline_summary')).toMatchObject({ total: 2, sample: 1 });

  await ok('remove_sample_pipeline');
  expect(await everything()).toEqual(before);
  expect(await ok('list_approvals')).toEqual({ approvals: [] });
});

test('an outside client tracks two applications to one company and gets the weekly review, but no gate', async () => {
  const workspace = scratchFolder();
  const { register, post } = await recruiter(workspace);
  const [candidate_id] = await register(resume('Ana Ruiz', { emails: ['ana@example.com'] }));
  const jobs = [
    await post('Data Analyst', { company: 'Acme, Inc.' }),
    await post('Data Engineer', { company: 'ACME' }),
  ];
  const { call, client, tools } = await connect(
    'history-server',
    ['--workspace', workspace],
    databaseSettingOf(workspace),
  );
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toLocaleDateString('sv');
  await call('log_application', { key: '1', job_id: jobs[0], candidate_id, own: true, on: daysAgo(30) });
  await call('log_application', { key: '2', job_id: jobs[1], candidate_id, own: true, on: daysAgo(20) });
  await call('update_application', { key: '3', application_id: 'J-2/C-1', stage: 'interview', on: daysAgo(12) });
  await call('update_application', { key: '4', application_id: 'J-2/C-1', note: 'Write to jo@example.com' });
  await call('set_company_tier', { company: 'Acme', tier: 1 });

  expect(idsOf(await call('get_application', { query: 'acme' }))).toEqual(['J-1/C-1', 'J-2/C-1']);
  expect((await call('get_application', { query: 'engineer at Acme' })).applications).toMatchObject([
    {
      id: 'J-2/C-1',
      notes: ['Write to [withheld]'],
      steps: [{ stage_name: 'Resume review' }, { stage_name: 'Interview' }],
    },
  ]);
  expect(await call('get_application', { query: 'Acmee' })).toMatchObject({
    suggestions: expect.arrayContaining(['ACME']),
  });
  expect(await call('list_applications', { tier: 1 })).toMatchObject({ total: 2 });
  expect(await call('list_applications', { tier: 2 })).toMatchObject({ total: 0 });
  const { contents } = await client.readResource({ uri: 'target-companies://1' });
  expect(JSON.parse(contents[0].text)).toEqual({ companies: [{ company: 'Acme', tier: 1 }] });
  await expect(client.readResource({ uri: 'target-companies://9' })).rejects.toThrow(/1, 2, 3 or all/);

  const { text } = (await client.getPrompt({ name: 'weekly_review' })).messages[0].content;
  expect(text).toContain('2 open and 0 finished.');
  expect(text).toMatch(/Data Analyst at Acme, Inc\. \(J-1\/C-1\): Resume review, 30 days\n.*Interview, 12 days/);
  expect(text).toContain('1. Ask where the application stands: Ana Ruiz, Data Engineer at ACME (J-2/C-1)');
  expect(tools.filter((name) => /approval|followed_up/.test(name))).toEqual([]);
});
