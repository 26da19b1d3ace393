/** Finds the table in a sheet, and whether it is clear what its columns hold. */
import { createHash } from 'node:crypto';
import type { ChosenColumns, Field, TablePreview } from '../../../common/columns.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { shortened } from '../../../common/text.ts';
import { groupOf, guessFields, hasDoubtfulTitles, isEmail } from './headings.ts';
import { type Sheet, TOP_ROWS } from './sheets.ts';

export interface Table extends Omit<TablePreview, 'rows'> {
  /** `number` is the one that a spreadsheet shows. */
  rows: { number: number; cells: string[] }[];
}

const NAMES: Field[] = ['name', 'first_name', 'last_name'];
/** Products and rooms have names too. */
const ONLY_OF_PEOPLE: Field[] = ['first_name', 'last_name', 'email', 'phone', 'title', 'skills', 'resume', 'education'];
const TO_RANK_BY: Field[] = ['title', 'skills', 'summary', 'experience', 'resume'];

const MOST_TITLE_ROWS = 10;
const PREVIEW = { rows: 5, characters: 120 };

const filled = (cells: string[]): number => cells.filter(Boolean).length;

/** The row with most known headings, or else the first that is nearly as full as any. A title or a note has fewer. */
function firstRowOf(rows: string[][]): number {
  const top = rows.slice(0, TOP_ROWS);
  const known = top.map((row) => (row.some(isEmail) ? 0 : row.filter(groupOf).length));
  if (Math.max(...known) > 1) return known.indexOf(Math.max(...known));
  const fullest = Math.max(...top.map(filled));
  return top.findIndex((row) => filled(row) > fullest * 0.7);
}

export function listsPeople(fields: Table['fields']): boolean {
  return [NAMES, ONLY_OF_PEOPLE].every((wanted) => wanted.some((field) => fields.includes(field)));
}

/** Nobody can be named, or all that they could be ranked by is under headings that mean nothing to us. */
function isUnclear({ headings, rows, fields }: Pick<Table, 'headings' | 'rows' | 'fields'>): boolean {
  const isUnknown = (heading: string, column: number): boolean =>
    !fields[column] && !groupOf(heading) && rows.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
  return !listsPeople(fields) || (!TO_RANK_BY.some((field) => fields.includes(field)) && headings.some(isUnknown));
}

/** Null for a sheet that has no table. */
export function tableOf({ name, rows: all }: Sheet, chosen: ChosenColumns): Table | null {
  const at = firstRowOf(all);
  const first = all[at] ?? [];
  if (filled(first) < 2) return null;
  const hasHeadings = !first.some(isEmail);
  const headings = hasHeadings ? first : first.map(() => '');
  const rows = all
    .map((cells, index) => ({ number: index + 1, cells }))
    .slice(hasHeadings ? at + 1 : at)
    // Long reports repeat their headings on each page.
    .filter(({ cells }) => filled(cells) > 0 && cells.join() !== headings.join());
  const layout = createHash('sha256').update(JSON.stringify(first)).digest('hex').slice(0, 16);
  const said = chosen[layout];
  const cells = rows.map((row) => row.cells);
  const table = { layout, sheet: name, headings, rows, fields: said ?? guessFields(headings, cells) };
  // A resume that was typed into a spreadsheet ends in a table of referees.
  const isAfterthought = all.slice(0, at).filter(filled).length > Math.max(MOST_TITLE_ROWS, rows.length);
  return { ...table, unclear: !said && (isAfterthought || isUnclear(table) || hasDoubtfulTitles(headings, cells)) };
}

export function previewOf({ rows: all, ...table }: Table, holding?: string[]): TablePreview {
  const sought = holding?.map(wordsOf).filter((words) => words.length > 0);
  const isSought = (words: string[]): boolean => !!sought?.some((each) => each.every((word) => words.includes(word)));
  const rows = sought ? all.filter(({ cells }) => isSought(wordsOf(cells.join(' ')))) : all;
  const shown = (cells: string[]): string[] =>
    table.headings.map((_, column) => shortened(cells[column] ?? '', PREVIEW.characters));
  return {
    ...table,
    headings: shown(table.headings),
    rows: rows.slice(0, PREVIEW.rows).map(({ cells }) => shown(cells)),
  };
}
