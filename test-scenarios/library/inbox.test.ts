/** A recruiter's morning: a folder of saved mail, and a list from an applicant-tracking system. */
import { cpSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { openDatabase } from '../../common/sqlite.ts';
import { coverLetterOf, resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { zipOf } from '../support/documents.ts';
import { csvOf, emlOf, mboxOf, msgOf, xlsxOf } from '../support/inbox.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

const OTTOLINE = 'Ottoline Quarrington <ottoline.quarrington@example.com>';
const CERTIFICATE =
  'Eastfield College\nregistry@example.org\n\nThis certifies that the bearer has passed Level 3, on the care of bees.';
const HEADINGS = ['First Name', 'Last Name', 'Email', 'Current Title', 'Company', 'Skills', 'Resume', 'Status'];
const IDA = [
  'Ida',
  'Voss',
  'ida.voss@example.com',
  'Pipe Welder',
  'Hollin',
  'TIG welding, Blueprint reading',
  '',
  'New',
];
const REX = ['Rex', 'Amadi', 'rex.amadi@example.com', 'Chef', 'Brasserie Nord', 'Pastry', '', 'New'];

/** Ranks the folders, and gives the rows with their facts. */
async function ranked({ agent, rank }, ...folders) {
  const table = await rank(WELDER_AD, ...folders);
  return { ...table, rows: (await agent.rankings.factTable({ jobId: table.jobId })).rows };
}

const namesIn = (rows) => rows.map(({ name }) => name).sort();

it('ranks whoever applied by mail, with their note and its source, and says which message holds nobody', async () => {
  const forwarded = `Worth a call? Hal Brandt, hal.brandt@example.com

---------- Forwarded message ---------
From: Perpetua Vandersloot <perpetua.vandersloot@example.com>
Date: Mon, Nov 23, 2026 at 9:12 AM
Subject: Welding job
To: <hal.brandt@example.com>

I could learn TIG welding.`;
  const folder = scratchFolder({
    'a.eml': await emlOf({
      from: OTTOLINE,
      text: 'Free from May.',
      attachments: { 'cv.txt': WELDERS['ottoline.txt'], 'Certificate.txt': CERTIFICATE },
    }),
    'b.msg': msgOf({
      from: 'Hal Brandt <hal.brandt@example.com>',
      subject: 'FW: Welding job',
      text: forwarded,
      attachments: { 'cv.txt': WELDERS['perpetua.txt'] },
    }),
    'c.mbox': mboxOf([
      await emlOf({ from: 'Indeed <apply@indeedemail.com>', attachments: { 'cv.txt': WELDERS['barnaby.txt'] } }),
      await emlOf({ from: 'Tamsin Okereke <t@example.com>', text: resumeOf('Tamsin Okereke') }),
    ]),
    'e.eml': await emlOf({
      from: 'Ida Voss <ida.voss@example.com>',
      subject: 'Fwd: Welders wanted',
      text: 'I would like this job.\n\nFrom: Indeed <alert@indeed.com>\nDate: 20 November 2026\nSubject: Welders wanted\n\nApply now.',
      attachments: { 'cv.txt': resumeOf('Ida Voss') },
    }),
    'f.eml': await emlOf({
      from: 'Mo Quill <mq@example.com>',
      text: resumeOf('Mo Quill'),
      attachments: { 'Certificate.txt': `${CERTIFICATE} Merit.` },
    }),
    'g.eml': await emlOf({
      from: 'Keel Staffing <desk@example.org>',
      text: resumeOf('Our Candidate'),
      attachments: { 'cv.txt': resumeOf('Rex Amadi') },
    }),
    'd.eml': await emlOf({ from: 'Ines Harrowgate <ines@example.com>', text: 'My CV is attached.\nInes Harrowgate' }),
  });
  const workspace = await openAgent();
  const { agent } = workspace;
  const { rows, files, idOf } = await ranked(workspace, folder);

  expect(Object.fromEntries(rows.map(({ name, glance }) => [name, glance.source.text]))).toEqual({
    'Ottoline Quarrington': 'E-mail from Ottoline Quarrington, 1 Dec 2026',
    'Perpetua Vandersloot': 'E-mail from Perpetua Vandersloot, 23 Nov 2026',
    'Barnaby Oyelowo': 'Indeed, 1 Dec 2026',
    'Tamsin Okereke': 'E-mail from Tamsin Okereke, 1 Dec 2026',
    'Ida Voss': 'E-mail from Ida Voss, 1 Dec 2026',
    'Mo Quill': 'E-mail from Mo Quill, 1 Dec 2026',
    'Rex Amadi': 'E-mail from Keel Staffing, 1 Dec 2026',
  });
  expect(agent.library.coverNotes(idOf('Ida Voss'))[0]).toMatchObject({ text: 'I would like this job.' });
  expect(agent.library.coverNotes(idOf('Perpetua Vandersloot'))).toMatchObject([
    { sender: 'Hal Brandt', text: 'Worth a call? Hal Brandt, hal.brandt@example.com' },
    { subject: 'Welding job', text: 'I could learn TIG welding.', forwarded_by: 'Hal Brandt' },
  ]);
  expect(files).toMatchObject({
    found: 16,
    read: 13,
    problems: [],
  });
  expect(files.notRanked.map(({ kind }) => kind).sort()).toEqual(['enclosure', 'enclosure', 'no_resume']);
  expect(files.notRanked.find(({ kind }) => kind === 'no_resume').file).toBe(join(folder, 'd.eml'));

  await agent.privacy.erase([idOf('Mo Quill'), idOf('Ida Voss')]);
  const again = { from: 'mq@example.com', text: resumeOf('Mo Quill', { since: 'May 2015' }) };
  writeFileSync(
    join(folder, 'h.eml'),
    await emlOf({ ...again, attachments: { 'Diploma.txt': `${CERTIFICATE} Merit!` } }),
  );
  expect((await ranked(workspace, folder)).rows).toHaveLength(5);
  expect(['quill', 'merit', 'like this job'].flatMap((word) => filesHolding(workspace.imports, word))).toEqual([]);
});

it('makes a person of each row, joins rows to resumes, and doubles nobody when the list comes again', async () => {
  const others = [
    ['Ottoline', 'Quarrington', 'oq@example.org', 'Baker', '', 'Bread', 'cvs\\1041.txt', 'New'],
    ['Barney', 'Oyelowo', 'Barnaby.Oyelowo@example.com', 'Pipe Welder', '', 'TIG welding', '', 'New'],
    ['Perpetua', 'Vandersloot', 'perpetua_x1@indeedemail.com', 'Welder', '', '', '', 'New'],
    ['Mo', 'Quill', '', 'Fitter', 'Sprig', '', '', 'New'],
    ['Mary', 'Oyelowo', 'family@example.com', 'Nurse', '', '', 'cv.txt', 'New'],
  ];
  const folder = scratchFolder({ 'list.csv': csvOf([HEADINGS, IDA, REX, ...others]) });
  const workspace = await openAgent();
  const { agent } = workspace;
  const first = await ranked(workspace, folder);
  expect(first.rows).toHaveLength(7);
  expect(first.rows[0]).toMatchObject({
    name: 'Ida Voss',
    title: 'Pipe Welder',
    glance: { employer: { text: 'Hollin' } },
  });
  expect(first.rows.find(({ name }) => name === 'Rex Amadi').statuses).not.toContain('met');
  await agent.people.correct(first.idOf('Ottoline Quarrington'), { years_experience: 9 });

  const later = [
    HEADINGS,
    ...others.map((row) => (row[0] === 'Mo' ? row.with(3, 'Welder') : row)),
    REX.with(7, 'Rejected'),
    IDA.with(4, 'Keel'),
  ];
  const resumes = {
    '1041.txt': WELDERS['ottoline.txt'],
    'b.txt': WELDERS['barnaby.txt'],
    'Perpetua_Vandersloot_Resume.txt': WELDERS['perpetua.txt'],
    'cv.txt': resumeOf('John Oyelowo', { email: 'family@example.com' }),
  };
  cpSync(scratchFolder({ ...resumes, 'list.csv': csvOf(later), 'same.xlsx': await xlsxOf(later) }), folder, {
    recursive: true,
  });
  const second = await ranked(workspace, folder);
  expect(Object.fromEntries(second.rows.map(({ name, file }) => [name, basename(file)]))).toEqual({
    'Ida Voss': 'Ida Voss.txt',
    'Rex Amadi': 'Rex Amadi.txt',
    'Mo Quill': 'Mo Quill.txt',
    'Mary Oyelowo': 'Mary Oyelowo.txt',
    'Ottoline Quarrington': '1041.txt',
    'Barnaby Oyelowo': 'b.txt',
    'Perpetua Vandersloot': 'Perpetua_Vandersloot_Resume.txt',
    'John Oyelowo': 'cv.txt',
  });
  expect(second.rows).toHaveLength(8);
  for (const name of ['Ida Voss', 'Rex Amadi', 'Mo Quill', 'Ottoline Quarrington'])
    expect(second.idOf(name)).toBe(first.idOf(name));
  expect(await agent.people.doubtfulJoins()).toEqual([]);
  expect(filesHolding(workspace.imports, 'Hollin')).toEqual([]);

  for (const format of ['csv', 'xlsx'])
    writeFileSync(join(folder, `shortlist.${format}`), (await agent.export({ jobId: second.jobId, format })).bytes);
  const third = await ranked(workspace, folder);
  expect(third.rows).toHaveLength(8);
  expect(third.files).toMatchObject({ problems: [], notRanked: [{ kind: 'export' }, { kind: 'export' }] });
});

it('asks what unclear columns hold, also inside a ZIP file, and keeps the answer when the index is lost', async () => {
  const listOf = (...row) => csvOf([['Kto', 'Gdzie', 'Co umie'], row], ';');
  const folder = scratchFolder({
    'lista.csv': listOf('Ida Voss', 'Nowy Targ', 'TIG welding'),
    'export.zip': zipOf({
      'inna.csv': csvOf([
        ['Wer', 'Was'],
        ['Rex Amadi', 'Pastry'],
      ]),
    }),
  });
  const first = await openAgent();
  const { library } = first.agent;
  const { rows, files } = await first.rank(WELDER_AD, folder);
  expect({ rows, problems: files.problems }).toMatchObject({
    rows: [],
    problems: [{ takesColumns: true }, { takesColumns: true }],
  });

  async function answer({ hash }, fields) {
    const [table] = await library.previewList(hash);
    await library.chooseColumns(hash, { [table.layout]: fields });
    return table;
  }
  const [outer, inner] = files.problems;
  await answer(inner, ['name', 'skills']);
  expect(await answer(outer, [null, 'name', 'skills'])).toMatchObject({
    rows: [['Ida Voss', 'Nowy Targ', 'TIG welding']],
  });
  await answer(outer, ['name', 'location', 'skills']);
  expect((await first.agent.people.find('Nowy Targ')).candidates).toEqual([]);
  await first.close();

  rmSync(join(first.folder, 'index.db'));
  writeFileSync(join(folder, 'nowa.csv'), listOf('Mo Quill', 'Opole', 'Forklift'));
  const second = await (await openAgent(first.folder)).rank(WELDER_AD, folder);
  expect(namesIn(second.rows)).toEqual(['Ida Voss', 'Mo Quill', 'Rex Amadi']);
  expect(second.files.problems).toEqual([]);
});

it('erases a person from mail and lists, dropped or watched, and leaves the others all that is theirs', async () => {
  const NAME = 'Ottoline Quarrington';
  const herRow = ['Ottoline', 'Quarrington', 'ottoline.quarrington@example.com', 'Welder', '', '', '', ''];
  const hers = (since) =>
    emlOf({
      from: OTTOLINE,
      text: 'I keep bees.',
      attachments: {
        'cv.txt': resumeOf(NAME, { since }),
        'letter.txt': coverLetterOf(NAME),
        'Diploma.txt': CERTIFICATE,
        'scan.pdf': '%PDF-1.7 bees',
      },
    });
  const agency = await emlOf({
    from: 'Keel Staffing <desk@example.org>',
    text: 'Two for you. Ottoline wants nights. Ines can start on Monday.',
    attachments: { 'a.txt': resumeOf(NAME, { work: STRONG }), 'Visa Officer.txt': resumeOf('Ines Harrowgate') },
  });
  const question = await emlOf({ from: OTTOLINE, text: 'Any news for a keeper of bees?' });
  const workspace = await openAgent();
  const { agent } = workspace;
  const dropped = join(workspace.imports, 'dropped');
  const drop = {
    'inbox.mbox': mboxOf([await hers('May 2014'), agency, question]),
    'list.csv': csvOf([HEADINGS, IDA, herRow]),
  };
  cpSync(scratchFolder(drop), dropped, { recursive: true });
  const watched = scratchFolder({
    [`Welder job - ${NAME}.eml`]: await hers('May 2015'),
    'unclear.csv': csvOf([['Kto', 'Co'], ...Array(9).fill(['Rex Amadi', 'Pastry']), ['QUARRINGTON, Ottoline', 'TIG']]),
    'list.xlsx': await xlsxOf([HEADINGS, herRow, REX]),
  });
  const before = await ranked(workspace, dropped, watched);
  const exported = Object.values(unzipSync((await agent.privacy.exportPerson(before.idOf(NAME))).bytes)).map((file) =>
    strFromU8(file),
  );
  expect(exported.join()).toContain('I keep bees.');
  expect(exported.join()).not.toMatch(/Harrowgate|Monday|Voss|Amadi/);

  const { originals } = await agent.privacy.erase([before.idOf(NAME)]);
  const traces = () =>
    ['ottoline', 'quarrington', 'bees', 'nights'].flatMap((word) => filesHolding(workspace.folder, word));
  expect(traces()).toEqual([]);
  expect(originals.map((file) => basename(file)).sort()).toEqual(readdirSync(watched).sort());
  const after = await ranked(workspace, dropped, watched);
  const others = before.rows.filter(({ name }) => name !== NAME);
  const kept = ({ id, score, glance }) => ({ id, score, source: glance.source });
  expect(after.rows.map(kept)).toEqual(others.map(kept));
  expect(others).toHaveLength(3);
  expect(agent.library.coverNotes(after.idOf('Ines Harrowgate'))).toMatchObject([
    { text: 'Two for you. [erased] Ines can start on Monday.' },
  ]);

  const again = await emlOf({
    from: OTTOLINE,
    text: 'More bees.',
    attachments: { 'cv.txt': resumeOf(NAME, { since: 'May 2013' }), 'Diploma.txt': `${CERTIFICATE}\n` },
  });
  writeFileSync(join(watched, 'again.eml'), again);
  writeFileSync(join(watched, 'again.csv'), csvOf([HEADINGS, herRow.with(3, 'Fitter'), IDA]));
  writeFileSync(join(watched, 'initial.csv'), csvOf([HEADINGS, herRow.with(0, 'O.'), IDA]));
  expect((await ranked(workspace, dropped, watched)).rows).toHaveLength(3);
  expect(['ottoline', 'bees'].flatMap((word) => filesHolding(workspace.imports, word))).toEqual([]);

  const faulty = (first, last) => [first, last, '', 'Fitter', 'Hollin', ' Ltd', 'TIG', '', 'New'];
  const mo = ['Mo', 'Quill', '', 'Fitter', 'Sprig', '', '', 'New'];
  const una = ['Una', 'Tarn', '', 'Fitter', '', '', '', 'New'];
  writeFileSync(join(dropped, 'short.csv'), csvOf([HEADINGS, mo, faulty('Cy', 'Marsh'), una]));
  const list = { 'faulty.csv': csvOf([HEADINGS, IDA, faulty('Rex', 'Amadi')]) };
  const message = await emlOf({ from: 'desk@example.org', text: 'The list.', attachments: list });
  const holders = { ...list, 'faulty.eml': message, 'faulty.zip': zipOf({ 'faulty.eml': message }) };
  for (const folder of [dropped, watched]) cpSync(scratchFolder(holders), folder, { recursive: true });
  const listed = await ranked(workspace, dropped, watched);
  const erasure = await agent.privacy.erase(['Mo Quill', 'Rex Amadi', 'Una Tarn'].map(listed.idOf));
  for (const name of Object.keys(holders)) {
    expect(erasure.originals).toContain(join(watched, name));
    expect(readdirSync(dropped)).not.toContain(name);
  }
  writeFileSync(join(watched, 'later.csv'), csvOf([HEADINGS, mo.with(3, 'Welder'), una.with(3, 'Welder'), IDA]));
  const namesakes = [mo.with(0, 'Max'), herRow.with(0, 'Oliver'), una.with(4, 'Hollin')];
  writeFileSync(join(watched, 'others.csv'), csvOf([HEADINGS, mo.with(0, 'M'), ...namesakes]));
  const last = await ranked(workspace, dropped, watched);
  expect(namesIn(last.rows)).toEqual(['Ida Voss', 'Ines Harrowgate', 'Max Quill', 'Oliver Quarrington', 'Una Tarn']);
  expect(last.files.problems).toContainEqual(
    expect.objectContaining({
      file: join(dropped, 'short.csv unpacked', 'Not read 1, Row 3.txt'),
      message: expect.stringContaining('more cells'),
    }),
  );
  expect(['mo quill', 'amadi'].flatMap((word) => filesHolding(workspace.imports, word))).toEqual([]);
});

it('takes back the person whom an earlier version made of a whole list', async () => {
  // Under this name, such a list is still read as the first release read every CSV file.
  const folder = scratchFolder({ 'list.txt': 'Name,Skills\nIda Voss,TIG welding ida@example.com\nRex Amadi,Pastry\n' });
  const earlier = await openAgent();
  const { rows } = await earlier.rank(WELDER_AD, folder);
  expect(rows).toHaveLength(1);
  await earlier.close();
  renameSync(join(folder, 'list.txt'), join(folder, 'list.csv'));
  const index = openDatabase(join(earlier.folder, 'index.db'));
  index.exec(`UPDATE stages SET version = 'earlier'`);
  index.close();

  const { agent, rank } = await openAgent(earlier.folder);
  expect(namesIn((await rank(WELDER_AD, folder)).rows)).toEqual(['Ida Voss', 'Rex Amadi']);
  await expect(agent.people.get(rows[0].id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
