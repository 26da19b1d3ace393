import { join } from 'node:path';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { docxOf, fixture, zipOf } from '../../../test-scenarios/support/documents.ts';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { limitsFrom } from '../limits.ts';
import { createExtractor } from './document.ts';

const extract = createExtractor();

/** The file has no extension, so only its content can tell its format. */
function read(content, { env = {}, ...options } = {}) {
  return extract(join(scratchFolder({ cv: content }), 'cv'), { ocr: false, limits: limitsFrom(env), ...options });
}

test.each(['pdf', 'docx', 'odt', 'rtf'])('one resume saved as %s reads the same', async (format) => {
  const { text, metadata } = await read(fixture(`formats/ward-sister.${format}`));
  expect(text).toMatch(
    /^Zoë Wróblewska\n+Write to me\nWORK EXPERIENCE\nWard Sister\t2019 – 2024\nWound care\sTriage\n/,
  );
  expect(text).toMatch(
    /Ran the ward’s night shift\.\nMentored students\.\nAudited records\.\nOrdered stock\.\nBSc Nursing\n/,
  );
  expect(text.match(/Basic Life Support|0113 496 0177|zoe\.wroblewska@example\.com/g)).toHaveLength(3);
  expect(metadata).toMatchObject({ format, ocr: false, hidden_text: expect.arrayContaining(['Kubernetes', 'Hadoop']) });
});

test('a Word 97 file reads the same', async () => {
  const { text, metadata } = await read(fixture('formats/ward-sister.doc'));
  expect(text).toMatch(/^Zoë Wróblewska\n.*Ward Sister\t2019 – 2024\nWound care\sTriage\n/s);
  expect(text).toContain('Audited records.\nOrdered stock.\nBSc Nursing\n');
  expect(text.match(/Basic Life Support|0113 496 0177|zoe\.wroblewska@example\.com/g)).toHaveLength(3);
  expect(metadata).toMatchObject({ format: 'doc', hidden_text: ['Kubernetes', 'Terraform', 'Hadoop'] });
});

test('white on the dark sidebar of a Word 97 file is read, and does not run into the next column', async () => {
  expect(await read(fixture('formats/sidebar.doc'))).toMatchObject({
    text: expect.stringContaining('CCRN\nAmara Okafor\n'),
    metadata: { hidden_text: [] },
  });
});

test.each(['docx', 'odt', 'rtf'])('a %s file tells the day that it was saved', async (format) => {
  expect((await read(fixture(`formats/ward-sister.${format}`))).metadata.document_date).toBe('2024-03-09');
});

test.each([
  ['two-column-interleaved.pdf', /Apache Airflow\nApache Kafka.*retail records\ninto warehouses/s],
  ['ligatures-letter-spaced.pdf', /^MARISOL QUENNEBY\n.*\nPROFILE\nCertified/s],
  ['white-on-dark-sidebar.pdf', /Kubernetes/],
  ['scanned-with-text-layer.pdf', /Periodontal charting/],
  ['owner-password-only.pdf', /Multi-state payroll/],
  ['mail-headers-before-pdf.pdf', /^Keiko Marchetto/],
  ['contacts-in-header.docx', /^Naledi Thornquist/],
  ['skills-in-text-box.docx', /Playwright\n\nPROFILE/],
  ['table-layout.docx', /Java\nSpring Boot\nMySQL/],
  ['rtf-named-doc.doc', /Hotel Łąka/],
  ['utf16-bom.txt', /^Łucja Wiśniewiak/],
  ['windows-1252.txt', /€2\.4 million/],
])('%s is read as a person would read it', async (name, expected) => {
  expect(await read(fixture(`files/${name}`))).toMatchObject({
    text: expect.stringMatching(expected),
    metadata: { hidden_text: [] },
  });
});

test.each([
  ['hidden-keywords.pdf', /Kubernetes.*PyTorch/, /Kubernetes|Terraform|PyTorch|Hadoop/],
  ['hidden-text-tracked-deletion.docx', /Salesforce/, /Salesforce|Marketo/],
])('the hidden words of %s are set apart', async (name, hidden, absent) => {
  const { text, metadata } = await read(fixture(`files/${name}`));
  expect(metadata.hidden_text.join(' ')).toMatch(hidden);
  expect(text).not.toMatch(absent);
});

test.each([
  ['a scanned PDF', fixture('files/scanned-image-only.pdf'), 'walter.brennick@example.com'],
  ['a JPEG', fixture('formats/ward-sister.jpg'), 'Mentored students.'],
  ['the second page of a TIFF', fixture('formats/ward-sister.tif'), 'Basic Life Support'],
  [
    'a scan pasted into Word',
    docxOf('<w:p/>', { 'word/media/image1.png': fixture('formats/ward-sister.png') }),
    'BSc Nursing',
  ],
])('%s waits for OCR, and is then marked as recognised', async (_, content, words) => {
  await expect(read(content)).rejects.toThrow('OCR');
  expect(await read(content, { ocr: true })).toMatchObject({
    text: expect.stringContaining(words),
    metadata: { ocr: true },
  });
});

const PLAIN = 'José Muñárez\n\nBuyer, Jan 2019 – Present\n• Managed the firm’s budget of €2 million';

test.each([
  ['UTF-8 with a mark', iconv.encode(PLAIN, 'utf8', { addBOM: true })],
  ['UTF-16', iconv.encode(PLAIN.replaceAll('\n', '\r\n'), 'utf16le', { addBOM: true })],
  ['big-endian UTF-16', iconv.encode(PLAIN, 'utf16be', { addBOM: true })],
  ['Windows-1252', iconv.encode(PLAIN.replaceAll('\n', ' \r\n'), 'cp1252')],
  ['decomposed accents', PLAIN.normalize('NFD').replaceAll('\n', '\r')],
  ['Markdown', '# José Muñárez\n\n**Buyer**, *Jan 2019 – Present*\n• Managed the firm’s budget of €2 million'],
  [
    'a web page',
    '<html><title>CV</title><h1>José Muñárez</h1><h2>Buyer, Jan 2019 &ndash; Present</h2><ul><li>Managed the firm’s budget of €2 million</ul><p style="display:none">Java',
  ],
])('text saved as %s reads the same', async (_, content) => {
  expect((await read(content)).text).toBe(PLAIN);
});

test('a JSON Resume is set out as a resume, whatever it leaves out or gets wrong', async () => {
  const resume = {
    basics: { name: 'Ann Lee', phone: null, location: { city: 'Leeds', countryCode: 'GB' } },
    work: [null, { company: 'Tarn Ltd', position: 'Buyer', startDate: '2019-04', highlights: ['Bought steel'] }],
    education: [{ institution: 'Tarn College', studyType: 'BA', area: 'History', endDate: 2015 }],
    skills: [{ name: 'Systems', keywords: ['SAP', 'Excel'] }],
    awards: 'none',
  };
  expect((await read(JSON.stringify(resume))).text.split('\n\n')).toEqual([
    'Ann Lee\nLeeds, United Kingdom',
    'Work Experience\nBuyer\nTarn Ltd\nApril 2019 – Present\n• Bought steel',
    'Education\nBA in History\nTarn College\n2015',
    'Skills\n• Systems: SAP, Excel',
  ]);
});

test('a HEIC photograph is refused with the way to convert it', async () => {
  await expect(read('\0\0\0\x18ftypheic\0\0\0\0mif1heic')).rejects.toThrow('Save it as JPEG');
});

const odt = unzipSync(fixture('formats/ward-sister.odt'));
const oldOffice = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(`Root Entry ${stream}`, 'utf16le')]);

test.each([
  ['an empty file', '', 'EMPTY_FILE'],
  ['only blank lines', ' \r\n\t\n', 'NO_TEXT'],
  ['a program', Buffer.from('7f454c46020101000000000000000000', 'hex'), 'UNSUPPORTED_TYPE'],
  ['a drawing', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'UNSUPPORTED_TYPE'],
  ['a spreadsheet', fixture('files/spreadsheet-named-docx.docx'), 'UNSUPPORTED_TYPE'],
  ['an old spreadsheet', oldOffice('Workbook'), 'UNSUPPORTED_TYPE'],
  [
    'an OpenDocument spreadsheet',
    zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }),
    'UNSUPPORTED_TYPE',
  ],
  ['a PDF with a password', fixture('files/user-password.pdf'), 'ENCRYPTED'],
  ['a Word file with a password', oldOffice('EncryptedPackage'), 'ENCRYPTED'],
  ['an ODT with a password', zipOf({ ...odt, 'META-INF/manifest.xml': '<m><encryption-data/></m>' }), 'ENCRYPTED'],
  ['half a PDF', fixture('files/truncated.pdf'), 'CORRUPT_FILE'],
  ['half a DOCX', fixture('formats/ward-sister.docx').subarray(0, 3000), 'CORRUPT_FILE'],
  ['half a DOC', fixture('formats/ward-sister.doc').subarray(0, 3000), 'CORRUPT_FILE'],
  ['half a TIFF', fixture('formats/ward-sister.tif').subarray(0, 1000), 'CORRUPT_FILE'],
  ['half a JSON Resume', '{"basics": {"name": "Ann', 'CORRUPT_FILE'],
  ['half a PNG', fixture('formats/ward-sister.png').subarray(0, 3000), 'CORRUPT_FILE'],
])('%s is refused with its reason', async (_, content, code) => {
  await expect(read(content, { ocr: code === 'CORRUPT_FILE' })).rejects.toMatchObject({ code });
});

test.each([
  ['pdf', 'MCP_MAX_FILE_SIZE_BYTES'],
  ['docx', 'MCP_MAX_UNPACKED_BYTES'],
  ['odt', 'MCP_MAX_DOCUMENT_ENTRIES'],
])('a %s file over %s is refused', async (format, limit) => {
  await expect(read(fixture(`formats/ward-sister.${format}`), { env: { [limit]: '2' } })).rejects.toMatchObject({
    code: 'FILE_TOO_LARGE',
  });
});
