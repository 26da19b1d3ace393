import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf, withLayout, withText } from '../../../../common/layout.ts';
import { docxOf, fixture, pdfOf } from '../../../../test-scenarios/support/documents.ts';
import { limitsFrom } from '../../limits.ts';
import { readDocx } from '../docx/docx.ts';
import { readOdt } from '../odt.ts';
import { createPdfReader } from '../pdf/pdf.ts';
import { readRtf } from '../rtf/rtf.ts';
import { assemble } from './assemble.ts';

const OPTIONS = { ocr: false, limits: limitsFrom({}) };
const pdfReader = await createPdfReader();
const readPdf = async (draw) => pdfReader(await pdfOf(draw), OPTIONS);
const readWord = (body, parts) => readDocx(docxOf(body, parts), OPTIONS);

const put = (pdf, text, x, y) => pdf.text(text, x, y, { lineBreak: false });
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const cell = (lines) => `<w:tc>${lines.split('\n').map((line) => paragraph(run(line)))}</w:tc>`;
const table = (rows) =>
  `<w:tbl><w:tblGrid>${'<w:gridCol w:w="2400"/>'.repeat(3)}</w:tblGrid>${rows.map((row) => `<w:tr>${row.map(cell)}</w:tr>`)}</w:tbl>`;

const boldOf = ({ text, blocks }) => blocks.flatMap(({ bold }) => bold.map(({ start, end }) => text.slice(start, end)));
const indentsOf = ({ blocks }) => blocks.map(({ cells }) => cells.map(({ indent }) => indent));

test('a PDF and a Word file of one page give the same text and styles', async () => {
  const pdf = await readPdf((page) => {
    put(page.font('Helvetica-Bold').fontSize(22), 'Ann Lee', 72, 62);
    put(page.fontSize(11), 'Ward Sister', 72, 84);
    put(page.font('Helvetica'), 'at Tarn Hospital', 137, 84);
    put(put(page, '2019', 372, 84), '• Ran the night shift for thirty beds', 90, 97);
  });
  const word = await readWord(
    paragraph(run('Ann Lee', '<w:b/><w:sz w:val="44"/>')) +
      paragraph(
        `${run('Ward Sister', '<w:b/>')}${run(' at Tarn Hospital')}<w:r><w:tab/></w:r>${run('2019')}`,
        '<w:tabs><w:tab w:val="left" w:pos="6000"/></w:tabs>',
      ) +
      paragraph(
        run('Ran the night shift for thirty beds'),
        '<w:numPr><w:numId w:val="1"/></w:numPr><w:ind w:left="720" w:hanging="360"/>',
      ),
  );
  for (const document of [pdf, word]) {
    expect(document.text.split(/\n+/)).toEqual([
      'Ann Lee',
      'Ward Sister at Tarn Hospital\t2019',
      '• Ran the night shift for thirty beds',
    ]);
    expect(boldOf(document)).toEqual(['Ann Lee', 'Ward Sister']);
    expect(indentsOf(document)).toEqual([[0], [0, 300], [18]]);
    expect(document.blocks).toMatchObject([{ size: 2 }, { size: 1, isListItem: false }, { isListItem: true }]);
  }
});

const DEGREES = [
  ['Course', 'College', 'Year'],
  ['Bachelor of Science in Adult Nursing', 'Tarn College of Health and Social Care', '2012'],
  ['First aid', '', '2010'],
];

test('a table gives the same rows from a PDF, drawn column by column, as from Word', async () => {
  const pdf = await readPdf((page) => {
    for (const column of [0, 1, 2]) {
      for (const [row, cells] of DEGREES.entries()) {
        const [x, y] = [72 + 120 * column, 200 + 45 * row];
        page
          .rect(x, y, 120, 45)
          .stroke()
          .text(cells[column], x + 5, y + 5, { width: 110 });
      }
    }
  });
  for (const document of [pdf, await readWord(table(DEGREES))]) {
    expect(document.text).toBe(DEGREES.map((row) => row.filter(Boolean).join('\t')).join('\n'));
    expect(indentsOf(document).at(-1)).toEqual([0, expect.closeTo(240, -1)]);
    expect(document.blocks.every(({ isInTable }) => isInTable)).toBe(true);
  }
});

test.each([
  [
    'keeps the lines of each cell together',
    ['Nurse\nTarn', 'Triage\nAudit'],
    'Nurse\nTarn\nTriage\nAudit',
    [0, 0, 120, 120],
  ],
  ['keeps its dates by its title', ['Nurse\nA\nB\nC', '2019'], 'Nurse\t2019\nA\nB\nC', [0, 120, 0, 0, 0]],
  ['of labels and values is read across', ['Name\nAge', 'Ann\n30'], 'Name\tAnn\nAge\t30', [0, 120, 0, 120]],
])('a tall row %s', async (_, row, text, indents) => {
  const document = await readWord(table([row]));
  expect([document.text, indentsOf(document).flat()]).toEqual([text, indents]);
});

test('a numbered list in Word shows its numbers, and typed spaces part cells', async () => {
  const level = '<w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>';
  const lists = `<w:abstractNum w:abstractNumId="0">${level}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  const item = (text) => paragraph(run(text), '<w:numPr><w:numId w:val="1"/></w:numPr>');
  const { text } = await readWord(item('Tarn Ltd        2019') + item('Role     :      Buyer'), {
    'word/numbering.xml': `<w:numbering>${lists}</w:numbering>`,
  });
  expect(text).toBe('1. Tarn Ltd\t2019\n2. Role\t: Buyer');
});

const column = (pdf, lines, x, step = 14) => lines.map((line, at) => line && put(pdf, line, x, 200 + step * at));

test.each([
  [
    'values that were drawn after all their labels',
    [
      ['Company', 'Designation', 'Duration'],
      ['Tarn Ltd', 'Buyer', 'Two years'],
    ],
    'Company\tTarn Ltd\nDesignation\tBuyer\nDuration\tTwo years',
  ],
  [
    'dates that were drawn after all their jobs',
    [
      ['Buyer', 'Bought steel', 'Clerk', 'Kept books'],
      ['2019 - 2021', '', '2015 - 2019'],
    ],
    'Buyer\t2019 - 2021\nBought steel\nClerk\t2015 - 2019\nKept books',
  ],
  [
    'two lists',
    [
      ['Triage', 'Audit', 'Rotas'],
      ['Leeds', 'York', 'Hull'],
    ],
    'Triage\nAudit\nRotas\n\nLeeds\nYork\nHull',
  ],
])('%s are read as a person would', async (_, columns, text) => {
  expect((await readPdf((pdf) => columns.map((lines, at) => column(pdf, lines, 72 + 250 * at)))).text).toBe(text);
});

test('a name in a box that was drawn last comes first, and a running footer comes last', async () => {
  const { text, blocks } = await readPdf((pdf) => {
    column(put(pdf, 'Resume, sheet 1', 72, 740), ['Buyer', 'Bought'], 72);
    column(put(put(pdf, 'Ann Lee', 72, 150).addPage(), 'Resume, sheet 2', 72, 740), ['steel'], 72);
  });
  expect(text.split(/\n+/)).toEqual(['Ann Lee', 'Buyer', 'Bought', 'steel', 'Resume, sheet 1']);
  expect(blocks.slice(-2)).toMatchObject([{ page: 1, area: 'body' }, { area: 'footer' }]);
});

test.each([
  ['docx', readDocx],
  ['odt', readOdt],
  ['rtf', readRtf],
])('a %s file tells its header and its table', async (format, read) => {
  const document = await read(fixture(`formats/ward-sister.${format}`), OPTIONS);
  const blockWith = (words) =>
    document.blocks.find(({ start, end }) => document.text.slice(start, end).includes(words));
  expect([blockWith('Zoë').area, blockWith('Triage').isInTable]).toEqual(['header', true]);
});

const runs = fc.array(
  fc.record({
    text: fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('•', ':', '2.', ' ', 'Nurse', 'ﬁre')),
    size: fc.integer({ min: 0, max: 30 }),
    isBold: fc.boolean(),
  }),
);
const line = fc.record({
  cells: fc.array(fc.record({ runs, indent: fc.integer({ min: -50, max: 500 }) }), { maxLength: 3 }),
  page: fc.nat(2),
  area: fc.constantFrom('body', 'header', 'footer', 'box'),
  isInTable: fc.boolean(),
});

test('any document comes back whole from its text and its layout', () => {
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const document = assemble(lines);
      expect(withLayout(document.text, layoutOf(document))).toEqual(document);
    }),
    { seed: 1 },
  );
});

test('a line added to a text leaves the other lines their styles', () => {
  const original = withLayout('Ann Lee\nBuyer\nSkills', 's2 b;;b');
  expect(boldOf(withText(original, 'Ann Lee\nBuyer\nCareer break\nSkills'))).toEqual(['Ann Lee', 'Skills']);
});
