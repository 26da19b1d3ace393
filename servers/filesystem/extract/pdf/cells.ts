import { addRun, type Line, type Run, textOfRuns } from '../layout/line.ts';
import { mendAccents } from './accents.ts';
import type { Box, PlacedWord } from './words.ts';

/** Words that follow one another on a line with no wide gap between them. */
export interface Cell {
  text: string;
  runs: Run[];
  start: number;
  end: number;
  baseline: number;
  size: number;
  /** If it stands for a whole row of a ruled table: that row's lines. */
  row?: Line[];
}

/** Distances are in ems: multiples of the size of the type. */
const SAME_LINE = 0.6;
const CELL_GAP = 1.5;
const NARROWEST_CELL_GAP = 0.8;
const NARROWEST_RULED_GAP = 0.55;
/** A larger dot is an ornament, as on a timeline. */
const LARGEST_BULLET = 0.42;
/** Between spaced-out letters, a gap this much wider than the usual one parts two words. */
const WORD_GAP = 0.14;

/** A telephone or an envelope from an icon font. Word's bullets are private characters too, but from U+F06C. */
const ICON = /^[\ue000-\uf06b\uf100-\uf8ff\ufffd]$/;
const BULLET = /^[•·▪■●○◦➢➤►✓\uf06c-\uf0ff]$/;

export function onSameLine(a: Cell | PlacedWord, b: Cell | PlacedWord): boolean {
  return Math.abs(a.baseline - b.baseline) < SAME_LINE * Math.max(a.size, b.size);
}

/** Measured both ways, since Arabic and Hebrew run leftwards. Words on different lines have no gap. */
function gapBetween(previous: PlacedWord | undefined, word: PlacedWord | undefined): number | null {
  if (!previous || !word || !onSameLine(previous, word)) return null;
  return Math.max(word.start - previous.end, previous.start - word.end) / Math.max(previous.size, word.size);
}

/** Justified text has wide gaps too, but all alike. */
function endsCell(words: PlacedWord[], gaps: (number | null)[], at: number): boolean {
  const gap = gaps[at] ?? Number.POSITIVE_INFINITY;
  if (gap < NARROWEST_CELL_GAP) return false;
  if (isLetterSpaced(words.slice(Math.max(0, at - 2), at + 4))) return gap >= 2 * CELL_GAP;
  return gap >= CELL_GAP || gap > 2.5 * Math.min(gaps[at - 1] ?? gap, gaps[at + 1] ?? gap);
}

/** `S K I L L S`. Kerning can leave a pair together, as in `E D U C AT I O N`. */
function isLetterSpaced(words: PlacedWord[]): boolean {
  if (words.length < 4 || words.some(({ text }) => text.length > 3)) return false;
  return words.filter(({ text }) => /^\p{L}$/u.test(text)).length >= 0.6 * words.length;
}

/** Whether a space comes before each word. */
function spacesAmong(words: PlacedWord[]): boolean[] {
  if (!isLetterSpaced(words)) return words.map(({ attached }, at) => at > 0 && !attached);
  const gaps = words.slice(1).map((word, at) => (word.start - (words[at]?.end ?? 0)) / word.size);
  const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 1] ?? 0;
  return [false, ...gaps.map((gap) => gap > usual + WORD_GAP)];
}

function cellOf(words: PlacedWord[], first: PlacedWord): Cell {
  const spaces = spacesAmong(words);
  const runs: Run[] = [];
  const cell = { text: '', runs, start: first.start, end: first.end, baseline: first.baseline, size: first.size };
  words.forEach((word, at) => {
    const text = mendAccents(word.text);
    addRun(runs, spaces[at] ? ` ${text}` : text, { size: Math.round(word.size * 2) / 2, isBold: word.isBold });
    cell.start = Math.min(cell.start, word.start);
    cell.end = Math.max(cell.end, word.end);
    // The last of the largest words, so that neither a bullet nor a superscript sets the line.
    if (word.size >= cell.size) [cell.size, cell.baseline] = [word.size, word.baseline];
  });
  cell.text = textOfRuns(runs);
  return cell;
}

function isRuledOff(word: PlacedWord, next: PlacedWord | undefined, rules: Box[]): boolean {
  if (!next || next.start - word.end < NARROWEST_RULED_GAP * word.size) return false;
  return rules.some(
    ({ left, right, top, bottom }) =>
      left > word.end - 1 && right < next.start + 1 && bottom < word.baseline && top > word.baseline + word.size / 2,
  );
}

export function cellsOf(allWords: PlacedWord[], rules: Box[] = []): Cell[] {
  const words = allWords.filter(({ text }) => !ICON.test(text));
  const gaps = words.map((word, at) => gapBetween(word, words[at + 1]));
  const cells: Cell[] = [];
  let from = 0;
  words.forEach((word, at) => {
    const isBullet = at === from && gaps[at] !== null && BULLET.test(word.text);
    if (isBullet || !(endsCell(words, gaps, at) || isRuledOff(word, words[at + 1], rules))) return;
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
    if (!isBulleted || BULLET.test(cell.text.charAt(0))) return cell;
    return { ...cell, text: `• ${cell.text}`, runs: [{ text: '• ', size: cell.size, isBold: false }, ...cell.runs] };
  });
}
