import { type Cell, onSameLine } from './cells.ts';

/** A stretch of the page with a clear gutter down it. */
interface Band {
  left: Cell[];
  right: Cell[];
}

const FEWEST_LINES = 5;
/** A table's rows share their baselines. Columns that flow apart have at least this share of lines that do not. */
const UNALIGNED_SHARE = 0.4;
/** An honest order has a header or footer out of turn, and no more. */
const FEWEST_OUT_OF_TURN = 3;
/** The line above another is sought among so many cells, and within so many ems. */
const NEIGHBOURS = 20;
const FARTHEST_NEIGHBOUR = 5;
const LONGEST_LINE_STEP = 1.7;

/** `Skills`, `WORK EXPERIENCE` or `Contact details:`. */
const HEADING =
  /^(?:\p{L}+ ){0,2}(?:contact|details|profile|summary|objective|about me|experience|employment|history|education|skills|languages|certifications|licen[sc]es|projects|interests|references|awards|tools)(?: (?:&|and) \p{L}+)?:?$/iu;
/** `Mar 2021` or `Present`. */
const DATE = /\b(?:19|20)\d\d\b|\bpresent\b/i;

function shareOf(cells: Cell[], test: (cell: Cell) => boolean): number {
  return cells.filter(test).length / cells.length;
}

/** Dates or headings in a margin belong to the lines beside them, and are no column. */
function isMargin(cells: Cell[]): boolean {
  return shareOf(cells, ({ text }) => DATE.test(text) || HEADING.test(text)) >= 0.45;
}

function flowsApart({ left, right }: Band): boolean {
  if (isMargin(left) || isMargin(right)) return false;
  if ([left, right].every((side) => side.some(({ text }) => HEADING.test(text)))) return true;
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  if (fewer.length < 2 * FEWEST_LINES) return false;
  return (
    shareOf(fewer, (cell) => !more.some((other) => Math.abs(other.baseline - cell.baseline) < 1)) >= UNALIGNED_SHARE
  );
}

/** Whether the page draws a line of one side, then a line of the other, and so on. */
function isInterleaved(cells: Cell[], band: Band): boolean {
  const [left, right] = [new Set(band.left), new Set(band.right)];
  const sides = cells.filter((cell) => left.has(cell) || right.has(cell)).map((cell) => left.has(cell));
  const crossings = sides.filter((side, at) => at > 0 && side !== sides[at - 1]).length;
  return crossings >= Math.max(FEWEST_LINES, 0.8 * Math.min(left.size, right.size));
}

function bandsAlong(gutter: number, downwards: Cell[]): Band[] {
  let band: Band = { left: [], right: [] };
  const bands = [band];
  for (const cell of downwards) {
    if (cell.end <= gutter) band.left.push(cell);
    else if (cell.start >= gutter) band.right.push(cell);
    else {
      band = { left: [], right: [] };
      bands.push(band);
    }
  }
  return bands.filter(({ left, right }) => Math.min(left.length, right.length) >= FEWEST_LINES);
}

/** A gutter can only run just before a place where several lines start. */
function guttersOf(cells: Cell[]): number[] {
  const starts = new Map<number, number>();
  for (const { start } of cells) starts.set(Math.round(start), (starts.get(Math.round(start)) ?? 0) + 1);
  return [...starts].filter(([, count]) => count >= 3).map(([start]) => start - 2);
}

function largestType(cells: Cell[]): number {
  return cells.reduce((largest, { size }) => Math.max(largest, size), 0);
}

function overlaps(a: Cell, b: Cell): boolean {
  return a.start < b.end && b.start < a.end;
}

function byPlace(a: Cell, b: Cell): number {
  return onSameLine(a, b) ? a.start - b.start : b.baseline - a.baseline;
}

/** Browsers may draw all the headings first, and design tools draw boxes in the order in which they were made. */
function isShuffled(cells: Cell[], downwards: Cell[]): boolean {
  const drawn = new Map(cells.map((cell, order) => [cell, order]));
  const early = downwards.filter((cell, at) => {
    const above = downwards.slice(Math.max(0, at - NEIGHBOURS), at).findLast((other) => overlaps(other, cell));
    const isClose = above !== undefined && above.baseline - cell.baseline < FARTHEST_NEIGHBOUR * cell.size;
    return isClose && !onSameLine(above, cell) && (drawn.get(above) ?? 0) > (drawn.get(cell) ?? 0);
  });
  return early.length >= FEWEST_OUT_OF_TURN;
}

/** From the top of the page down, but keeping together the lines of a paragraph that were drawn together. */
function byParagraph(cells: Cell[]): Cell[] {
  const paragraphs: [Cell, ...Cell[]][] = [];
  cells.forEach((cell, at) => {
    const previous = cells[at - 1];
    const step = previous && overlaps(previous, cell) ? (previous.baseline - cell.baseline) / cell.size : 0;
    if (step > 0 && step < LONGEST_LINE_STEP) paragraphs.at(-1)?.push(cell);
    else paragraphs.push([cell]);
  });
  return paragraphs.sort(([a], [b]) => byPlace(a, b)).flat();
}

/** A page's own order is right far more often than geometry is, so it is changed only where it is plainly wrong. */
export function inReadingOrder(cells: Cell[], knownShuffled = false): Cell[] {
  const downwards = cells.toSorted(byPlace);
  const shuffled = knownShuffled || isShuffled(cells, downwards);
  const band = guttersOf(cells)
    .flatMap((gutter) => bandsAlong(gutter, downwards))
    .sort((a, b) => b.left.length + b.right.length - a.left.length - a.right.length)
    .find((candidate) => (shuffled || isInterleaved(cells, candidate)) && flowsApart(candidate));
  if (!band) return shuffled ? byParagraph(cells) : cells;

  const top = downwards.findIndex((cell) => cell === band.left[0] || cell === band.right[0]);
  // The name is in the largest type, and its column is read first.
  const columns =
    largestType(band.right) > 1.3 * largestType(band.left) ? [band.right, band.left] : [band.left, band.right];
  const parts = [downwards.slice(0, top), ...columns, downwards.slice(top + band.left.length + band.right.length)];
  return parts
    .map((part) => new Set(part))
    .flatMap((part) =>
      inReadingOrder(
        cells.filter((cell) => part.has(cell)),
        shuffled,
      ),
    );
}
