import { mkdirSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { coverLetterOf, resumeOf, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { zipOf } from '../support/documents.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const PATIENCE = { timeout: 60_000, interval: 100 };

function crowd(size: number) {
  const resumes = Array.from({ length: size }, (_, at) => [
    `${at}.txt`,
    resumeOf('Sam Example', { email: `sam${at}@example.com` }),
  ]);
  return Object.fromEntries(resumes);
}

async function filesOf({ library }) {
  return (await library.inventory()).candidates.map(({ file }) => basename(file)).sort();
}

/** The files whose text, or else whose `metadata`, the agent has asked the server for. */
function readsOf({ filesystem }, operation = 'read') {
  const [read, { call }] = [[], filesystem];
  filesystem.call = (name, input, signal) => {
    if (input.operation === operation) read.push(...input.filepaths.map((path) => basename(path)));
    return call(name, input, signal);
  };
  return read;
}

it('shows new, changed, renamed and removed files, and reads no content twice', async () => {
  const folder = scratchFolder(WELDERS);
  const workspace = await openAgent();
  const { agent } = workspace;
  const { jobId } = await workspace.rank(WELDER_AD, folder);
  const read = readsOf(workspace);
  agent.stayCurrent();

  writeFileSync(join(folder, 'new.txt'), resumeOf('Ines Harrowgate'));
  writeFileSync(join(folder, 'barnaby.txt'), resumeOf('Barnaby Oyelowo', { work: ['TIG welding.'] }));
  renameSync(join(folder, 'lukasz.txt'), join(folder, 'renamed.txt'));
  rmSync(join(folder, 'perpetua.txt'));
  await expect.poll(() => filesOf(agent), PATIENCE).toEqual(['barnaby.txt', 'new.txt', 'ottoline.txt', 'renamed.txt']);
  await expect.poll(() => agent.rankings.news({ jobId }), PATIENCE).toMatchObject({ arrivals: 2, departures: 1 });
  expect(read.sort()).toEqual(['barnaby.txt', 'new.txt']);

  for (const [name, text] of Object.entries(crowd(1000))) writeFileSync(join(folder, name), text);
  await expect.poll(async () => (await agent.library.status()).people, PATIENCE).toBe(1004);
});

it('takes in one arrival after another: a resume, a copy, a ZIP file and a file that it cannot read', async () => {
  const folder = scratchFolder(WELDERS);
  const { agent, rank } = await openAgent();
  await rank(WELDER_AD, folder);
  agent.stayCurrent();
  const arrivals = [
    ['ines.txt', resumeOf('Ines Harrowgate'), { people: 5 }],
    ['tobias.txt', resumeOf('Tobias Wrenfield'), { people: 6 }],
    ['a copy.txt', resumeOf('Ines Harrowgate'), { people: 6, files: { duplicates: 1 } }],
    ['export.zip', zipOf({ 'mara.txt': resumeOf('Mara Quintero') }), { people: 7 }],
    ['torn.pdf', '%PDF-1.4', { people: 7, files: { problems: [{ file: join(folder, 'torn.pdf') }] } }],
    ['zed.txt', resumeOf('Zed Achterberg'), { people: 8, files: { found: 11, waiting: 0 } }],
  ];
  for (const [name, content, status] of arrivals) {
    writeFileSync(join(folder, name), content);
    await expect.poll(() => agent.library.status(), PATIENCE).toMatchObject({ ...status, progress: null });
  }
  expect((await agent.search.find({ query: 'achterb*' })).hits).toMatchObject([{ name: 'Zed Achterberg' }]);
});

it('looks at no other file when resumes arrive, in whichever folder', async () => {
  // A look at a whole folder asks about a file that is too large again.
  const folders = [scratchFolder({ ...WELDERS, 'film.pdf': '%PDF-1.4' }), scratchFolder({ 'film.pdf': '%PDF-1.5' })];
  const workspace = await openAgent();
  const { library } = workspace.agent;
  for (const folder of folders) {
    truncateSync(join(folder, 'film.pdf'), 200_000_000);
    await library.addFolder(folder);
    await library.watching.hasChanged(folder);
  }
  await library.read();
  await library.readChanges(folders);
  const asked = readsOf(workspace, 'metadata');

  const names = ['Ines Harrowgate', 'Tobias Wrenfield', 'Mara Quintero', 'Zed Achterberg'];
  for (const [at, name] of names.entries()) {
    const folder = folders[at % 2];
    writeFileSync(join(folder, `${name}.txt`), resumeOf(name));
    await expect.poll(() => library.watching.hasChanged(folder), PATIENCE).toBe(true);
    await library.readChanges([folder]);
  }
  expect(await library.status()).toMatchObject({ people: 8, files: { problems: [{}, {}] } });
  expect([...new Set(asked)]).toEqual(names.map((name) => `${name}.txt`));
});

it('follows another process that ranks a letter anyway, and then takes that back', async () => {
  const one = await openAgent();
  await one.rank(WELDER_AD, scratchFolder({ ...WELDERS, 'letter.txt': coverLetterOf('Ines Harrowgate') }));
  const other = await openAgent(one.folder);
  const [{ hash }] = (await other.agent.library.status()).files.notRanked;
  async function peopleSeen() {
    await other.agent.library.read();
    return Promise.all([other, one].map(async ({ agent }) => (await agent.library.status()).people));
  }

  await one.agent.library.rankAnyway(hash);
  expect(await peopleSeen()).toEqual([5, 5]);
  await one.agent.library.takeBack(hash);
  expect(await peopleSeen()).toEqual([4, 4]);
});

it('keeps everybody while a drive is unplugged, and catches up on what changed while it was closed', async () => {
  const drive = scratchFolder();
  const folder = join(drive, 'cvs');
  renameSync(scratchFolder(WELDERS), folder);
  const before = await openAgent();
  await before.rank(WELDER_AD, folder);
  await before.close();

  renameSync(folder, join(drive, 'away'));
  const after = await openAgent(before.folder);
  const read = readsOf(after);
  await after.agent.library.read();
  expect(await after.agent.library.status()).toMatchObject({
    people: 4,
    folders: [{ unavailable: expect.any(String) }],
  });

  renameSync(join(drive, 'away'), folder);
  writeFileSync(join(folder, 'new.txt'), resumeOf('Ines Harrowgate'));
  await after.agent.library.read();
  expect(await after.agent.library.status()).toMatchObject({ people: 5, folders: [{ unavailable: null }] });
  expect(read).toEqual(['new.txt']);
});

it('stops reading when told to, and goes on from there', async () => {
  const workspace = await openAgent();
  const { library, subscribe } = workspace.agent;
  await library.addFolder(scratchFolder(crowd(400)));
  const stop = subscribe((event) => event.type === 'progress' && event.done > 0 && library.cancel());
  await library.read();
  stop();
  const cancelled = await library.status();
  expect(cancelled.cancelled).toBe(true);
  expect(cancelled.people).toBeLessThan(400);

  const read = readsOf(workspace);
  library.resume();
  await library.read();
  expect((await library.status()).files).toMatchObject({ found: 400, read: 400, waiting: 0 });
  expect(read.length).toBe(400 - cancelled.people);
});

it('ranks the people inside a ZIP export, also after its unpacked copies were tidied away', async () => {
  const folder = scratchFolder({
    'export.zip': zipOf({ ...WELDERS, '__MACOSX/._a.txt': 'x', 'inner.zip': zipOf(crowd(1)) }),
  });
  const workspace = await openAgent();
  expect((await workspace.rank(WELDER_AD, folder)).files).toMatchObject({ found: 6, read: 5, problems: [] });

  rmSync(workspace.imports, { recursive: true });
  mkdirSync(workspace.imports);
  expect((await workspace.rank(WELDER_AD, folder)).rows).toHaveLength(5);
});

it('takes nothing from its own workspace when that lies inside the folder', async () => {
  const folder = scratchFolder({ ...WELDERS, 'export.zip': zipOf(crowd(1)) });
  mkdirSync(join(folder, 'workspace'));
  const { rank } = await openAgent(join(folder, 'workspace'));
  await rank(WELDER_AD, folder);
  expect((await rank(WELDER_AD, folder)).files).toMatchObject({ found: 6, read: 5 });
});
