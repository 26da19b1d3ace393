import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { coverLetterOf, resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { zipOf } from '../support/documents.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

const NAME = 'Ottoline Quarrington';

function drop({ imports }, files, name = 'dropped') {
  const dropped = join(imports, name);
  cpSync(scratchFolder(files), dropped, { recursive: true });
  return dropped;
}

it('erases the text of files that have since been saved over, and a dropped folder of their name', async () => {
  const folder = scratchFolder({ ...WELDERS, 'letter.txt': coverLetterOf(NAME) });
  const workspace = await openAgent();
  const named = drop(workspace, { 'cv.txt': resumeOf(NAME, { since: 'May 2014' }) }, NAME);
  const { idOf } = await workspace.rank(WELDER_AD, folder, named);
  writeFileSync(join(folder, 'ottoline.txt'), resumeOf(NAME, { work: STRONG }));
  writeFileSync(join(folder, 'letter.txt'), `${coverLetterOf(NAME)}\n`);
  await workspace.agent.library.read();

  await workspace.agent.privacy.erase([idOf(NAME)]);
  expect(filesHolding(workspace.folder, 'quarrington')).toEqual([]);
});

it('erases the copies from folders that were removed from the library, and spares the rest', async () => {
  const workspace = await openAgent();
  const { library, privacy } = workspace.agent;
  const exported = (since) => zipOf({ 'a.txt': resumeOf(NAME, { since }), 'b.txt': resumeOf('Ines Harrowgate') });
  const folders = [
    drop(workspace, { ...WELDERS, 'letter.txt': coverLetterOf(NAME), 'export.zip': exported('May 2014') }),
    scratchFolder({ 'export.zip': exported('May 2015') }),
  ];
  const { idOf } = await workspace.rank(WELDER_AD, ...folders);
  for (const folder of folders) await library.removeFolder(folder);

  const { bytes } = await privacy.exportPerson(idOf(NAME));
  expect(Object.keys(unzipSync(bytes))).toContainEqual(expect.stringContaining('letter.txt'));
  await privacy.erase([idOf(NAME)]);
  expect(filesHolding(workspace.folder, 'quarrington')).toEqual([]);
  expect(filesHolding(workspace.imports, 'export.zip')).toEqual([
    'dropped/export.zip unpacked',
    'dropped/export.zip unpacked/b.txt',
  ]);
  expect(filesHolding(workspace.folder, 'laminated')).toEqual(['imports/dropped/barnaby.txt']);
});

it('takes the erased out of a dropped ZIP that a restore brings back', async () => {
  const workspace = await openAgent();
  const { idOf } = await workspace.rank(WELDER_AD, drop(workspace, { 'export.zip': zipOf(WELDERS) }));
  const backup = await workspace.backups.make();
  await workspace.agent.privacy.erase([idOf(NAME)]);

  await workspace.backups.restore(backup.path);
  expect(filesHolding(workspace.folder, 'ottoline')).toEqual([]);
  expect((await workspace.agent.library.status()).people).toBe(3);
});

it("exports a person whose file has gone, and never the other person's that took its name", async () => {
  const folder = scratchFolder(WELDERS);
  const { agent, rank } = await openAgent();
  const { idOf } = await rank(WELDER_AD, folder);
  async function exported() {
    const { bytes } = await agent.privacy.exportPerson(idOf(NAME));
    return Object.values(unzipSync(bytes))
      .map((entry) => strFromU8(entry))
      .join();
  }

  writeFileSync(join(folder, 'ottoline.txt'), resumeOf('Ines Harrowgate'));
  expect(await exported()).not.toContain('Harrowgate');
  await agent.library.removeFolder(folder);
  expect(await exported()).toContain('Ranked 1 of 4');
  expect((await agent.privacy.erase([idOf(NAME)])).originals).toEqual([join(folder, 'ottoline.txt')]);
});

it('shows no erased person in a ranking that was open, after somebody else in it is corrected', async () => {
  const { agent, rank } = await openAgent();
  const { jobId, idOf } = await rank(WELDER_AD, scratchFolder(WELDERS));
  await agent.privacy.erase([idOf(NAME)]);
  await agent.people.correct(idOf('Barnaby Oyelowo'), { years_experience: 2 });
  expect((await agent.rankings.table({ jobId })).rows.map(({ name }) => name)).not.toContain(NAME);
});
