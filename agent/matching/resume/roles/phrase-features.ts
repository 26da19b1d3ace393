/** What is known of a line that could head a role, and of each piece of it. */

import { ENGLISH } from '../../language/english.ts';
import { flags, stepsOver } from '../learnt/linear.ts';
import type { Noted } from '../learnt/table.ts';
import type { Page, PageLine } from '../page.ts';
import type { Word } from '../words.ts';

const { WORKED } = ENGLISH.patterns.roles;

/** In words. */
export const SHORT = 9;
/** In lines. */
const FAR = 4;
const WORDS = stepsOver('words', [3, 6, 10, 16]);

const alone = (name: string): Noted => [name];

/** A run of words in one word: `job` for "Senior Buyer", `firm` for "Tarn Foods Ltd". */
export function gistOf(words: readonly Word[]): string {
  if (words.length === 0) return 'none';
  if (words.length > SHORT + 3 || (words[0]?.kind === 'verb' && words.length > 2)) return 'prose';
  const last = words.findLast(({ kind }) => kind === 'job' || kind === 'firm')?.kind;
  const first = ['range', 'date', 'rare', 'place'].find((kind) => words.some((word) => word.kind === kind));
  return last ?? first ?? 'plain';
}

/** Lines from this one to the nearest range of dates in one direction, up to `FAR`. */
export function toRange(lines: readonly PageLine[], index: number, step: number): number {
  for (let away = 1; away < FAR; away++) if (lines[index + away * step]?.hasRange) return away;
  return FAR;
}

export function describeLine({ lines, wrapped, mixedCase }: Page, index: number): Noted[] {
  const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line) return [];
  const has = (kind: Word['kind']): boolean => line.words.some((word) => word.kind === kind);
  return [
    ['word'],
    ['section', line.section],
    ['headed', line.headed],
    ['gist', gistOf(line.words)],
    ['above', above?.heading ? `heading-${above.section}` : gistOf(above?.words ?? [])],
    ['below', gistOf(below?.words ?? [])],
    ['label-above', above?.label?.kind],
    ['label-below', below?.label?.kind],
    ['range-above', String(toRange(lines, index, -1))],
    ['range-below', String(toRange(lines, index, 1))],
    ['opens', line.words[0]?.key],
    ...WORDS(line.words.length).map(alone),
    ...flags({
      bullet: line.bullet,
      'bullet-above': above?.bullet,
      'bullet-below': below?.bullet,
      wrapped: wrapped.has(line),
      'bold-line': line.bold,
      'in-table': line.block.isInTable,
      'in-margin': line.block.area === 'header' || line.block.area === 'footer',
      'has-range': line.hasRange,
      'has-date': has('date'),
      'has-job': has('job'),
      'has-firm': has('firm'),
      'has-place': has('place'),
      'has-worked': line.words.some(({ key }) => WORKED.has(key)),
      'one-case': !mixedCase,
    }).map(alone),
  ];
}

interface Outline {
  gist: string;
  /** The gap before it. */
  opening: string;
  lastKey: string | undefined;
}

export function describePiece(...[before, own, after]: (Outline | undefined)[]): Noted[] {
  return [
    ['piece', own?.gist],
    ['piece-after', before?.gist, own?.opening, own?.gist],
    ['piece-before', own?.gist, after?.opening, after?.gist],
    ['piece-between', before?.gist, own?.gist, after?.gist],
    ['piece-follows', before?.lastKey, own?.opening],
    ['piece-ends', own?.lastKey],
  ];
}
