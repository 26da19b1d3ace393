import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { beginImport, saveUpload } from './imports.ts';

const modified = new Date('2019-04-02T10:00:00Z');
const upload = (path, ...chunks) => ({ path, modified, content: chunks.map((chunk) => Buffer.from(chunk)) });

it('keeps two drops of one name apart', async () => {
  const imports = join(scratchFolder(), 'imports');
  const names = [(await beginImport(imports, 'CVs')).name, (await beginImport(imports, 'CVs')).name];
  expect(names).toEqual(['CVs', 'CVs 2']);
});

it('keeps a file’s folders, accents and date', async () => {
  const imports = scratchFolder();
  await saveUpload(imports, upload('CVs/März/Łukasz 100%.txt', 'Regis', 'tered nurse'));
  const file = join(imports, 'CVs', 'März', 'Łukasz 100%.txt');
  expect(readFileSync(file, 'utf8')).toBe('Registered nurse');
  expect(statSync(file).mtime).toEqual(modified);
});

it.each(['../history.db', 'CVs/../../history.db', '/history.db', 'CVs/.. /x', 'CVs/'])('refuses %s', async (path) => {
  const workspace = scratchFolder();
  await expect(saveUpload(join(workspace, 'imports'), upload(path, 'x'))).rejects.toThrow('cannot be the name');
  expect(readdirSync(workspace)).toEqual([]);
});

it.each([
  ['..\\..\\cv.txt', '.._.._cv.txt'],
  ['C:cv.txt', 'C_cv.txt'],
  ['nul.txt', '_nul.txt'],
])('saves %s as %s on every system', async (name, saved) => {
  const imports = scratchFolder();
  await saveUpload(imports, upload(name, 'x'));
  expect(readdirSync(imports)).toEqual([saved]);
});

it('never replaces a file', async () => {
  const imports = scratchFolder({ 'cv.txt': 'first' });
  await expect(saveUpload(imports, upload('cv.txt', 'second'))).rejects.toThrow('already copied');
  expect(readFileSync(join(imports, 'cv.txt'), 'utf8')).toBe('first');
});

it('leaves nothing of a file that is too large', async () => {
  const imports = scratchFolder();
  await expect(saveUpload(imports, upload('cv.txt', '1234', '5678'), 6)).rejects.toThrow('too large');
  expect(readdirSync(imports)).toEqual([]);
});
