import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentOfHistory } from '../support/database.ts';
import { criterion, recruiter, resume } from './recruiter.ts';

const NALEDI = {
  emails: ['n.thornquist@example.com'],
  phones: ['+1 415 555 0142'],
  file: '/cvs/Naledi_Thornquist.pdf',
};

/** Naledi Thornquist, under two merged ids, with a trace in every table and in what was written about others. */
async function busyWorkspace() {
  const server = await recruiter();
  const { ok, register, post, rank, decide } = server;
  const documents = [resume('Naledi Thornquist', NALEDI), resume('Naledi Brandvold', { dated: '2019-01-01' })];
  const crowd = Array.from({ length: 300 }, (_, at) => resume(`Tom Okafor`, { emails: [`tom${at}@example.com`] }));
  const [naledi, maiden, tom, ...others] = await register(...documents, ...crowd);
  const job_id = await post('Cover for Naledi Thornquist', { criteria: [criterion('BLS')] });
  await rank(job_id, [naledi, maiden, tom, ...others]);
  await ok('supply_text', { hash: documents[0].hash, text: 'Naledi Thornquist, nurse' });
  await ok('undo_action', await ok('merge_candidates', { keep_id: tom, merge_id: maiden }));
  await ok('merge_candidates', { keep_id: naledi, merge_id: maiden });
  await ok('keep_apart', { first_id: naledi, second_id: tom });
  await ok('correct_profile', { candidate_id: naledi, corrections: { name: 'Naledi A. Thornquist' } });
  await ok('add_note', { job_id, candidate_id: naledi, text: 'Prefers nights, says Naledi' });
  const text = "Referred by THORNQUIST, Nalédi (N.Thornquist@example.com, 415-555-0142). Naledi's word is good.";
  await ok('add_note', { job_id, candidate_id: tom, text });
  await decide(job_id, [naledi, tom], 'advance', 'As good as naledi brandvold');
  await ok('start_round', { job_id, round_id: 'phone_screen', candidate_ids: [naledi, tom] });
  return { ...server, documents, naledi, maiden, tom, job_id };
}

test('an export holds everything on a person, contact details too', async () => {
  const { ok, maiden, naledi } = await busyWorkspace();
  const { candidate } = await ok('export_candidate', { candidate_id: maiden });
  expect(candidate).toMatchObject({
    id: naledi,
    emails: NALEDI.emails,
    phones: NALEDI.phones,
    documents: { length: 2 },
    screenings: [{ rank: 1 }],
    supplied_texts: [{ text: 'Naledi Thornquist, nurse' }],
    assessments: { 0: { statuses: 'm', criteria: ['BLS'] } },
  });
  expect(JSON.stringify(candidate.events)).toContain('Prefers nights');
});

test('an interrupted erasure is finished by another process, and leaves no byte of the person', async () => {
  const { ok, call, workspace, documents, naledi, maiden, tom, job_id, progress, history } = await busyWorkspace();
  expect((await call('finish_erasure', { candidate_ids: [naledi] })).error).toMatch(/has not begun/);
  const { erasures } = await ok('begin_erasure', { candidate_ids: [maiden] });
  expect(erasures).toMatchObject([
    {
      candidate_id: naledi,
      merged_ids: [maiden],
      hashes: documents.map(({ hash }) => hash),
      names: ['Naledi A. Thornquist', 'Naledi Thornquist', 'Naledi Brandvold'],
      emails: NALEDI.emails,
    },
  ]);
  expect((await call('merge_candidates', { keep_id: tom, merge_id: naledi })).error).toMatch(/being erased/);
  expect(contentOfHistory(workspace)).toMatch(/thornquist/i);

  const next = await recruiter(workspace);
  expect((await next.ok('list_erasures')).erasures).toEqual(erasures);
  await next.ok('finish_erasure', { candidate_ids: [naledi] });
  await next.ok('finish_erasure', { candidate_ids: [naledi] });

  expect(contentOfHistory(workspace).match(/nal.di|thornquist|brandvold|555.?0142|prefers nights/gi)).toBeNull();
  expect((await ok('list_erasures')).erasures).toEqual([]);
  expect(await call('get_candidate', { candidate_id: maiden })).toMatchObject({ error_code: 'NOT_FOUND' });
  expect(await progress(job_id)).toMatchObject([
    {
      candidate_id: tom,
      stage: 'phone_screen',
      notes: ["Referred by [erased] ([erased], [erased]). [erased]'s word is good."],
      past_rounds: [{ reason: 'As good as [erased]' }],
    },
  ]);
  expect((await history(tom)).screenings).toMatchObject([{ rank: 3, out_of: 302 }]);
});

test('an erased person is not imported again, but a namesake and a colleague are', async () => {
  const { ok, register } = await recruiter();
  const document = resume('Naledi Thornquist', NALEDI);
  const candidate_ids = await register(document);
  await ok('begin_erasure', { candidate_ids });
  await ok('finish_erasure', { candidate_ids });

  const newer = resume('THORNQUIST, Naledi Ama', { emails: ['N.Thornquist@example.com'] });
  const others = [resume('Naledi Thornquist'), resume('Tom Okafor', NALEDI)];
  expect(await register(document, newer, ...others)).toEqual([null, null, 'C-2', 'C-3']);
  expect((await ok('list_documents')).documents).toContainEqual({ hash: newer.hash, candidate_id: null });
});

test("erasing a person spares their namesake's name and their agency's address", async () => {
  const { ok, register, post, progress } = await recruiter();
  const agency = { emails: ['agency@example.com'] };
  const [erased, namesake] = await register(resume('Mei Tan', agency), resume('Mei Tan'), resume('Al Ek', agency));
  const job_id = await post();
  const text = 'Mei Tan came through agency@example.com';
  await ok('add_note', { job_id, candidate_id: namesake, text });
  await ok('begin_erasure', { candidate_ids: [erased] });
  await ok('finish_erasure', { candidate_ids: [erased] });
  expect((await progress(job_id))[0].notes).toEqual([text]);
});

test('a restore gives the same history to a process that had it open, and can itself be taken back', async () => {
  const { ok, workspace, register, decide, history, progress, naledi, tom, job_id } = await busyWorkspace();
  const everything = async () => [
    await history(naledi),
    await progress(job_id),
    await ok('get_job_history', { job_id }),
  ];
  const before = await everything();
  const { file } = await ok('back_up_history');
  await decide(job_id, [tom], 'reject');
  const [late] = await register(resume('Mei Tan'));
  const after = await everything();
  const revision = await ok('get_revision');

  const other = await recruiter(workspace);
  const { previous } = await other.ok('restore_history', { file });
  expect(await everything()).toEqual(before);
  const raised = await ok('get_revision');
  expect([raised.people > revision.people, raised.jobs > revision.jobs]).toEqual([true, true]);
  expect(await register(resume('Al Ek'))).not.toEqual([late]);

  await other.ok('restore_history', { file: join(workspace, previous) });
  expect(await everything()).toEqual(after);
  expect(readdirSync(join(workspace, 'backups'))).toHaveLength(3);
});

test('a restore does not bring an erased person back', async () => {
  const { ok, register, naledi, documents } = await busyWorkspace();
  const { file } = await ok('back_up_history');
  await ok('begin_erasure', { candidate_ids: [naledi] });
  await ok('finish_erasure', { candidate_ids: [naledi] });
  expect(await ok('restore_history', { file })).toMatchObject({ erasures: 1 });
  expect((await ok('list_erasures')).erasures).toMatchObject([{ candidate_id: naledi, emails: NALEDI.emails }]);
  expect(await register(documents[0])).toEqual([null]);
});

test('a missing or damaged backup is refused, and the history stays', async () => {
  const { ok, call, workspace, history, tom } = await busyWorkspace();
  const backup = readFileSync(join(workspace, (await ok('back_up_history')).file));
  const before = await history(tom);
  for (const content of ['', 'Dear diary'.repeat(100), backup.subarray(0, backup.length / 2)]) {
    writeFileSync(join(workspace, 'backups/bad.db'), content);
    expect((await call('restore_history', { file: 'backups/bad.db' })).error).toMatch(/bad\.db is damaged/);
  }
  expect(await call('restore_history', { file: 'backups/none.db' })).toMatchObject({ error_code: 'NOT_FOUND' });
  expect(await history(tom)).toEqual(before);
});

test('a follow-up is marked only under its own grant, and a restore cannot make a sent letter wait again', async () => {
  const { ok, call, job_id, tom } = await busyWorkspace();
  const letter = { kind: 'invitation', to: 'tom0@example.com', subject: 'Hello', text: 'Hello', from: null };
  const { approval } = await ok('request_approval', {
    application_id: `${job_id}/${tom}`,
    ...letter,
    delivery: 'smtp',
  });
  const { file } = await ok('back_up_history');
  const sent = { key: 'grant', approval_id: approval.id, result: 'sent', file: null };
  expect(await call('mark_followed_up', sent)).toMatchObject({ error_code: 'PERMISSION_DENIED' });
  await ok('grant_approval', sent);
  await ok('mark_followed_up', sent);
  await ok('mark_followed_up', sent);

  await ok('restore_history', { file });
  expect((await call('grant_approval', { approval_id: approval.id })).error).toMatch(/will not be sent again/);
});
