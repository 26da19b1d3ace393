import { expect, test } from 'vitest';
import { fixture, pdfOf } from '../../../../test-scenarios/support/documents.ts';
import { limitsFrom } from '../../limits.ts';
import { NeedsOcr } from '../failures.ts';
import { createPdfReader } from './pdf.ts';

const readPdf = await createPdfReader();
const read = async (bytes, options = {}) => readPdf(await bytes, { ocr: false, limits: limitsFrom({}), ...options });
const put = (pdf, text, x, y, options = {}) => pdf.text(text, x, y, { lineBreak: false, ...options });
const SCAN = fixture('formats/ward-sister.jpg');

function inkless(pdf, text, x, y) {
  put(pdf.addContent('3 Tr'), text, x, y).addContent('0 Tr');
}

test.each([
  ['white on white', (pdf) => put(pdf.fillColor('white'), 'Java Scala', 72, 200)],
  ['nearly white', (pdf) => put(pdf.fillColor('#f6f6f6'), 'Java Scala', 72, 200)],
  ['transparent', (pdf) => put(pdf.fillOpacity(0), 'Java Scala', 72, 200)],
  ['microscopic', (pdf) => put(pdf.fontSize(1), 'Java Scala', 72, 200)],
  ['scaled to nothing', (pdf) => put(pdf.scale(0.1), 'Java Scala', 720, 2000)],
  ['off the page', (pdf) => put(pdf, 'Java Scala', 900, 200)],
  ['navy on navy', (pdf) => put(pdf.rect(0, 150, 300, 100).fill('navy'), 'Java Scala', 72, 200)],
  ['painted over', (pdf) => put(pdf, 'Java Scala', 72, 200).rect(60, 190, 200, 30).fill('white')],
  ['inkless', (pdf) => inkless(pdf, 'Java Scala', 72, 200)],
  [
    'white, straight after a visible word',
    (pdf) => put(pdf.fillColor('white'), 'Java Scala', 72 + pdf.widthOfString('Ward Sister'), 72),
  ],
])('text that is %s is hidden', async (_, draw) => {
  expect(await read(pdfOf((pdf) => draw(put(pdf, 'Ward Sister', 72, 72))))).toMatchObject({
    text: 'Ward Sister',
    hidden: ['Java Scala'],
  });
});

test.each([
  ['white on a dark band', (pdf) => pdf.rect(0, 0, 300, 300).fill('navy').fillColor('white')],
  ['white on a pale band', (pdf) => pdf.rect(0, 0, 300, 300).fill('#a8d0e6').fillColor('white')],
  [
    'white on a gradient',
    (pdf) =>
      pdf
        .rect(0, 0, 300, 300)
        .fill(pdf.linearGradient(0, 0, 300, 0).stop(0, 'teal').stop(1, 'navy'))
        .fillColor('white'),
  ],
  ['light grey', (pdf) => pdf.fillColor('#bbbbbb')],
  ['small print', (pdf) => pdf.fontSize(5)],
  ['on its side', (pdf) => pdf.rotate(90, { origin: [72, 72] })],
])('text that is %s is read', async (_, prepare) => {
  expect(await read(pdfOf((pdf) => put(prepare(pdf), 'Wound care, I.V. | triage', 72, 72)))).toMatchObject({
    text: 'Wound care, I.V. | triage',
    hidden: [],
  });
});

const drawRows = (rows, columns) => (pdf) => {
  for (const [row, cells] of rows.entries())
    for (const [column, text] of cells.entries()) put(pdf, text, columns[column], 72 + 13 * row);
};

test('a sidebar on the right, drawn line by line with the main column, is read after it', async () => {
  const main = ['Experience', 'Ward Sister', 'Ran the night', 'shift for a ward', 'of thirty beds', 'in Leeds.'];
  const side = ['Skills', 'Triage', 'Audit', 'Wound care', 'Phlebotomy', 'Mentoring'];
  const { text } = await read(
    pdfOf(
      drawRows(
        main.map((line, at) => [line, side[at]]),
        [72, 400],
      ),
    ),
  );
  expect(text).toBe(`${main.join('\n')}\n\n${side.join('\n')}`);
});

test.each([
  ['dates in the margin', (n) => [`201${n} - 201${n + 1}`, `Nurse on ward ${n}`]],
  ['dates on the right', (n) => [`Nurse on ward ${n}`, `Jan 201${n}`]],
  ['labels and values', (n) => [`Language ${n}`, 'Fluent']],
])('rows of %s stay rows', async (_, rowOf) => {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7].map(rowOf);
  expect((await read(pdfOf(drawRows(rows, [72, 300])))).text).toBe(rows.map((row) => row.join('\t')).join('\n'));
});

test('headings that were drawn before everything else go back above their sections', async () => {
  const lines = ['Ann Lee', 'Profile', 'A calm nurse', 'Experience', 'Ward Sister', 'Education', 'BSc Nursing'];
  const { text } = await read(
    pdfOf((pdf) => {
      for (const at of [1, 3, 5, 0, 2, 4, 6]) put(pdf, lines[at], 72, 72 + 20 * at);
    }),
  );
  expect(text.split(/\n+/)).toEqual(lines);
});

test.each([
  ['drawn bullets', (pdf) => pdf.list(['Triage', 'Audit'], { bulletRadius: 1.6 }), '• Triage\n• Audit'],
  ['paragraph gaps', (pdf) => pdf.text('One\nTwo\nThree').moveDown().text('Four'), 'One\nTwo\nThree\n\nFour'],
  ['letter-spacing', (pdf) => pdf.text('WORK HISTORY', { characterSpacing: 4 }), 'WORK HISTORY'],
  ['letters typed apart', (pdf) => pdf.text('A N N   L E E'), 'ANN LEE'],
  [
    "LaTeX's accents",
    (pdf) => pdf.text('Dr').addContent('BT /F1 10 Tf 1 0 0 -1 90 79 Tm [(Jos\\264) 444 (e)] TJ ET'),
    'Dr José',
  ],
  ['a broken word', (pdf) => pdf.text('Ward manage-\nment and audit'), 'Ward management\nand audit'],
  ['a broken compound', (pdf) => pdf.text('Led cross-\nfunctional teams'), 'Led cross-functional\nteams'],
  [
    "a browser's stamps",
    (pdf) => put(put(pdf.text('Ann Lee\n12/26/26, 4:45 AM'), 'file:///cv.html', 72, 700), '1/1', 500, 700),
    'Ann Lee',
  ],
  [
    'running headers',
    (pdf) => pdf.text('Ann Lee\nRan the\nPage 1 of 2').addPage().text('Ann Lee\nward\n2'),
    'Ann Lee\nRan the\nward',
  ],
])('%s', async (_, draw, text) => {
  expect((await read(pdfOf(draw))).text).toBe(text);
});

test('the answers typed into a form are read beside their questions', async () => {
  const form = pdfOf((pdf) => {
    put(put(pdf.font('Helvetica').initForm(), 'Name:', 72, 72), 'Present post:', 72, 100);
    pdf.formText('name', 180, 69, 200, 14, { value: 'Ann Lee', fontSize: 10 });
    pdf.formText('post', 180, 97, 200, 14, { value: 'Ward Sister', fontSize: 10 });
  });
  expect((await read(form)).text).toMatch(/^Name:\tAnn Lee\n+Present post:\tWard Sister$/);
});

test('a password opens its PDF, and a wrong one is called wrong', async () => {
  const pdf = await pdfOf((page) => page.text('Ward Sister'), { userPassword: 'sésame', pdfVersion: '1.7ext3' });
  await expect(read(pdf, { password: 'other' })).rejects.toThrow('That password');
  expect((await read(pdf, { password: 'sésame' })).text).toBe('Ward Sister');
});

test('a PDF that lost its end is still read', async () => {
  const pdf = await pdfOf((page) => page.text('Ward Sister'));
  expect((await read(pdf.subarray(0, pdf.indexOf('startxref')))).text).toContain('Ward Sister');
});

test('too many pages are refused', async () => {
  const limits = limitsFrom({ MCP_MAX_PAGES: '1' });
  await expect(
    read(
      pdfOf((pdf) => pdf.addPage()),
      { limits },
    ),
  ).rejects.toMatchObject({ code: 'FILE_TOO_LARGE' });
});

test.each([
  [
    "a typed letter, then a scan with its scanner's stamp,",
    (pdf) => put(pdf.text('Dear Ms Lee').addPage().image(SCAN, 0, 0, { width: 600 }), 'Scanned by phone', 72, 700),
    /^Dear Ms Lee\n.*Audited records/s,
  ],
  [
    'a photograph that is half in shadow',
    (pdf) => {
      const shadow = pdf.linearGradient(0, 0, 450, 0).stop(0, 'black', 0).stop(1, 'black', 0.7);
      pdf.image(SCAN, 0, 0, { width: 600 }).rect(0, 0, 612, 792).fill(shadow);
    },
    /Ward Sister\t2019/,
  ],
  [
    'a page on its side',
    (pdf) => pdf.rotate(90, { origin: [300, 300] }).image(SCAN, 0, 0, { width: 600 }),
    /Audited records/,
  ],
])('%s goes to OCR', async (_, draw, expected) => {
  const pdf = await pdfOf(draw);
  await expect(read(pdf)).rejects.toThrow(NeedsOcr);
  expect((await read(pdf, { ocr: true })).text).toMatch(expected);
});
