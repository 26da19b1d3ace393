/** Finds the cells of an ad's lines, whether tabs, bars or runs of spaces part them. */
import { LETTER_WIDTH, type Span } from '../../../common/document.ts';
import { type Column, columnFinder, columnHeadedBy, isHeaderRow, type Placed } from './columns.ts';

export interface Cell extends Span, Placed {
  /** How many tabs or bars stand before it in its line. */
  place: number;
  /** By the table's header, where there is one. */
  column: Column | null;
}

export interface Row extends Span {
  /** Those that are not empty. */
  cells: Cell[];
  /** How many tabs or bars the line has. */
  partings: number;
  isHeader: boolean;
}

/** Words up to a tab, a bar or three spaces. */
const CELL = /[^\s|](?:[^\t| ]| {1,2}(?! ))*/g;
const PARTING = /[\t|]/g;
/** In characters. A longer line that stands alone is a paragraph below the table. */
const LONGEST_LONE_CELL = 160;

function rowAt(line: string, start: number): Row {
  const border = /^ *\|/.exec(line)?.[0].length ?? 0;
  let [place, read] = [0, border];
  const cells = [...line.matchAll(CELL)].map(({ 0: words, index }): Cell => {
    const text = words.trimEnd();
    place += line.slice(read, index).match(PARTING)?.length ?? 0;
    read = index;
    const span = { start: start + index, end: start + index + text.length };
    return { ...span, text, place, indent: index * LETTER_WIDTH, column: null };
  });
  const partings =
    (line.slice(border).match(PARTING)?.length ?? 0) - Number(border > 0 && line.trimEnd().endsWith('|'));
  return { start, end: start + line.length, cells, partings, isHeader: isHeaderRow(cells.map(({ text }) => text)) };
}

/** A table goes on over blank lines and labels, but ends with its last line of several cells and the lines that touch it. */
function bodyBelow(rows: Row[], at: number): Row[] {
  const body: Row[] = [];
  let [kept, loneLines] = [0, 0];
  for (const row of rows.slice(at + 1)) {
    const isParted = row.partings > 0 || row.cells.length > 1 || (row.cells[0]?.indent ?? 0) > 8 * LETTER_WIDTH;
    loneLines = isParted ? 0 : loneLines + row.cells.length;
    const isDetached = kept < body.length;
    if (row.isHeader || (!isParted && (row.end - row.start > LONGEST_LONE_CELL || (isDetached && loneLines > 2))))
      break;
    body.push(row);
    if (isParted) kept = body.length;
  }
  return body.slice(0, kept);
}

/** Copied from a word processor, a tall cell runs over several lines, and a line goes on in the column where the last ended. */
function placeByPartings(header: Row, body: Row[]): void {
  // The empty corner above the row labels is lost when a line is trimmed.
  const lost = header.cells[0]?.place === 0 && body.some(({ partings }) => partings > header.partings);
  const shift = Number(lost && columnHeadedBy(header.cells[0]?.text ?? '') === 'must');
  const last = header.partings + shift;
  let reached = last;
  for (const row of body) {
    const first = reached + row.partings > last ? 0 : reached;
    for (const cell of row.cells) {
      const head = header.cells.find(({ place }) => place + shift === first + cell.place);
      cell.column = columnHeadedBy(head?.text ?? '');
    }
    reached = first + row.partings;
  }
}

function placeByIndent(header: Row, body: Row[]): void {
  const cells = body.flatMap((row) => row.cells);
  const columnAt = columnFinder(header.cells, cells);
  for (const cell of cells) cell.column = columnHeadedBy(header.cells[columnAt(cell.indent)]?.text ?? '');
}

/** Every line of a text. Below the header of a person specification, the cells know their columns. */
export function rowsOf(text: string): Row[] {
  let start = 0;
  const rows = text.split('\n').map((line) => {
    const row = rowAt(line, start);
    start = row.end + 1;
    return row;
  });
  for (const [at, row] of rows.entries()) {
    const body = row.isHeader ? bodyBelow(rows, at) : [];
    row.isHeader = body.length > 0;
    if (row.isHeader) (row.partings > 0 ? placeByPartings : placeByIndent)(row, body);
  }
  return rows;
}
