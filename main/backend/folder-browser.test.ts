import { symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { listFolder } from './folder-browser.ts';

it('lists visible folders in the order that a person would, and only counts files', async () => {
  const path = scratchFolder({ 'Week 10/a.txt': '', 'Week 2/a.txt': '', '.git/HEAD': '', 'cv.pdf': '' });
  expect(await listFolder(` ${path} `)).toEqual({
    path,
    parent: dirname(path),
    folders: ['Week 2', 'Week 10'].map((name) => ({ name, path: join(path, name) })),
    files: 1,
  });
});

it('lists a folder that is a link, as OneDrive folders are, and no link that leads nowhere', async () => {
  const [path, elsewhere] = [scratchFolder(), scratchFolder()];
  symlinkSync(elsewhere, join(path, 'OneDrive'), 'junction');
  symlinkSync(join(elsewhere, 'gone'), join(path, 'Old drive'), 'junction');
  expect(await listFolder(path)).toMatchObject({ folders: [{ name: 'OneDrive' }], files: 0 });
});

it('says so when the path is no folder', async () => {
  await expect(listFolder(join(scratchFolder(), 'missing'))).rejects.toThrow('is not a folder that can be opened');
});

it.each(['', '~', '~/', `"${homedir()}"`])('takes %j for the home folder', async (typed) => {
  expect((await listFolder(typed)).path).toBe(homedir());
});
