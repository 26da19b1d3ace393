import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entryPath } from '../../common/package.ts';
import { fixture } from '../../test-scenarios/support/documents.ts';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { createDocuments } from './documents.ts';
import { limitsFrom } from './limits.ts';
import { createPool } from './pool/pool.ts';

function opened(content) {
  const pool = createPool(entryPath('file-reader'), 1);
  onTestFinished(() => pool.close());
  const path = join(scratchFolder({ cv: content }), 'cv');
  return { path, extractions: vi.spyOn(pool, 'read'), documents: createDocuments(pool, limitsFrom({})) };
}

test.each([
  ['a plain file', 'files/UPPERCASE.PDF', { ocr: false }, {}],
  ['a scan', 'formats/ward-sister.png', { ocr: true }, {}],
  ['a protected file', 'files/user-password.pdf', { password: 'open-example' }, { password: 'open-example' }],
])('the next page of %s is not extracted again', async (_, name, first, next) => {
  const { path, extractions, documents } = opened(fixture(name));
  expect(await documents.read(path, first)).toEqual(await documents.read(path, next));
  expect(extractions).toHaveBeenCalledOnce();
});

test('a file opened with its password stays closed to a call without it', async () => {
  const { path, documents } = opened(fixture('files/user-password.pdf'));
  await documents.read(path, { password: 'open-example' });
  await expect(documents.read(path, {})).rejects.toMatchObject({ code: 'ENCRYPTED' });
});

test('a changed file is read again', async () => {
  const { path, documents } = opened('Ann');
  await documents.read(path, {});
  appendFileSync(path, ' Lee');
  expect((await documents.read(path, {})).text).toBe('Ann Lee');
});
