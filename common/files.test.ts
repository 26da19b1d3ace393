import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { openSettingsFile } from '../main/settings-file.ts';
import { currentRoots } from '../servers/filesystem/roots.ts';
import { scratchFolder } from '../test-scenarios/support/scratch.ts';
import { putInPlace } from './files.ts';

const refusal = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};

it('replaces a file as soon as another program lets go of it', () => {
  const folder = scratchFolder({ draft: 'new', kept: 'old' });
  const rename = vi.fn(renameSync).mockImplementationOnce(refusal('EPERM')).mockImplementationOnce(refusal('EBUSY'));
  putInPlace(join(folder, 'draft'), join(folder, 'kept'), rename);
  expect(readFileSync(join(folder, 'kept'), 'utf8')).toBe('new');
});

it('does not wait for a full disk', () => {
  const rename = vi.fn(refusal('ENOSPC'));
  expect(() => putInPlace('draft', 'kept', rename)).toThrow('ENOSPC');
  expect(rename).toHaveBeenCalledOnce();
});

it('reads settings that Notepad saved, in the agent and in the filesystem server', () => {
  const folder = scratchFolder();
  const saved = `\ufeff{\r\n  "folders": [${JSON.stringify(folder)}]\r\n}`;
  const rootsFile = join(scratchFolder({ 'settings.json': saved }), 'settings.json');
  expect(openSettingsFile(rootsFile, (work) => work()).read().folders).toEqual([folder]);
  expect(currentRoots({ roots: [], writable: [], rootsFile })).toMatchObject([{ path: folder }]);
});
