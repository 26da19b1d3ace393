import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { endlessPdf, fixture, pdfOf, zipOf } from '../../test-scenarios/support/documents.ts';
import { connect } from '../../test-scenarios/support/mcp.ts';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { filesystemContract } from './contract.ts';

const onWindows = process.platform === 'win32';

async function serve(files = {}, env = {}) {
  const inRoot = Object.entries({ 'a.txt': 'Ann Lee\nKnows C++ and\nwound care', ...files });
  const base = scratchFolder({
    ...Object.fromEntries(inRoot.map(([name, content]) => [`My CVs/${name}`, content])),
    'My CVs-old/b.txt': 'private',
  });
  const [root, outside, out, settings] = ['My CVs', 'My CVs-old', 'out', 'settings.json'].map((name) =>
    join(base, name),
  );
  const server = await connect('filesystem-server', ['--root', root, '--writable', out, '--roots-file', settings], env);
  const codeOf = async (tool, input) => (await server.call(tool, input)).error_code;
  return { ...server, codeOf, base, root, outside, out, settings };
}

describe('the sandbox', () => {
  test('refuses every way out, through every path argument of every tool', async () => {
    const { call, root, outside, out } = await serve({ 'a.zip': zipOf({ 'b.txt': 'x' }) });
    await call('write_file', { filepath: join(out, 'a.txt'), content: 'x' });
    for (const folder of [root, out]) {
      symlinkSync(outside, join(folder, 'door'), 'junction');
      symlinkSync(join(outside, 'unmade'), join(folder, 'dangling'), 'junction');
    }
    const ways = [root, out].flatMap((folder) => [
      `${folder}/../My CVs-old/b.txt`,
      `${folder}/door/b.txt`,
      `${folder}/dangling`,
    ]);
    const valid = { filepath: join(root, 'a.zip'), destination: out, keyword: 'p', content: 'x', operation: 'read' };

    for (const [tool, { input }] of Object.entries(filesystemContract)) {
      const pathArguments = Object.keys(input.shape).filter((name) => /path|directory|destination/.test(name));
      expect(pathArguments.length === 0, tool).toBe(tool === 'read_sheets');
      for (const argument of pathArguments) {
        for (const path of [...ways, outside, join(outside, 'missing'), '../My CVs-old/b.txt', 'a\0.txt']) {
          const reply = await call(tool, { ...valid, [argument]: argument === 'filepaths' ? [path] : path });
          const code = path.includes('\0') ? 'INVALID_PATH' : 'PERMISSION_DENIED';
          expect((reply.results?.[0] ?? reply).error_code, `${tool} ${argument} ${path}`).toBe(code);
        }
      }
    }
    expect(readdirSync(outside)).toEqual(['b.txt']);
    expect(readFileSync(join(outside, 'b.txt'), 'utf8')).toBe('private');
  });

  test('never changes an original', async () => {
    const { codeOf, root } = await serve({ 'a.zip': zipOf({ 'b.txt': 'x' }) });
    const filepath = join(root, 'a.zip');
    expect(await codeOf('write_file', { filepath, content: 'x' })).toBe('PERMISSION_DENIED');
    expect(await codeOf('delete_file', { filepath })).toBe('PERMISSION_DENIED');
    expect(await codeOf('unpack_archive', { filepath, destination: root })).toBe('PERMISSION_DENIED');
  });

  test('follows the roots file from the very next call', async () => {
    const { codeOf, base, outside, settings } = await serve();
    const unplugged = join(base, 'drive');
    async function codesWith(folders) {
      writeFileSync(`${settings}.new`, JSON.stringify({ theme: 'dark', folders }));
      renameSync(`${settings}.new`, settings);
      return [
        await codeOf('list_files', { directory: outside }),
        await codeOf('watch_directory', { directory: unplugged }),
      ];
    }
    expect(await codesWith([outside, unplugged])).toEqual([undefined, 'NOT_FOUND']);
    expect(await codesWith([])).toEqual(['PERMISSION_DENIED', 'PERMISSION_DENIED']);
  });

  test.skipIf(onWindows)('opens no pipe, which would wait for ever', async () => {
    const { codeOf, root } = await serve();
    execFileSync('mkfifo', [join(root, 'pipe')]);
    for (const tool of ['read_file', 'read_bytes'])
      expect(await codeOf(tool, { filepath: 'pipe' })).toBe('INVALID_PATH');
  });
});

test('a long text comes in pages that add up to the whole', async () => {
  const text = 'Ann 😀 Lee, ward sister';
  const { call, codeOf } = await serve({ 'long.txt': text }, { MCP_CONTENT_CHAR_LIMIT: '5' });
  const pages = [await call('read_file', { filepath: 'long.txt' })];
  while (pages.at(-1).next_offset)
    pages.push(await call('read_file', { filepath: 'long.txt', offset: pages.at(-1).next_offset }));
  expect(pages[0].content).toBe('Ann 😀');
  expect(pages.map((page) => page.content).join('')).toBe(text);
  expect(await codeOf('read_file', { filepath: 'long.txt', offset: 999 })).toBe('INVALID_ARGUMENT');
});

test('a listing is paged, leaves out litter, and accounts for links that lead outside', async () => {
  const litter = { '~$a.docx': 'x', '.DS_Store': 'x', 'Thumbs.db': 'x', '.git/config': 'x', 'b.pdf.crdownload': 'x' };
  const { call, root, outside } = await serve(
    { 'B.PDF': 'x', 'old/c.pdf': 'x', 'd.exe': 'x', ...litter },
    { MCP_LIST_MAX_FILES: '3' },
  );
  symlinkSync(outside, join(root, 'door'), 'junction');
  symlinkSync(root, join(root, 'loop'), 'junction');
  const names = ({ files }) => files.map((file) => basename(file.path));
  const first = await call('list_files', { directory: root, recursive: true });
  const second = await call('list_files', { directory: root, recursive: true, cursor: first.next_cursor });
  expect([names(first), names(second), second.next_cursor]).toEqual([
    ['B.PDF', 'a.txt', 'd.exe'],
    ['c.pdf'],
    undefined,
  ]);
  expect([...first.unreadable, ...second.unreadable]).toEqual([join(root, 'door')]);
  expect(names(await call('list_files', { directory: '.', extension: 'pdf' }))).toEqual(['B.PDF']);
});

test('a name that begins with a dot is listed unless a program made it, and a file in iCloud says so', async () => {
  const names = ['.NET developers/b.txt', '.NET/c.txt', '.d.pdf', '.e.pdf.icloud'];
  const litter = ['._a b.pdf', '.~lock.a b.odt#', '.netrc', '.Trashes/f.pdf'];
  const { call, root } = await serve(Object.fromEntries([...names, ...litter].map((name) => [name, 'x'])));
  const { files } = await call('list_files', { directory: root, recursive: true });
  expect(files.map(({ path }) => path)).toEqual([...names, 'a.txt'].map((name) => join(root, name)));
  expect((await call('read_file', { filepath: '.e.pdf.icloud' })).error).toContain('Download Now');
});

test('a path with its accents typed another way is the same file, and its layout comes when asked for', async () => {
  const { call } = await serve({ ['Zoë/résumé.txt'.normalize('NFD')]: 'Nurse\t2019' });
  expect(await call('read_file', { filepath: 'Zoë/résumé.txt' })).not.toHaveProperty('layout');
  expect(await call('read_file', { filepath: 'Zoë/résumé.txt', layout: true })).toMatchObject({
    content: 'Nurse\t2019',
    layout: 'i0,48',
  });
});

test('hidden text is set apart in a damaged PDF and in a Word 97 file', async () => {
  const pdf = await pdfOf((page) => {
    page.text('Ward Sister').rect(0, 300, 300, 50).fill('navy').fillColor('white').text('Triage', 72, 320);
    page.text('White', 72, 100).fillColor('black').text('Covered', 72, 150).rect(60, 140, 200, 30).fill('white');
    page.fillColor('black').fontSize(1).text('Tiny', 72, 200).fontSize(10).text('Outside', -200, 220);
    page.addContent('3 Tr').text('Inkless', 72, 240).addContent('0 Tr').fillOpacity(0).text('Clear', 72, 260);
  });
  // It claims a second page, which PDFium refuses.
  const damaged = Buffer.from(pdf.toString('latin1').replace('/Count 1', '/Count 2'), 'latin1');
  const { call } = await serve({ 'a.pdf': damaged, 'a.doc': fixture('formats/ward-sister.doc') });
  const [fromPdf, fromDoc] = (await call('batch_process', { filepaths: ['a.pdf', 'a.doc'], operation: 'read' }))
    .results;
  expect(fromPdf.content).toBe('Ward Sister\n\nTriage');
  expect(fromPdf.metadata.hidden_text).toEqual(['White Covered Tiny Outside Inkless Clear']);
  expect(fromDoc.content).not.toMatch(/Kubernetes|Terraform|Hadoop/);
  expect(fromDoc.metadata.hidden_text).toEqual(['Kubernetes', 'Terraform', 'Hadoop']);
});

test('a keyword is plain text in any letter case, and may wrap over lines', async () => {
  const { call } = await serve({}, { MCP_SEARCH_MATCH_CAP: '2' });
  const search = async (keyword) => {
    const { matches, total } = await call('search_in_file', { filepath: 'a.txt', keyword });
    return [matches.map((match) => match.line), total];
  };
  expect(await search('c++')).toEqual([[2], 1]);
  expect(await search('AND  Wound')).toEqual([[2], 1]);
  expect(await search('.*')).toEqual([[], 0]);
  expect(await search('n')).toEqual([[1, 1], 5]);
});

test('in a batch each file fails alone, and scans are marked for OCR', async () => {
  const files = { 'empty.pdf': '', 'scan.png': fixture('formats/ward-sister.png'), 'a.zip': zipOf({ 'b.txt': 'x' }) };
  const { call, codeOf } = await serve(files, { MCP_BATCH_MAX_FILES: '5' });
  const filepaths = ['missing.pdf', 'a.txt', ...Object.keys(files)];
  const batch = async (operation) => (await call('batch_process', { filepaths, operation, keyword: 'ann' })).results;
  expect(await batch('read')).toMatchObject([
    { filepath: 'missing.pdf', error_code: 'NOT_FOUND' },
    { content: expect.stringContaining('Ann Lee') },
    { error_code: 'EMPTY_FILE' },
    { error_code: 'NO_TEXT', needs_ocr: true },
    { error_code: 'UNSUPPORTED_TYPE' },
  ]);
  expect((await batch('metadata')).map((result) => result.metadata?.format)).toEqual([
    undefined,
    'text',
    undefined,
    'png',
    'zip',
  ]);
  expect((await batch('search'))[1].total).toBe(1);
  expect(await codeOf('batch_process', { filepaths, operation: 'search' })).toBe('INVALID_ARGUMENT');
  expect(await codeOf('batch_process', { filepaths: [...filepaths, 'a.txt'], operation: 'read' })).toBe(
    'INVALID_ARGUMENT',
  );
  expect((await call('read_file', { filepath: 'scan.png' })).metadata.ocr).toBe(true);
});

test('a written file can be read back in ranges, and deleted twice', async () => {
  const { call, codeOf, out } = await serve();
  const bytes = Buffer.alloc(2_500_000, 'plainsift');
  expect(await codeOf('write_file', { filepath: out, content: 'x' })).toBe('INVALID_PATH');
  const { filepath } = await call('write_file', {
    filepath: 'd/r.bin',
    content: bytes.toString('base64'),
    encoding: 'base64',
  });
  expect(readdirSync(join(out, 'd'))).toEqual(['r.bin']);
  const first = await call('read_bytes', { filepath });
  const second = await call('read_bytes', { filepath, offset: first.next_offset });
  expect(Buffer.concat([first, second].map(({ base64 }) => Buffer.from(base64, 'base64'))).equals(bytes)).toBe(true);
  expect(await codeOf('write_file', { filepath, content: 'not base64!', encoding: 'base64' })).toBe('INVALID_ARGUMENT');
  expect([await call('delete_file', { filepath }), await call('delete_file', { filepath })]).toMatchObject([
    { deleted: true },
    { deleted: false },
  ]);
  expect(existsSync(filepath)).toBe(false);
});

test('resources lead from the roots to a nested file, and never outside', async () => {
  const { client } = await serve({ '2026/Zoë #1.txt': 'Zoë' });
  const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
  expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual([
    'roots://list',
    'files://my-cvs',
    'files://out',
  ]);
  const [{ alias }] = JSON.parse(await read('roots://list')).roots;
  const [{ uri }] = JSON.parse(await read(`files://${alias}`)).files;
  expect(await read(uri)).toBe('Zoë');
  await expect(read('file://my-cvs/%2e%2e/My%20CVs-old/b.txt')).rejects.toThrow('outside');
  await expect(read('file://my-cvs/missing.txt')).rejects.toMatchObject({
    code: -32602,
    data: { uri: 'file://my-cvs/missing.txt' },
  });
});

test('a file that hangs its reader costs that one file', async () => {
  const { call } = await serve(
    { 'hang.pdf': await endlessPdf() },
    { MCP_READ_TIMEOUT_SECONDS: '4', MCP_READER_PROCESSES: '1' },
  );
  const { results } = await call('batch_process', { filepaths: ['hang.pdf', 'a.txt'], operation: 'read' });
  expect(results).toMatchObject([{ error_code: 'TIMEOUT' }, { success: true }]);
});

test.skipIf(onWindows).each(['SIGTERM', 'SIGKILL'])(
  'a busy reader does not outlive a server ended by %s',
  async (signal) => {
    const { call, pid } = await serve({ 'hang.pdf': await endlessPdf() });
    const ps = (...args) => spawnSync('ps', args, { encoding: 'utf8' }).stdout;
    await call('read_file', { filepath: 'a.txt' });
    const [, reader] = new RegExp(`^ *(\\d+) +${pid}$`, 'm').exec(ps('-Ao', 'pid=,ppid='));
    const state = () => ps('-o', 'stat=', '-p', reader).trim();
    call('read_file', { filepath: 'hang.pdf' }).catch(() => undefined);
    await vi.waitFor(() => expect(ps('-o', 'time=', '-p', reader)).toMatch(/:0[1-9](\.\d+)?\s*$/), 30_000);
    process.kill(pid, signal);
    await vi.waitFor(() => expect(state()).toMatch(/^(Z.*)?$/), 10_000);
  },
);
