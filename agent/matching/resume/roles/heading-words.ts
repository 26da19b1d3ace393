/** Picks the lines that could head a role, and places each of their words in its piece of the line. */

import { indexAt, overlaps } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { columnLabels } from '../labels.ts';
import type { Noted } from '../learnt/table.ts';
import type { Page, PageLine } from '../page.ts';
import type { Word } from '../words.ts';
import { describeLine, describePiece, gistOf, SHORT, toRange } from './phrase-features.ts';

const { WORKED } = ENGLISH.patterns.roles;

/** A run of words between two marks that part a line: "Senior Buyer", "Tarn Foods Ltd", "Leeds". */
export interface Piece {
  words: Word[];
  /** The gap before it. */
  opening: string;
  /** What all its words share. */
  features: Noted[];
}

export interface HeadingWord {
  word: Word;
  /** The index of its line. */
  line: number;
  lineFeatures: Noted[];
  piece: Piece;
  /** Its index in the piece. */
  place: number;
  /** The mark before it, or the kind of line break. */
  gap: string;
  /** The kind of label that it is the value of. */
  label: string;
  bold: 'bold' | 'plain';
  /** "Worked", "serving" or the like comes before it in its sentence. */
  isAfterWorked: boolean;
  /** The last letters of a word that is not known. */
  ending: string;
  /** No phrase runs from the word before into this one. */
  isCut: boolean;
}

/** The gap before a line whose neighbour above was passed over. */
export const APART = 'apart';
/** Gaps that part a line into pieces, and those of them that no phrase crosses. */
const CUTTING = new Set([':', '|', '•', '¶', APART]);
const PARTING = new Set([...CUTTING, ',', ';', '(', ')', '"', 'tab', 'dash', 'line', 'wide', 'stop']);
const STARTS_ANEW = new Set(['•', '¶', 'line', 'stop', APART]);
const NEVER_HEADS: ReadonlySet<string> = new Set(['interests', 'references', 'languages']);

/** The strongest mark in what stands between two words of a line. */
function gapOf(between: string, before: Word, isJustified: boolean): string {
  if (between === ' ' || (between === '\t' && isJustified)) return '_';
  if (between.includes(':')) return ':';
  if (between.includes('\t')) return 'tab';
  if (/[|•·]/.test(between)) return '|';
  if (/[–—]|\s-|-\s/.test(between)) return 'dash';
  const mark = /\)/.exec(between) ?? /\(/.exec(between) ?? /[,;]/.exec(between) ?? /[/-]/.exec(between);
  if (mark) return mark[0];
  if (/["“”‘’'*_[\]]/.test(between)) return '"';
  if (between.includes('.')) return between === '.' ? '.' : before.end - before.start > 4 ? 'stop' : '._';
  return between.length > 2 ? 'wide' : '_';
}

/** Most lines are duties, and are passed over for speed. */
function mayHead(lines: readonly PageLine[], line: PageLine, index: number): boolean {
  const { words, label, section } = line;
  if (line.heading) return false;
  const isShort = words.length <= SHORT;
  const isSign = ({ kind, key, shape }: Word, place: number): boolean =>
    kind === 'range' ||
    ((kind === 'job' || kind === 'firm') && (shape !== 'a' || isShort)) ||
    (key === 'as' && words.slice(0, place).some((word) => WORKED.has(word.key)));
  if (label?.kind === 'title' || label?.kind === 'employer' || label?.kind === 'contractor') return true;
  if (!NEVER_HEADS.has(section) && words.some(isSign)) return true;
  const isDated = (step: number): boolean => toRange(lines, index, step) <= (isShort ? 3 : 1);
  const isDuty = line.bullet && words[0]?.kind === 'verb' && !WORKED.has(words[0].key);
  return (!isDuty && (isDated(1) || isDated(-1))) || (isShort && !line.bullet && section === 'experience');
}

/** Where a table's columns begin, and what its head calls them. */
type Columns = readonly { indent: number; kind: string }[];
/** In points: a centred cell may begin this far left of its column's head. */
const COLUMN_SLACK = 25;
/** A label that no list has. */
const SOME_LABEL = /^[\p{L} ./]{3,30}\t?:/u;

function columnsOf({ text, block }: PageLine): Columns | undefined {
  const kinds = block.cells.length > 1 ? columnLabels(text) : undefined;
  return kinds && block.cells.map(({ indent }, cell) => ({ indent, kind: `column-${kinds[cell] ?? 'other'}` }));
}

/** The label of its line or its column, or one that stands alone on the line above. */
function labelOf(word: Word, line: PageLine, above: PageLine | undefined, columns: Columns): string {
  const { cells, isInTable } = line.block;
  if (line.label) return word.start < line.start + line.label.valueAt ? 'itself' : line.label.kind;
  if (columns.length > 0 && (isInTable || cells.length > 1)) {
    const cell = indexAt(cells, word.start);
    const indent = (cells[cell]?.indent ?? 0) + COLUMN_SLACK;
    return (
      (cells.length === columns.length ? columns[cell] : columns.findLast((each) => each.indent <= indent))?.kind ??
      'none'
    );
  }
  const unknown = line.text.includes(':') && SOME_LABEL.exec(line.text)?.[0];
  if (unknown) return word.start < line.start + unknown.length ? 'unknown-itself' : 'unknown';
  return above?.label && above.label.valueAt >= above.text.length ? above.label.kind : 'none';
}

export function findHeadingWords(page: Page): HeadingWord[] {
  const { text, lines, wrapped } = page;
  const found: HeadingWord[] = [];
  const pieces: Piece[] = [];
  let columns: Columns = [];
  for (const [index, line] of lines.entries()) {
    const head = columnsOf(line);
    if (head || line.heading) columns = head ?? [];
    if (head) continue;
    const follows = found.at(-1)?.line === index - 1;
    const isRow = columns.length > 0 && line.block.cells.length > 1;
    if (!isRow && !mayHead(lines, line, index) && !(follows && wrapped.has(line) && line.words.length <= SHORT))
      continue;
    const lineFeatures = describeLine(page, index);
    const { cells, isInTable, bold } = line.block;
    // A line stretched to both margins may have a gap as wide as a column's between all its words.
    const isJustified = cells.length > 4 && cells.length > line.words.length * 0.6 && !isInTable;
    const lineBreak = line.bullet ? '•' : line.afterGap || line.label ? '¶' : wrapped.has(line) ? 'wrap' : 'line';
    for (const [place, word] of line.words.entries()) {
      const before = line.words[place - 1];
      const gap = before ? gapOf(text.slice(before.end, word.start), before, isJustified) : follows ? lineBreak : APART;
      const previous = found.at(-1);
      const meetsRange = word.kind === 'range' || previous?.word.kind === 'range';
      const open = PARTING.has(gap) || meetsRange ? undefined : pieces.at(-1);
      const piece = open ?? { words: [], opening: gap, features: [] };
      if (!open) pieces.push(piece);
      found.push({
        word,
        line: index,
        lineFeatures,
        piece,
        place: piece.words.push(word) - 1,
        gap,
        label: labelOf(word, line, lines[index - 1], columns),
        bold: overlaps(bold, word) ? 'bold' : 'plain',
        ending: word.key === '?' && word.end - word.start > 5 ? text.slice(word.end - 3, word.end).toLowerCase() : '',
        isAfterWorked:
          !STARTS_ANEW.has(gap) && previous !== undefined && (previous.isAfterWorked || WORKED.has(previous.word.key)),
        isCut: CUTTING.has(gap) || meetsRange || (word.key === 'reporting' && line.words[place + 1]?.key === 'to'),
      });
    }
  }
  const gists = pieces.map(({ words, opening }) => ({ gist: gistOf(words), opening, lastKey: words.at(-1)?.key }));
  for (const [index, piece] of pieces.entries()) {
    const after = pieces[index + 1]?.opening === APART ? undefined : gists[index + 1];
    piece.features = describePiece(piece.opening === APART ? undefined : gists[index - 1], gists[index], after);
  }
  return found;
}
