/**
 * A page is drawn downwards, and jumps back up for another column or a floating box. Most such jumps should be read as
 * they are drawn. This undoes those that part what belongs together: labels and their values, jobs and their dates,
 * sections and their headings.
 */
import { isFieldLabel } from '../layout/fields.ts';
import { type Cell, onSameLine } from './cells.ts';

/** `Mar 2021 – Present` or `06/2019`, and little else. */
const DATES = /^(?=.{4,40}$).*\b(?:(?:19|20)\d\d|present|till date)\b/i;
/** `•` or `2.`, drawn apart from its item. */
const MARKER = /^(?:[^\p{L}\p{N}]|\d{1,2}[.)])$/u;

/** In points. Lines that merely pass each other in two columns are seldom as level as this. */
const LEVEL = 2.5;
const LEAST_PAIRED_SHARE = 0.4;
const LEAST_SHARE = 0.7;
/** A stretch of so few lines may be a wrapped cell of a table, which a date must not interrupt. */
const MOST_WRAPPED_LINES = 3;

function lowest(cells: Cell[]): number {
  return cells.reduce((low, { baseline }) => Math.min(low, baseline), Infinity);
}

function highest(cells: Cell[]): number {
  return cells.reduce((high, { baseline }) => Math.max(high, baseline), -Infinity);
}

function mostOf(cells: Cell[], test: (cell: Cell) => boolean): boolean {
  return cells.filter(test).length >= LEAST_SHARE * cells.length;
}

/** Those that are at the same height of the page as some of the others. */
function alongside(cells: Cell[], others: Cell[]): Cell[] {
  const [top, bottom] = [highest(others), lowest(others)];
  return cells.filter(({ baseline, size }) => baseline < top + size && baseline > bottom - size);
}

function isField(a: Cell, b: Cell): boolean {
  const [label, value] = a.start < b.start ? [a, b] : [b, a];
  const isMarked = isFieldLabel(label.text) || MARKER.test(label.text) || value.text.startsWith(':');
  return isMarked && Math.abs(a.baseline - b.baseline) < LEVEL;
}

function areFields(fewer: Cell[], more: Cell[]): boolean {
  const pairs = fewer.filter((cell) => more.some((other) => isField(cell, other)));
  return pairs.length >= Math.max(2, LEAST_PAIRED_SHARE * fewer.length);
}

function areDates(fewer: Cell[], more: Cell[]): boolean {
  const lines = new Set(more.map(({ baseline }) => Math.round(baseline)));
  const isBeside = (cell: Cell): boolean => more.some((other) => onSameLine(other, cell));
  const wraps = fewer.some(({ text }) => /(?:[-–]|\bto)$/i.test(text));
  return lines.size > MOST_WRAPPED_LINES && !wraps && mostOf(fewer, (cell) => DATES.test(cell.text) && isBeside(cell));
}

/** Whether they lie in the gaps that the others leave for them, and not in a column of their own. */
function fillGaps(fewer: Cell[], more: Cell[]): boolean {
  const [left, right] = [Math.min(...more.map(({ start }) => start)), Math.max(...more.map(({ end }) => end))];
  const isAlone = (cell: Cell): boolean => !more.some((other) => Math.abs(other.baseline - cell.baseline) < cell.size);
  return mostOf(fewer, (cell) => cell.start < right && cell.end > left && isAlone(cell));
}

function belongTogether(earlier: Cell[], later: Cell[]): boolean {
  const bySize = (a: Cell[], b: Cell[]): number => a.length - b.length;
  const [few = [], many = []] = [earlier, later].sort(bySize);
  if (fillGaps(few, many)) return true;
  const [fewer = [], more = []] = [alongside(earlier, later), alongside(later, earlier)].sort(bySize);
  return fewer.length > 0 && (areFields(fewer, more) || areDates(fewer, more) || areDates(few, many));
}

function comesBefore(a: Cell, b: Cell): boolean {
  return onSameLine(a, b) ? a.start < b.start : a.baseline > b.baseline;
}

/** Each keeps its own order. */
function merged(earlier: Cell[], later: Cell[]): Cell[] {
  let taken = 0;
  const cells = earlier.flatMap((cell) => {
    const from = taken;
    while (taken < later.length && comesBefore(later[taken] ?? cell, cell)) taken++;
    return [...later.slice(from, taken), cell];
  });
  return [...cells, ...later.slice(taken)];
}

function stretchesOf(cells: Cell[]): Cell[][] {
  const stretches: Cell[][] = [];
  cells.forEach((cell, at) => {
    const previous = cells[at - 1];
    if (previous && !comesBefore(cell, previous)) stretches.at(-1)?.push(cell);
    else stretches.push([cell]);
  });
  return stretches;
}

export function reunited(cells: Cell[]): Cell[] {
  return stretchesOf(cells).reduce((read, later) => {
    const top = highest(later);
    const from = read.findLastIndex(({ baseline, size }) => baseline > top + size / 2) + 1;
    const earlier = read.slice(from);
    const isParted = earlier.length > 0 && belongTogether(earlier, later);
    return [...read.slice(0, from), ...(isParted ? merged(earlier, later) : [...earlier, ...later])];
  }, []);
}
