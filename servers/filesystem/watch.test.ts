import { linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { sandboxOf } from './sandbox.ts';
import { createWatches } from './watch.ts';

const NOTHING = { new: [], modified: [], removed: [], baseline: false };

/** The clock stands still unless a test moves it, so only an event or the folder's date can start a scan. */
async function watched(files, platform = 'linux') {
  const folder = join(scratchFolder(files), 'cvs');
  const clock = { now: 0 };
  const watches = createWatches(() => clock.now, platform);
  onTestFinished(() => watches.close());
  const sandbox = sandboxOf([{ alias: 'cvs', path: folder, writable: false }]);
  const changes = () => watches.changesIn(sandbox.allow(folder, 'read'), sandbox);
  expect(await changes()).toEqual({ ...NOTHING, baseline: true });
  return { folder, clock, changes };
}

test('new, changed and renamed files are reported once, and litter never', async () => {
  const { folder, clock, changes } = await watched({ 'cvs/a.txt': 'Ann', 'cvs/b.txt': 'Bo' });
  writeFileSync(join(folder, 'a.txt'), 'Ann Lee');
  renameSync(join(folder, 'b.txt'), join(folder, 'c.txt'));
  writeFileSync(join(folder, '~$a.docx'), 'lock');
  clock.now = 60_000;
  expect(await Promise.all([changes(), changes()])).toEqual(
    expect.arrayContaining([
      { ...NOTHING, new: [join(folder, 'c.txt')], modified: [join(folder, 'a.txt')], removed: [join(folder, 'b.txt')] },
      NOTHING,
    ]),
  );
});

test('an edit deep in a subfolder is noticed without waiting for the next routine scan', async () => {
  const { folder, changes } = await watched({ 'cvs/2026/march/a.txt': 'Ann' });
  const path = join(folder, '2026', 'march', 'a.txt');
  for (const text of ['Ann Lee', 'Ann Lee, RN', 'Ann Lee, RN, BSN']) {
    writeFileSync(path, text);
    await vi.waitFor(async () => expect((await changes()).modified).toEqual([path]), 30_000);
  }
});

test('only the files that events name are looked at, until the routine scan', async () => {
  const { folder, clock, changes } = await watched({ 'cvs/a.txt': 'Ann', 'cvs/b.txt': 'Bo' });
  const [a, b, c, elsewhere] = ['a.txt', 'b.txt', 'c.txt', '../b.txt'].map((name) => join(folder, name));
  await setTimeout(200);
  await changes();
  // No event tells of a write through another link.
  linkSync(b, elsewhere);
  writeFileSync(elsewhere, 'Bo Lee');
  renameSync(a, c);
  await setTimeout(200);
  expect(await changes()).toEqual({ ...NOTHING, new: [c], removed: [a] });
  clock.now = 60_000;
  expect(await changes()).toEqual({ ...NOTHING, modified: [b] });
});

test('on Windows no folder is held open, and the routine scan finds an edit deep in a subfolder', async () => {
  const watchers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'FSEventWrap').length;
  const before = watchers();
  const { folder, clock, changes } = await watched({ 'cvs/2026/a.txt': 'Ann' }, 'win32');
  writeFileSync(join(folder, '2026', 'a.txt'), 'Ann Lee');
  await setTimeout(200);
  expect(await changes()).toEqual(NOTHING);
  expect(watchers()).toBeLessThanOrEqual(before);
  clock.now = 5000;
  expect((await changes()).modified).toEqual([join(folder, '2026', 'a.txt')]);
});

test('thousands of files copied in at once are all reported', async () => {
  const { folder, clock, changes } = await watched({ 'cvs/a.txt': 'Ann' });
  mkdirSync(join(folder, 'export'));
  for (let n = 0; n < 3000; n++) writeFileSync(join(folder, 'export', `${n}.txt`), 'Bo');
  clock.now = 60_000;
  expect((await changes()).new).toHaveLength(3000);
});

test('an unplugged drive removes nothing, and what changed meanwhile shows when it is back', async () => {
  const { folder, clock, changes } = await watched({ 'cvs/a.txt': 'Ann', 'cvs/b.txt': 'Bo' });
  renameSync(folder, `${folder}-away`);
  await expect(changes()).rejects.toThrow('ENOENT');
  rmSync(join(`${folder}-away`, 'b.txt'));
  renameSync(`${folder}-away`, folder);
  clock.now = 60_000;
  expect(await changes()).toEqual({ ...NOTHING, removed: [join(folder, 'b.txt')] });
});
