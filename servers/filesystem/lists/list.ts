/** The people in a list of applicants, from an applicant-tracking system, a job board or a recruiter's own hand. */
import type { ChosenColumns, TablePreview } from '../../../common/columns.ts';
import { UserError } from '../../../common/errors.ts';
import type { RowOrigin, Transcript } from '../../../common/origin.ts';
import { FEEDBACK_MARKS, IS_FEEDBACK_SHEET, IS_OWN_EXPORT } from '../contract.ts';
import { type Limits, tooManyEntries } from '../limits.ts';
import { daysIn } from '../written-days.ts';
import { isEmail } from './headings.ts';
import { addressesIn, cellsOf, nameIn, transcriptOf } from './row.ts';
import { type Sheet, sheetOfCsv, sheetsOfXlsx, TOP_ROWS } from './sheets.ts';
import { listsPeople, previewOf, type Table, tableOf } from './table.ts';

export interface ListOptions {
  columns: ChosenColumns;
  /** Narrows the rows that are shown. */
  holding?: string[] | undefined;
  limits: Limits;
}

export interface List {
  tables: TablePreview[];
  people: Transcript<RowOrigin>[];
  /** The rows that give nobody, each with the reason. */
  faults: { row: string; message: string }[];
}

/** Every ranking that Plainsift exports has these. */
const OWN_HEADINGS = ['Rank', 'Score', 'Verdict', 'Must-haves met'];
/** "Total: 42", or "Exported on 1 Dec 2026", under the last person. */
const FOOTER = /^(?:grand )?totals?\b|^(?:exported|generated|printed|page|confidential|copyright|end of)\b|^\d|:/i;

function refuseOurOwn(sheets: Sheet[]): void {
  const top = sheets.flatMap(({ name, rows }) => [[name ?? ''], ...rows.slice(0, TOP_ROWS)]);
  if (top.some((row) => Object.values(FEEDBACK_MARKS).some((mark) => row.includes(mark))))
    throw new UserError('UNSUPPORTED_TYPE', IS_FEEDBACK_SHEET);
  if (top.some((row) => OWN_HEADINGS.every((heading) => row.includes(heading))))
    throw new UserError('UNSUPPORTED_TYPE', IS_OWN_EXPORT);
}

/** Beside a sheet of applicants there may be one of totals or of instructions, which is not worth a question. */
function tablesOf(sheets: Sheet[], chosen: ChosenColumns): Table[] {
  const tables = sheets.flatMap((sheet) => tableOf(sheet, chosen) ?? []).filter(({ rows }) => rows.length > 0);
  const ofPeople = tables.filter(
    ({ unclear, fields, rows }) => !unclear || listsPeople(fields) || rows.some(({ cells }) => cells.some(isEmail)),
  );
  return ofPeople.length > 0 ? ofPeople : tables;
}

function readTable({ sheet, rows, fields }: Table, list: List): void {
  const last = fields.length - 1;
  const entries = rows.map(({ number, cells }) => {
    const beyond = cells.slice(last + 1).filter(Boolean);
    // Whoever types a list of skills at the end of a line leaves out the quotation marks.
    const isList = fields[last] === 'skills' && beyond.length > 0;
    const row = isList ? cells.with(last, [cells[last], ...beyond].join(', ')) : cells;
    return { number, row, cells: cellsOf(fields, row), isShifted: beyond.length > 0 && !isList };
  });
  const days = daysIn(entries.map(({ cells }) => cells('date')[0] ?? ''));
  for (const [index, { number, row, cells, isShifted }] of entries.entries()) {
    const fault = (message: string): number =>
      list.faults.push({ row: `${sheet ? `${sheet}, row` : 'Row'} ${number}`, message });
    const [name, hasAddress] = [nameIn(cells), addressesIn(cells).length > 0];
    const [firstCell = '', ...others] = row.filter(Boolean);
    if (!hasAddress && FOOTER.test(firstCell) && !others.some((cell) => /\p{L}/u.test(cell))) continue;
    if (isShifted)
      fault(
        'This row has more cells than there are headings. Put quotation marks around a cell that holds the separator.',
      );
    else if (!/\p{L}/u.test(name) && !hasAddress)
      fault('This row has no name and no e-mail address. Add one to the list.');
    else list.people.push(transcriptOf(cells, days[index] ?? null));
  }
}

/** Two rows of one list that have a key in common may be namesakes, so it tells nothing. */
function withoutSharedKeys(people: List['people']): List['people'] {
  const holders = new Map<string, Set<string>>();
  for (const { origin, text } of people)
    for (const key of origin.keys) holders.set(key, (holders.get(key) ?? new Set<string>()).add(text));
  const isOwn = (key: string): boolean => holders.get(key)?.size === 1;
  return people.map(({ origin, text }) => ({ origin: { ...origin, keys: origin.keys.filter(isOwn) }, text }));
}

/** While a table is unclear, there is nobody. */
export async function openList(
  bytes: Buffer,
  format: 'csv' | 'xlsx',
  { columns, holding, limits }: ListOptions,
): Promise<List> {
  const sheets = format === 'csv' ? [sheetOfCsv(bytes)] : await sheetsOfXlsx(bytes, limits);
  refuseOurOwn(sheets);
  const tables = tablesOf(sheets, columns);
  if (tables.length === 0) {
    throw new UserError(
      'UNSUPPORTED_TYPE',
      'This spreadsheet lists nobody. A list needs headings, and a row for each person.',
    );
  }
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > limits.archiveEntries)
    throw tooManyEntries(limits.archiveEntries, 'rows');
  const list: List = { tables: tables.map((table) => previewOf(table, holding)), people: [], faults: [] };
  if (tables.some(({ unclear }) => unclear)) return list;
  for (const table of tables) if (table.fields.some(Boolean)) readTable(table, list);
  return { ...list, people: withoutSharedKeys(list.people) };
}
