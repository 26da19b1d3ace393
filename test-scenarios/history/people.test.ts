import { expect, test } from 'vitest';
import { historyContract } from '../../servers/history/contract.ts';
import { databaseSettingOf } from '../support/database.ts';
import { connect } from '../support/mcp.ts';
import { recruiter, resume } from './recruiter.ts';

const ANA = { emails: ['ana@example.com'], phones: ['+44 7700 900123'] };

test('one person with a new resume stays one, and two people with one name stay apart', async () => {
  const { register, ok } = await recruiter();
  const [ana] = await register(resume('Ana Ruíz', ANA));
  const [byEmail, byPhone, namesake, colleague, nameless, nameless2] = await register(
    resume('RUIZ, Ana M.', { emails: [' ANA@example.com'], dated: '2026-06-01', latest_title: 'Charge Nurse' }),
    resume('Ana Ruiz', { phones: ['07700 900123'], dated: '2020-01-01' }),
    resume('Ana Ruiz', { emails: ['other@example.com'] }),
    resume('Tom Okafor', { emails: ['tom@example.com'] }),
    resume(null, ANA),
    resume(null, ANA),
  );
  expect([byEmail, byPhone]).toEqual([ana, ana]);
  expect(new Set([ana, namesake, colleague, nameless, nameless2]).size).toBe(5);

  const { candidate } = await ok('get_candidate', { candidate_id: ana });
  expect(candidate).toMatchObject({ name: 'RUIZ, Ana M.', latest_title: 'Charge Nurse' });
  expect(candidate.documents.map((each) => each.dated)).toEqual(['2026-06-01', '2026-01-01', '2020-01-01']);
  expect(await ok('get_contact', { candidate_id: ana })).toMatchObject({
    emails: [' ANA@example.com'],
    phones: ANA.phones,
  });
});

test('a resume that comes again keeps its person and takes its new file name', async () => {
  const { register, history } = await recruiter();
  const document = resume(null);
  const [id, copy] = await register(document, document);
  expect([copy, ...(await register({ ...document, file: '/new/ana.pdf', name: 'Ana Ruiz' }))]).toEqual([id, id]);
  expect(await history(id)).toMatchObject({
    name: 'Ana Ruiz',
    documents: [{ file: '/new/ana.pdf' }],
    events: [{ detail: { kind: 'resume_added' } }],
  });
});

test('a name is found however it is typed, and a slip gets a suggestion', async () => {
  const { register, ok } = await recruiter();
  await register(...['Łukasz Wiśniewski', 'Ann Lee', 'Ann Lee', 'Joanna Leeds'].map((name) => resume(name)));
  const found = async (name) => (await ok('get_candidate_history', { name })).candidates.map((each) => each.id);
  for (const name of ['wisniewski LUKASZ', ' łukasz ', 'wisn', 'Lukasz P. Wisniewski'])
    expect(await found(name)).toEqual(['C-1']);
  expect(await found('lee, ann')).toEqual(['C-2', 'C-3']);
  expect(await ok('get_candidate_history', { name: 'Lukas Wisnewsky' })).toMatchObject({
    candidates: [],
    suggestions: ['Łukasz Wiśniewski'],
  });
  const [nameless] = await register(resume(null, { file: '/cvs/Scan 0042.pdf' }));
  expect([await found('scan 0042'), await found('Scan 0042.pdf'), await found('cv')]).toEqual([
    [nameless],
    [nameless],
    [],
  ]);
});

test('a correction outlives a re-reading, finds the next resume, and can be undone', async () => {
  const { register, ok, history } = await recruiter();
  const misread = resume('Curriculum Vitae', ANA);
  const [id] = await register(misread);
  await ok('correct_profile', { candidate_id: id, corrections: { name: 'Ana Ruiz', years_experience: 3 } });
  const { action_id } = await ok('correct_profile', { candidate_id: id, corrections: { years_experience: 9 } });
  expect(await register(misread, resume('Ana Ruiz', { ...ANA, dated: '2020-01-01' }))).toEqual([id, id]);
  expect(await history(id)).toMatchObject({ name: 'Ana Ruiz', corrections: { years_experience: 9 } });

  await ok('undo_action', { action_id });
  expect((await ok('list_documents')).corrections).toEqual([
    { candidate_id: id, corrections: { name: 'Ana Ruiz', years_experience: 3 } },
  ]);
  expect(await ok('get_revision')).toMatchObject({ people: 3, jobs: 0 });
});

test('a merge brings resumes, rankings and decisions together, and its undoing parts them', async () => {
  const { register, ok, post, rank, decide, progress, history } = await recruiter();
  const [kept, merged, third] = await register(resume('Ana Ruiz'), resume('Ana Cole', ANA), resume('A. Cole'));
  const job = await post();
  await rank(job, [merged, kept]);
  await decide(job, [merged], 'advance');
  const { action_id } = await ok('merge_candidates', { keep_id: kept, merge_id: merged });

  expect(await register(resume('Ana Cole', ANA))).toEqual([kept]);
  expect(await history(merged)).toMatchObject({ id: kept, documents: { length: 3 }, screenings: [{ rank: 1 }] });
  expect(await progress(job)).toMatchObject([{ candidate_id: kept, decision: 'advance' }]);

  await ok('merge_candidates', { keep_id: third, merge_id: merged });
  await ok('undo_action', { action_id });
  expect(await history(merged)).toMatchObject({ id: merged, documents: { length: 2 } });
  expect(await history(kept)).toMatchObject({ id: third, screenings: [{ rank: 2 }] });
  expect(await progress(job)).toMatchObject([{ candidate_id: merged }]);
});

test('suggested duplicates say why, leave out an agency, and stay dismissed', async () => {
  const { register, ok } = await recruiter();
  await register(
    resume('Ana Ruiz', { emails: ['a@example.com'] }),
    resume('Ruiz Ana', { emails: ['b@example.com'] }),
    resume('Mei Tan', { phones: ['415-555-0142'] }),
    resume('Mei Brandt', { phones: ['+1 (415) 555 0142'] }),
    ...['Al Ek', 'Bo Li', 'Cy Oz', 'Di Wu'].map((name) => resume(name, { emails: ['agency@example.com'] })),
  );
  const pairs = async () => (await ok('suggest_duplicates')).pairs.map((p) => [p.first.id, p.second.id, p.reason]);
  expect(await pairs()).toEqual([
    ['C-3', 'C-4', 'Same phone number with a different name'],
    ['C-1', 'C-2', 'Same name and same latest title'],
  ]);
  await ok('keep_apart', { first_id: 'C-4', second_id: 'C-3' });
  expect(await pairs()).toHaveLength(1);
});

test('supplied text is kept by file, and the latest replaces the earlier', async () => {
  const { ok } = await recruiter();
  await ok('supply_text', { hash: 'locked', text: 'first' });
  await ok('supply_text', { hash: 'locked', text: 'second' });
  expect((await ok('get_supplied_texts', { hashes: ['locked', 'x'] })).texts).toEqual([
    { hash: 'locked', text: 'second' },
  ]);
});

test('an outside client gets no host tool and no contact detail', async () => {
  const { register, ok, post, workspace, tools } = await recruiter();
  const [id] = await register(resume('Ana Ruiz', { ...ANA, file: '/cvs/ana_at_example_com 07700900123.pdf' }));
  await ok('add_note', { job_id: await post(), candidate_id: id, text: 'Try ana@example.com or (415) 555-0142 today' });

  const outside = await connect('history-server', ['--workspace', workspace], databaseSettingOf(workspace));
  expect(tools.toSorted()).toEqual(Object.keys(historyContract).sort());
  expect(outside.tools).toEqual(tools.filter((name) => !historyContract[name].hostOnly));
  const replies = JSON.stringify([
    await outside.call('get_candidate_history', { name: 'ana' }),
    await outside.call('get_candidate', { candidate_id: id }),
  ]);
  expect(replies).toContain('Try [withheld] or [withheld] today');
  expect(replies).not.toMatch(/example|900123/);
});

test('long lists come in pages that lose nobody', async () => {
  const { register, ok, post, decide } = await recruiter();
  const ids = await register(...Array.from({ length: 5000 }, () => resume(null)));
  ids.push(...(await register(resume(null))));
  const job_id = await post();
  await decide(job_id, ids, 'maybe');
  for (const [tool, list] of [
    ['list_documents', 'documents'],
    ['get_job_progress', 'applications'],
  ]) {
    const first = await ok(tool, { job_id });
    const second = await ok(tool, { job_id, cursor: first.next_cursor });
    expect(second.next_cursor).toBeUndefined();
    expect([...first[list], ...second[list]].map((each) => each.candidate_id).sort()).toEqual(ids.toSorted());
  }
});
