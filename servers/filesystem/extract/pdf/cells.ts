import type { Box, Word } from './words.ts';

/** Words that follow one another on a line with no wide gap between them. */
export interface Cell {
  text: string;
  start: number;
  end: number;
  baseline: number;
  size: number;
}

/** Distances are in ems: multiples of the size of the type. */
const SAME_LINE = 0.6;
const CELL_GAP = 1.5;
const NARROWEST_CELL_GAP = 0.8;
/** A larger dot is an ornament, as on a timeline. */
const LARGEST_BULLET = 0.42;
/** Between spaced-out letters, a gap this much wider than the usual one parts two words. */
const WORD_GAP = 0.14;

/** A telephone or an envelope from an icon font. Word's bullets are private characters too, but from U+F06C. */
const ICON = /^[\ue000-\uf06b\uf100-\uf8ff\ufffd]$/;
const BULLET = /^[•·▪■●○◦➢➤►✓\uf06c-\uf0ff]$/;

export function onSameLine(a: Cell, b: Cell): boolean {
  return Math.abs(a.baseline - b.baseline) < SAME_LINE * Math.max(a.size, b.size);
}

/** Measured both ways, since Arabic and Hebrew run leftwards. Words on different lines have no gap. */
function gapBetween(previous: Word | undefined, word: Word | undefined): number | null {
  if (!previous || !word || !onSameLine(previous, word)) return null;
  return Math.max(word.start - previous.end, previous.start - word.end) / Math.max(previous.size, word.size);
}

/** Justified text has wide gaps too, but all alike. */
function endsCell(words: Word[], gaps: (number | null)[], at: number): boolean {
  const gap = gaps[at] ?? Number.POSITIVE_INFINITY;
  if (gap < NARROWEST_CELL_GAP) return false;
  if (isLetterSpaced(words.slice(Math.max(0, at - 2), at + 4))) return gap >= 2 * CELL_GAP;
  return gap >= CELL_GAP || gap > 2.5 * Math.min(gaps[at - 1] ?? gap, gaps[at + 1] ?? gap);
}

/** `S K I L L S`. Kerning can leave a pair together, as in `E D U C AT I O N`. */
function isLetterSpaced(words: Word[]): boolean {
  if (words.length < 4 || words.some(({ text }) => text.length > 3)) return false;
  return words.filter(({ text }) => /^\p{L}$/u.test(text)).length >= 0.6 * words.length;
}

function closedUp(words: Word[]): string {
  const gaps = words.slice(1).map((word, at) => (word.start - (words[at]?.end ?? 0)) / word.size);
  const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 1] ?? 0;
  return words.map(({ text }, at) => ((gaps[at - 1] ?? 0) > usual + WORD_GAP ? ` ${text}` : text)).join('');
}

function cellOf(words: Word[], first: Word): Cell {
  const cell = { text: '', start: first.start, end: first.end, baseline: first.baseline, size: first.size };
  for (const word of words) {
    cell.text += word === first || word.attached ? word.text : ` ${word.text}`;
    cell.start = Math.min(cell.start, word.start);
    cell.end = Math.max(cell.end, word.end);
    // The last of the largest words, so that neither a bullet nor a superscript sets the line.
    if (word.size >= cell.size) [cell.size, cell.baseline] = [word.size, word.baseline];
  }
  return isLetterSpaced(words) ? { ...cell, text: closedUp(words) } : cell;
}

export function cellsOf(allWords: Word[]): Cell[] {
  const words = allWords.filter(({ text }) => !ICON.test(text));
  const gaps = words.map((word, at) => gapBetween(word, words[at + 1]));
  const cells: Cell[] = [];
  let from = 0;
  words.forEach((word, at) => {
    const isBullet = at === from && gaps[at] !== null && BULLET.test(word.text);
    if (isBullet || !endsCell(words, gaps, at)) return;
    cells.push(cellOf(words.slice(from, at + 1), words[from] ?? word));
    from = at + 1;
  });
  return cells;
}

/** Browsers draw a list's bullets as shapes. Without them a new item could not be told from a wrapped line. */
export function withBullets(cells: Cell[], dots: Box[]): Cell[] {
  return cells.map((cell) => {
    const isBulleted = dots.some(({ right, top, bottom }) => {
      const [before, above] = [(cell.start - right) / cell.size, ((top + bottom) / 2 - cell.baseline) / cell.size];
      return (
        before > 0 && before < CELL_GAP && above > 0 && above < SAME_LINE && top - bottom < LARGEST_BULLET * cell.size
      );
    });
    return isBulleted && !BULLET.test(cell.text.charAt(0)) ? { ...cell, text: `• ${cell.text}` } : cell;
  });
}

/** A step down the page this much longer than the usual one between lines starts a paragraph. */
const PARAGRAPH_STEP = 1.3;
/** The usual step is believed only between these, in ems: a page of one-line paragraphs has no usual step. */
const TIGHTEST_STEP = 1.1;
const LOOSEST_STEP = 1.6;

/** Cells as lines of text, with a tab between those of one line and a blank line where the page leaves a gap. */
export function textOf(cells: Cell[]): string {
  const steps = cells.map((cell, at) => ((cells[at - 1] ?? cell).baseline - cell.baseline) / cell.size);
  const down = steps.filter((step) => step > SAME_LINE).sort((a, b) => a - b);
  const usual = Math.min(LOOSEST_STEP, Math.max(TIGHTEST_STEP, down[Math.floor(down.length / 3)] ?? 0));
  let text = '';
  cells.forEach((cell, at) => {
    const previous = cells[at - 1];
    const step = steps[at] ?? 0;
    if (previous && onSameLine(previous, cell)) text += '\t';
    else if (previous) text += step < -PARAGRAPH_STEP * usual || step > PARAGRAPH_STEP * usual ? '\n\n' : '\n';
    text += cell.text;
  });
  return text;
}
