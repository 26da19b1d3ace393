import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { docxOf, zipOf } from '../../test-scenarios/support/documents.ts';
import { emlOf, mboxOf, msgOf } from '../../test-scenarios/support/inbox.ts';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { unpack } from './archive.ts';
import { contentsOf } from './contents.ts';
import { destinationAt } from './destination.ts';
import { limitsFrom } from './limits.ts';
import { factsOf } from './original.ts';
import { sandboxOf } from './sandbox.ts';

function exported(archive, env = {}) {
  const base = scratchFolder({ 'export.zip': archive });
  const folder = join(base, 'imports', 'export');
  const sandbox = sandboxOf([{ alias: 'imports', path: join(base, 'imports'), writable: true }]);
  async function run() {
    const surroundings = {
      limits: limitsFrom(env),
      signal: new AbortController().signal,
      columns: {},
      open: contentsOf,
    };
    const { files, skipped } = await unpack(
      join(base, 'export.zip'),
      destinationAt(sandbox.allow(folder, 'write'), sandbox),
      surroundings,
    );
    return {
      files: files.map((file) => relative(folder, file).replaceAll('\\', '/')),
      skipped: skipped.map(({ entry, error_code }) => [entry, error_code]),
    };
  }
  return { base, folder, run };
}

test.each([
  ['folders are kept', { 'nurses/': '', 'nurses/Zoë.txt': 'Zoë' }, ['nurses/Zoë.txt']],
  ['Windows separators are folders', { 'nurses\\a.txt': 'Ann' }, ['nurses/a.txt']],
  ['litter is left out', { './a.txt': 'Ann', '__MACOSX/._a.txt': 'x', '.DS_Store': 'x' }, ['a.txt']],
  ['names that differ only in case both survive', { 'cv.txt': 'Ann', 'CV.txt': 'Bo' }, ['cv.txt', 'CV (2).txt']],
  ['names that Windows forbids are mended', { 'who?.txt': 'Ann', 'con.txt': 'Bo' }, ['who_.txt', 'con_.txt']],
  ['an archive inside becomes a folder', { 'ann.zip': zipOf({ 'cv.txt': 'Ann' }) }, ['ann.zip/cv.txt']],
  ['a Word file inside stays whole', { 'cv.docx': docxOf('') }, ['cv.docx']],
])('%s, and unpacking again gives the same', async (_, entries, files) => {
  const { run } = exported(zipOf(entries));
  expect(await run()).toEqual({ files, skipped: [] });
  expect(await run()).toEqual({ files, skipped: [] });
});

test.each(['../out.txt', 'a/../../../out.txt', '/out.txt', 'C:/out.txt'])(
  'the entry %j lands nowhere',
  async (name) => {
    const { base, run } = exported(zipOf({ [name]: 'x', 'a.txt': 'Ann' }));
    expect(await run()).toEqual({ files: ['a.txt'], skipped: [[name, 'INVALID_PATH']] });
    expect(readdirSync(base, { recursive: true }).filter((path) => path.includes('out'))).toEqual([]);
  },
);

test('a link already in the destination is not followed out of it', async () => {
  const { base, folder, run } = exported(zipOf({ 'link/a.txt': 'Ann' }));
  mkdirSync(folder, { recursive: true });
  symlinkSync(base, join(folder, 'link'), 'junction');
  expect((await run()).skipped).toEqual([['link/a.txt', 'PERMISSION_DENIED']]);
  expect(existsSync(join(base, 'a.txt'))).toBe(false);
});

test.each([
  ['is larger than it says', (zip, header) => zip.writeUInt32LE(5, header + 24), 'CORRUPT_FILE'],
  ['has a password', (zip, header) => zip.writeUInt16LE(1, header + 8), 'ENCRYPTED'],
  ['is too large', (zip, header) => zip.writeUInt32LE(30_000_000, header + 24), 'FILE_TOO_LARGE'],
])('an entry that %s is skipped alone', async (_, spoil, code) => {
  const zip = zipOf({ 'bad.txt': 'x'.repeat(100_000), 'a.txt': 'Ann' });
  spoil(zip, zip.indexOf('PK\x01\x02'));
  const { folder, run } = exported(zip);
  expect(await run()).toEqual({ files: ['a.txt'], skipped: [['bad.txt', code]] });
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('Ann');
});

test.each(['MCP_MAX_ARCHIVE_SIZE_BYTES', 'MCP_MAX_ARCHIVE_UNPACKED_BYTES', 'MCP_MAX_ARCHIVE_ENTRIES'])(
  'an archive over %s is refused before anything is written',
  async (limit) => {
    const { folder, run } = exported(zipOf({ 'a.txt': 'A', 'b.txt': 'Bo' }), { [limit]: '1' });
    await expect(run()).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
    expect(existsSync(folder)).toBe(false);
  },
);

test.each([
  ['half an archive', zipOf({ 'a.txt': 'Ann' }).subarray(0, 60), 'CORRUPT_FILE'],
  ['a text file', 'Ann Lee', 'UNSUPPORTED_TYPE'],
  ['an empty file', '', 'UNSUPPORTED_TYPE'],
])('%s cannot be unpacked', async (_, content, code) => {
  await expect(exported(content).run()).rejects.toMatchObject({ code });
});

test('an archive may be larger than a resume may', async () => {
  const path = join(exported(zipOf({ 'a.txt': 'Ann' })).base, 'export.zip');
  const facts = await factsOf(path, limitsFrom({ MCP_MAX_FILE_SIZE_BYTES: '10' }));
  expect(facts).toEqual({ ...(await factsOf(path, limitsFrom({}))), format: 'zip' });
});

const FROM = 'Ana Ruiz <ana@example.com>';

test('the names in mail and lists lead nowhere else, and none is passed over as litter', async () => {
  const attachments = {
    '../../out.txt': 'Ann',
    '~$cv.txt': 'Bo',
    [`${'é'.repeat(300)}.txt`]: 'Cy',
    'list.csv': 'Name,Skills\n../../Di,TIG',
  };
  const { files, skipped } = await exported(msgOf({ from: '../Ana <ana@example.com>', attachments })).run();
  expect({ files, skipped }).toEqual({
    files: ['.._.._out.txt', '_~$cv.txt_', `${'é'.repeat(55)}.txt`, 'list.csv/.._.._Di.txt', 'Message from .._Ana.txt'],
    skipped: [],
  });
});

test('a message or an attachment over its limit costs only itself', async () => {
  const withFile = (size) => emlOf({ from: FROM, attachments: { 'cv.txt': 'x'.repeat(size) } });
  const mailbox = mboxOf(await Promise.all([9_000, 2_000, 10].map(withFile)));
  expect(await exported(mailbox, { MCP_MAX_MAIL_SIZE_BYTES: '5000', MCP_MAX_FILE_SIZE_BYTES: '1000' }).run()).toEqual({
    files: ['Message 2/Message from Ana Ruiz.txt', 'Message 3/cv.txt', 'Message 3/Message from Ana Ruiz.txt'],
    skipped: [
      ['Message 1', 'FILE_TOO_LARGE'],
      ['Message 2/cv.txt', 'FILE_TOO_LARGE'],
    ],
  });
  const { folder, run } = exported(mailbox, { MCP_MAX_ARCHIVE_ENTRIES: '2' });
  await expect(run()).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
  expect(existsSync(folder)).toBe(false);
});

test('half an Outlook message is damaged', async () => {
  const whole = msgOf({ from: FROM, attachments: { 'cv.txt': 'x'.repeat(9_000) } });
  await expect(exported(whole.subarray(0, whole.length / 2)).run()).rejects.toMatchObject({ code: 'CORRUPT_FILE' });
});
