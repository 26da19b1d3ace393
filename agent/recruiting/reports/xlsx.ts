import writeExcelFile, { type Cell, type CellObject, type SheetData } from 'write-excel-file/node';
import type { Sheet } from './sheet.ts';
import {
  DECISION_SUPPORT,
  describeAccount,
  describeMethod,
  filesLeftOut,
  PRIORITY_WORDS,
  STATUS_WORDS,
  VERDICT_WORDS,
} from './wording.ts';

/** Excel refuses a workbook with a longer cell. */
const LONGEST_CELL = 32_767;

/** Room for a criterion's wording on four lines. */
const HEADING_HEIGHT = 62;

const [GREEN, AMBER, RED] = ['#DFF3E4', '#FFF3D6', '#FBE3E1'];
const FILLS = new Map([
  [VERDICT_WORDS.go, GREEN],
  [VERDICT_WORDS.maybe, AMBER],
  [STATUS_WORDS.met, GREEN],
  [STATUS_WORDS.partial, AMBER],
  [STATUS_WORDS.contradicted, RED],
]);

function headingCell(value: string): CellObject {
  return { value, fontWeight: 'bold', backgroundColor: '#EEF0F6', wrap: true, alignVertical: 'center' };
}

/** Text is stored as text, so that nothing runs as a formula. */
function cellOf(value: string | number | null): Cell {
  if (typeof value === 'number') return { value, type: Number, align: 'center' };
  return value
    ? { value: value.slice(0, LONGEST_CELL), type: String, format: '@', backgroundColor: FILLS.get(value) }
    : null;
}

function aboutRows(sheet: Sheet): SheetData {
  const { job, asOf, embeddings, files, criteria } = sheet;
  const facts = [
    ['Job', [job.title, job.company].filter(Boolean).join(', ')],
    ['As of', asOf],
    ['Method', describeMethod(embeddings)],
    ['Files', describeAccount(files)],
    ['Note', DECISION_SUPPORT],
    ...criteria.map(({ priority, text }) => [PRIORITY_WORDS[priority], text]),
    ...filesLeftOut(sheet).map((line) => ['Left out', line]),
  ];
  return facts.map(([label = '', value = '']) => [headingCell(label), { value, type: String, wrap: true }]);
}

export function renderXlsx(sheet: Sheet): Promise<Buffer> {
  const { columns } = sheet;
  const rows = sheet.rows.map((row) => row.map(cellOf));
  return writeExcelFile(
    [
      {
        sheet: 'Ranking',
        data: [columns.map(({ heading }) => ({ ...headingCell(heading), height: HEADING_HEIGHT })), ...rows],
        columns: columns.map(({ width }) => ({ width })),
        stickyRowsCount: 1,
        stickyColumnsCount: 2,
        orientation: 'landscape',
      },
      { sheet: 'About', data: aboutRows(sheet), columns: [{ width: 16 }, { width: 100 }] },
    ],
    { fontFamily: 'Calibri', fontSize: 11 },
  ).toBuffer();
}
