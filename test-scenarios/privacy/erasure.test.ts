import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { openDatabase } from '../../common/sqlite.ts';
import { createHistoryServer } from '../../servers/history/server.ts';
import { ANONYMOUS } from '../../servers/kit/tool.ts';
import { coverLetterOf, resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { zipOf } from '../support/documents.ts';
import { connect } from '../support/mcp.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

const NAME = 'Ottoline Quarrington';
const LETTER = coverLetterOf(NAME);

function tracesIn(workspace: string) {
  return ['ottoline', 'quarrington'].flatMap((word) => filesHolding(workspace, word));
}

it('leaves their name and e-mail in no byte of the workspace, and does not import them again', async () => {
  const folder = scratchFolder({ ...WELDERS, 'letter.txt': LETTER, [`${NAME} references.pdf`]: '%PDF-1.7 broken' });
  const workspace = await openAgent();
  const { agent } = workspace;
  const dropped = join(workspace.imports, 'dropped');
  const older = resumeOf(NAME, { since: 'May 2014' });
  const exported = zipOf({ 'ines.txt': resumeOf('Ines Harrowgate'), [`${NAME}.zip`]: zipOf({ 'cv.txt': older }) });
  cpSync(scratchFolder({ [`${NAME}/cv.txt`]: `${older}\n`, 'export.zip': exported }), dropped, { recursive: true });
  const { jobId, idOf } = await workspace.rank(WELDER_AD, folder, dropped);
  await agent.decisions.note({ jobId, candidateId: idOf(NAME), text: 'Ottoline can start in May' });
  await agent.decisions.note({ jobId, candidateId: idOf('Łukasz Brändström'), text: `Not as quick as ${NAME}` });
  await agent.decisions.decide({ jobId, candidateIds: [idOf(NAME)], decision: 'advance', reason: null });
  const approval = await agent.letters.propose(
    await agent.letters.draft({ which: `${jobId}/${idOf(NAME)}`, kind: 'invitation' }),
  );
  await agent.approvals.approve(approval.id);
  await workspace.backups.make();
  expect(tracesIn(workspace.folder).length).toBeGreaterThan(5);

  const untouched = await agent.privacy.erase([idOf(NAME)]);
  expect(tracesIn(workspace.folder)).toEqual([]);
  expect(untouched.originals.map((path) => basename(path)).sort()).toEqual([
    `${NAME} references.pdf`,
    'letter.txt',
    'ottoline.txt',
  ]);
  expect(readFileSync(join(folder, 'ottoline.txt'), 'utf8')).toBe(WELDERS['ottoline.txt']);
  expect((await agent.rankings.table({ jobId })).rows.map(({ name }) => name)).toContain('Ines Harrowgate');
  expect(readFileSync(join(workspace.folder, 'reports/latest_match_report.txt'), 'utf8')).toMatch(
    /1\. \[erased\]\n\n2\. Łukasz/,
  );

  writeFileSync(join(folder, 'new cv.txt'), resumeOf(NAME, { work: STRONG }));
  const again = await workspace.rank(WELDER_AD, folder, dropped);
  expect(again.rows).toHaveLength(4);
  expect(again.files.notRanked.map(({ kind }) => kind)).toEqual(['erased', 'erased', 'erased', 'erased']);
  await workspace.close();
  expect(tracesIn(workspace.folder)).toEqual([]);
});

it('spares a namesake, and lists a resume that names them as a referee', async () => {
  const namesake = resumeOf(NAME, { email: 'oq2@example.com', title: 'Pastry Chef' });
  const referee = `${WELDERS['lukasz.txt']}\nReferences\nottoline.quarrington@example.com\n`;
  const folder = scratchFolder({ ...WELDERS, 'lukasz.txt': referee, [`${NAME}.txt`]: namesake });
  const { agent, rank, folder: workspace } = await openAgent();
  const { jobId, rows } = await rank(WELDER_AD, folder);

  expect((await plainsift(workspace, ['erase', NAME, '--yes'])).stderr).toContain('fits several people');
  expect(await plainsift(workspace, ['erase', rows[0].id])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--yes'),
  });
  const { lines } = await plainsift(workspace, ['erase', rows[0].id, '--yes', '--json']);
  expect(lines[0].not_touched).toMatchObject({
    originals: [join(folder, 'ottoline.txt')],
    mentioned_in: [join(folder, 'lukasz.txt')],
  });
  // The window, which stayed open, drops them too.
  expect((await agent.rankings.table({ jobId })).rows.map(({ id }) => id)).toEqual(rows.slice(1).map(({ id }) => id));
  expect(readFileSync(join(workspace, 'reports/latest_match_report.txt'), 'utf8')).toContain(NAME);
});

it('keeps a job whose folder lies in one that is named after the erased', async () => {
  const folder = join(scratchFolder(), 'ottoline.quarrington', `From ${NAME}`);
  cpSync(scratchFolder(WELDERS), folder, { recursive: true });
  const { agent, rank, folder: workspace } = await openAgent();
  const { jobId } = await rank(WELDER_AD, folder);

  await plainsift(workspace, ['erase', NAME, '--yes']);
  expect((await agent.rankings.table({ jobId })).rows).toHaveLength(3);
  const { lines } = await plainsift(workspace, ['erase', 'Barnaby', '--yes', '--json']);
  expect(lines[0].not_touched.originals).toEqual([join(folder, 'barnaby.txt')]);
});

it('finishes an interrupted erasure at the next start', async () => {
  const first = await openAgent();
  const { idOf } = await first.rank(WELDER_AD, scratchFolder(WELDERS));
  await first.close();
  const history = await connect('history-server', ['--workspace', first.folder, '--host']);
  await history.call('begin_erasure', { candidate_ids: [idOf(NAME)] });
  expect(tracesIn(first.folder)).not.toEqual([]);

  await plainsift(first.folder, ['history', 'Barnaby']);
  expect(tracesIn(first.folder)).toEqual([]);
});

it('exports all that is held on a person, and nothing of anybody else', async () => {
  const { agent, rank, folder: workspace } = await openAgent();
  const { jobId, idOf } = await rank(WELDER_AD, scratchFolder({ ...WELDERS, 'letter.txt': LETTER }));
  await agent.decisions.note({ jobId, candidateId: idOf(NAME), text: 'Can start in May' });
  const out = join(scratchFolder(), 'her.zip');
  await plainsift(workspace, ['export-person', 'ottoline', '--out', out]);

  const files = Object.fromEntries(
    Object.entries(unzipSync(readFileSync(out))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
  expect(files).toMatchObject({ 'files/1 ottoline.txt': WELDERS['ottoline.txt'], 'files/2 letter.txt': LETTER });
  expect(files['summary.txt']).toMatch(/Note: Can start in May.*Ranked 1 of 4/s);
  expect(JSON.parse(files['data.json'])).toMatchObject({
    emails: ['ottoline.quarrington@example.com'],
    screenings: [{ verdict: 'go' }],
  });
  expect(Object.values(files).join()).not.toMatch(/Barnaby|Perpetua/);
});

it('lists and erases the people past the retention period, and nobody else', async () => {
  const workspace = scratchFolder();
  const history = await connect('history-server', ['--workspace', workspace, '--host']);
  const document = (name) => ({
    hash: `hash-${name.length}`,
    file: `${name}.txt`,
    dated: '2020-01-01',
    name,
    latest_title: null,
    emails: [],
    phones: [],
  });
  await history.call('register_documents', { documents: [document('Recent Example')] });
  const past = await createHistoryServer({ workspace, host: true, now: () => new Date('2020-01-01') });
  const register = past.tools.find(({ name }) => name === 'register_documents');
  await register.call({ documents: [document('Dormant Example')] }, undefined, ANONYMOUS);
  await past.close();

  expect((await plainsift(workspace, ['erase', '--past-retention', '--yes'])).stderr).toContain('Set a period first');
  expect((await plainsift(workspace, ['retention', '24', '--json'])).lines).toMatchObject([
    { name: 'Dormant Example' },
  ]);
  await plainsift(workspace, ['erase', '--past-retention', '--yes']);
  expect([filesHolding(workspace, 'dormant').length, filesHolding(workspace, 'recent example').length > 0]).toEqual([
    0,
    true,
  ]);
});

it('neither exports nor erases a doubtful join until it is parted or confirmed, and retention skips it', async () => {
  const onLetterhead = (name, title, since) => resumeOf(name, { title, since, email: `cvs${name.length}@example.com` });
  const folder = scratchFolder({
    'a1.txt': onLetterhead('Harlow Finch', 'Pipe Welder', 'March 2016'),
    'a2.txt': onLetterhead('Harlow Finch', 'Pastry Chef', 'May 2019'),
    'b1.txt': onLetterhead('Orrin Vale', 'Pipe Welder', 'June 2014'),
    'b2.txt': onLetterhead('Orrin Vale', 'Ward Clerk', 'July 2020'),
    'dormant.txt': resumeOf('Dormant Example'),
  });
  const { agent, rank, close, folder: workspace } = await openAgent();
  const { rows } = await rank(WELDER_AD, folder);
  const [a, b, dormant] = ['a1', 'b1', 'dormant'].map(
    (name) => rows.find(({ file }) => file.endsWith(`${name}.txt`)).id,
  );
  agent.settings.change({ retention_months: 24 });
  await close();
  // As the first release left them: joined on the letterhead, with nothing to show that the careers differ.
  const [history, index] = ['history.db', 'index.db'].map((name) => openDatabase(join(workspace, name)));
  history.exec(`UPDATE documents AS own SET fingerprint = NULL, wording = NULL, added_at = '2020-01-01T00:00:00.000Z',
    person_id = (SELECT person_id FROM documents WHERE file = replace(own.file, '2.txt', '1.txt'));
    UPDATE people SET settled = 1`);
  index.exec(`UPDATE stages SET version = 'earlier'`);
  for (const database of [history, index]) database.close();
  const run = (...args) => plainsift(workspace, args);

  expect((await run('export-person', a, '--out', join(scratchFolder(), 'a.zip'))).stderr).toContain(
    `plainsift resumes ${a}`,
  );
  const { privacy } = (await openAgent(workspace)).agent;
  await expect(privacy.erase([dormant, b])).rejects.toThrow(`${b} may be 2 people`);
  const [{ erased, skipped }] = (await run('erase', '--past-retention', '--yes', '--json')).lines;
  expect([erased, skipped.sort()]).toEqual([[dormant], [a, b].sort()]);

  const [, code] = /^\s*(\w{8}) .*a2\.txt/m.exec((await run('resumes', a)).stdout);
  const [{ may_be_several, resumes }] = (await run('resumes', a, '--json')).lines;
  expect([may_be_several, resumes.map(({ person }) => person)]).toEqual([true, [1, 2]]);
  expect(resumes).toContainEqual(expect.objectContaining({ code, file: expect.stringMatching(/a2\.txt$/) }));
  const parting = await run('resumes', a, '--somebody-else', code, '--json');
  expect(parting.lines).toEqual([{ parted: expect.stringMatching(/^C-\d+$/), rest: a }]);
  expect((await run('resumes', b, '--one-person', '--json')).lines).toEqual([{ confirmed: b }]);
  const filesOf = async (id) =>
    Object.keys(unzipSync((await privacy.exportPerson(id)).bytes)).flatMap(
      (entry) => /\w+\.txt$/.exec(entry)?.[0] ?? [],
    );
  expect([(await filesOf(a)).sort(), (await filesOf(b)).sort()]).toEqual([
    ['a1.txt', 'summary.txt'],
    ['b1.txt', 'b2.txt', 'summary.txt'],
  ]);
});

it('neither hands over nor deletes a file that only mentions them, or a namesake’s', async () => {
  const workspace = await openAgent();
  const { privacy, library } = workspace.agent;
  const mentioning = coverLetterOf('Ines Harrowgate').replace('I believe', `${NAME} told me of it. I believe`);
  const theirs = {
    'hers.txt': LETTER,
    'hers too.txt': `${LETTER}\nottoline.quarrington@example.com\n020 7946 0111`,
    [`${NAME} CV (scan).pdf`]: '%PDF-1.7 hers',
  };
  const others = {
    'ines letter.txt': mentioning,
    [`Referred by ${NAME}.pdf`]: '%PDF-1.7 a friend',
    'namesake.txt': `${LETTER}, oq.other@example.com`,
    [`${NAME} letter.txt`]: `${LETTER}\n020 7946 0555`,
  };
  const dropped = join(workspace.imports, 'dropped');
  const zips = {
    'export.zip': zipOf({ ...WELDERS, ...theirs, ...others }),
    [`${NAME}.zip`]: zipOf({ 'tamsin.txt': resumeOf('Tamsin Okereke'), 'scan.pdf': '%PDF-1.7 whose' }),
  };
  cpSync(scratchFolder(zips), dropped, { recursive: true });
  const { idOf } = await workspace.rank(WELDER_AD, dropped);

  const exported = Object.keys(unzipSync((await privacy.exportPerson(idOf(NAME))).bytes));
  expect(exported.flatMap((entry) => /^files\/\d (.*)/.exec(entry)?.[1] ?? []).sort()).toEqual(
    ['ottoline.txt', ...Object.keys(theirs)].sort(),
  );

  const receipt = await privacy.erase([idOf(NAME)]);
  expect(await (await privacy.erase([])).findMentions()).toEqual([]);
  const mentionedIn = await receipt.findMentions();
  const { files, people } = await library.status();
  const left = [...Object.keys(others), `${NAME}.zip`];
  const namesOf = (paths) => paths.map((path) => basename(path)).sort();
  expect(namesOf([...files.problems, ...files.notRanked].map(({ file }) => file))).toEqual(
    [...left, 'scan.pdf'].sort(),
  );
  expect([people, namesOf(mentionedIn)]).toEqual([4, left.sort()]);
});

it('takes only their name out of notes on others, and names no file of theirs', async () => {
  const folder = scratchFolder({ ...WELDERS, 'May Baker.txt': resumeOf('May Baker') });
  const { agent, rank } = await openAgent();
  const { jobId, idOf } = await rank(WELDER_AD, folder);
  const candidateId = idOf('Barnaby Oyelowo');
  await agent.decisions.note({ jobId, candidateId, text: 'Knows May Baker. Free from May. Baker by trade.' });
  await agent.privacy.erase([idOf('May Baker')]);

  expect(await agent.decisions.applications(jobId)).toMatchObject([
    { notes: ['Knows [erased]. Free from May. Baker by trade.'] },
  ]);
  const { files } = await rank(WELDER_AD, folder);
  expect(files).toMatchObject({ found: 5, notRanked: [{ kind: 'erased' }] });
  expect(JSON.stringify([files, await agent.library.status()])).not.toContain('Baker');
});
