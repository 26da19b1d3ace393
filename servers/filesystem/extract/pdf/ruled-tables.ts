/** A PDF has no tables, only words and the rules drawn between them. */

import { isListItem } from '../../../../common/document.ts';
import { addRun, type Line } from '../layout/line.ts';
import { rowLines, type TableCell } from '../layout/table.ts';
import { type Cell, onSameLine } from './cells.ts';
import { linesOf } from './lines.ts';
import type { Box } from './words.ts';

/** What four rules enclose. */
interface Frame extends Box {
  cells: Cell[];
}

/** In points: how far a rule may fall short of where it is meant to reach. */
const SLACK = 2;
/** In points: the padding of a cell's two sides, a space, and the error in guessing a word's width. */
const UNUSABLE_WIDTH = 18;
/** In points. Two taller cells side by side lay out the page. */
const TALLEST_CELLS = 300;
/** In ems. A longer step down starts a paragraph. */
const LONGEST_LINE_STEP = 1.9;

/** `2010-` or `Board/`, after which a line may break where there is no space. */
const OPEN_END = /\S[-/]$/;
/** A few small letters or digits that are no word of their own. */
const REST_OF_WORD = /^(?!(?:of|in|at|to|and|for|the|no|pvt|ltd|co|sec)\b)(?:[a-z]{1,3}|\d\d?)\b/;

function frameAround({ start, end, baseline, size }: Cell, rules: Box[]): Box | null {
  const [x, y] = [(start + end) / 2, baseline + size / 3];
  const frame = { left: -Infinity, right: Infinity, top: Infinity, bottom: -Infinity };
  for (const { left, right, top, bottom } of rules) {
    if (y > top || y < bottom || right - left > top - bottom) continue;
    if (right < x) frame.left = Math.max(frame.left, left);
    else frame.right = Math.min(frame.right, right);
  }
  if (frame.left > start + SLACK || frame.right < end - SLACK || frame.right - frame.left === Infinity) return null;
  // A border meets the frame's side, which an underlining does not.
  for (const { left, right, top, bottom } of rules) {
    if (left > frame.left + SLACK || right < frame.left + 3 * SLACK) continue;
    if (bottom > y) frame.top = Math.min(frame.top, top);
    else frame.bottom = Math.max(frame.bottom, bottom);
  }
  return frame;
}

/** Frames that stand side by side, and are not the columns of a whole page. */
function isRow(frames: Frame[]): boolean {
  const height = ({ cells }: Frame): number => (cells[0]?.baseline ?? 0) - (cells.at(-1)?.baseline ?? 0);
  const isApart = ({ left }: Frame, at: number): boolean => left > (frames[at - 1]?.right ?? -Infinity) - 2 * SLACK;
  return (
    frames.length > 1 && frames.every(isApart) && frames.filter((frame) => height(frame) > TALLEST_CELLS).length < 2
  );
}

/** The frames under each rule, from the top of the page down. */
function rowsAmong(cells: Cell[], rules: Box[]): Frame[][] {
  const rows: Frame[][] = [];
  const isNear = (a: number, b: number): boolean => a === b || Math.abs(a - b) < SLACK;
  for (const cell of cells) {
    const box = frameAround(cell, rules);
    if (!box) continue;
    const row = rows.find(([first]) => first && isNear(first.top, box.top));
    const frame = row?.find(({ left }) => isNear(left, box.left));
    if (frame) frame.cells.push(cell);
    else if (row) row.push({ ...box, cells: [cell] });
    else rows.push([{ ...box, cells: [cell] }]);
  }
  const ordered = rows.map((row) => row.sort((a, b) => a.left - b.left));
  return ordered.filter(isRow).sort(([a], [b]) => (b?.top ?? 0) - (a?.top ?? 0));
}

/** Whether a line goes on from the one above, at whose end its first word found no room. */
function wraps(above: Cell, cell: Cell, width: number): boolean {
  const firstWord = ((cell.end - cell.start) * cell.text.search(/ |$/)) / cell.text.length;
  const isNext = above.baseline - cell.baseline < LONGEST_LINE_STEP * cell.size;
  const isAlike = above.runs.at(-1)?.isBold === cell.runs[0]?.isBold;
  return isNext && isAlike && !isListItem(cell.text) && above.end - above.start + firstWord + UNUSABLE_WIDTH > width;
}

/** A word too long for its column is cut anywhere: `Certificat` and `e`. */
function isCut(above: Cell, cell: Cell, width: number): boolean {
  const isFull = !above.text.includes(' ') && above.end - above.start + UNUSABLE_WIDTH + above.size / 2 > width;
  return isFull && REST_OF_WORD.test(cell.text) && /\d$/.test(above.text) === /^\d/.test(cell.text);
}

function joined(first: Cell, next: Cell, space: string): Cell {
  const runs = first.runs.map((run) => ({ ...run }));
  for (const [at, run] of next.runs.entries()) addRun(runs, at === 0 ? space + run.text : run.text, run);
  return { ...first, runs, text: first.text + space + next.text };
}

/** Each paragraph of a frame as one line, as a Word file has it. */
function tableCellOf({ cells, left, right }: Frame): TableCell {
  const printed: Cell[] = [];
  for (const cell of cells) {
    const last = printed.at(-1);
    if (last && onSameLine(last, cell)) printed.splice(-1, 1, { ...joined(last, cell, ' '), end: cell.end });
    else printed.push(cell);
  }
  const paragraphs: Cell[] = [];
  for (const [at, cell] of printed.entries()) {
    const [above, paragraph] = [printed[at - 1], paragraphs.at(-1)];
    if (!above || !paragraph || !wraps(above, cell, right - left)) {
      paragraphs.push(cell);
      continue;
    }
    const isOneWord = OPEN_END.test(above.text) || isCut(above, cell, right - left);
    paragraphs.splice(-1, 1, joined(paragraph, cell, isOneWord ? '' : ' '));
  }
  return { left, lines: paragraphs.flatMap((paragraph): Line[] => linesOf([paragraph])) };
}

function cellOfRow(row: Frame[]): Cell[] {
  const [highest] = row.flatMap(({ cells }) => cells).sort((a, b) => b.baseline - a.baseline);
  const bounds = { start: row[0]?.left ?? 0, end: row.at(-1)?.right ?? 0 };
  return highest ? [{ ...highest, ...bounds, row: rowLines(row.map(tableCellOf)) }] : [];
}

/** The cells of a page, with one for each row of a ruled table in the place of that row's words. */
export function withTableRows(cells: Cell[], rules: Box[]): Cell[] {
  const rows = rowsAmong(cells, rules);
  const rowOf = new Map(rows.flatMap((row) => row.flatMap((frame) => frame.cells.map((cell) => [cell, row]))));
  const waiting = new Set(rows);
  return cells.flatMap((cell) => {
    const row = rowOf.get(cell);
    if (!row) return [cell];
    if (!waiting.has(row)) return [];
    // A table may be drawn column by column, and a row above this one may have nothing in the first.
    const due = rows.slice(0, rows.indexOf(row) + 1).filter((other) => other.at(-1)?.right === row.at(-1)?.right);
    return due.filter((other) => waiting.delete(other)).flatMap(cellOfRow);
  });
}
