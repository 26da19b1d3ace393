/** A line as the learnt parts see it: its words, each with what kind of word it is. */

import type { Span } from '../../../common/document.ts';
import { indexAt } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { fold } from '../language/fold.ts';
import { interned } from '../language/interned.ts';
import { isActionVerb, isEmployerWord, isJobWord, isWorkWord } from '../language/job-titles.ts';
import { Spellings } from '../language/spellings.ts';
import { placeNamed } from '../places/find-places.ts';
import type { Period } from './dates.ts';
import type { Vocabulary } from './learnt/model.ts';
import type { Line } from './lines.ts';

const { LINK } = ENGLISH.patterns.roles;

interface Meaning {
  /** In lower case. A word that few people use is `?`, and a date or a number is its kind. */
  key: string;
  kind: 'range' | 'date' | 'number' | 'link' | 'job' | 'firm' | 'place' | 'work' | 'verb' | 'common' | 'rare';
  /** See `Vocabulary`. */
  use: string;
  shape: 'A' | 'AA' | 'Aa' | 'a' | '0';
}

export interface Word extends Span, Meaning {}

export const WORD = /[\p{L}\d][\p{L}\p{M}\d]*(?:['’]\p{L}+)?|[&@]/gu;
const NUMBER: Meaning = { key: 'number', kind: 'number', use: 'none', shape: '0' };

function shapeOf(text: string): Word['shape'] {
  if (text === text.toLowerCase()) return text === text.toUpperCase() ? '0' : 'a';
  if (text.length === 1) return 'A';
  return text === text.toUpperCase() ? 'AA' : 'Aa';
}

function kindOf(key: string, use: string | undefined): Word['kind'] {
  if (LINK.test(key)) return 'link';
  if (isJobWord(key)) return 'job';
  if (isEmployerWord(key)) return 'firm';
  if (isWorkWord(key)) return 'work';
  if (use !== 'lower' && key.length > 2 && placeNamed(key)) return 'place';
  if (use === undefined) return 'rare';
  return isActionVerb(key) ? 'verb' : 'common';
}

function meaningOf(text: string, vocabulary: Vocabulary): Meaning {
  if (/^\d/.test(text)) return NUMBER;
  const key = fold(text);
  const use = vocabulary.get(key);
  const kind = kindOf(key, use);
  return {
    key: use === undefined && kind !== 'link' ? '?' : interned(key),
    kind,
    use: use ?? 'none',
    shape: shapeOf(text),
  };
}

const meanings = new WeakMap<Vocabulary, Spellings<Meaning>>();

/** A date or a range of dates is one word, on the line where it begins. */
export function splitWords(line: Line, periods: readonly Period[], vocabulary: Vocabulary): Word[] {
  const known = meanings.get(vocabulary) ?? new Spellings(WORD, (text) => meaningOf(text, vocabulary));
  meanings.set(vocabulary, known);
  const words: Word[] = [];
  const addWords = (from: number, to: number): void =>
    known.each(line.text.slice(from - line.start, to - line.start), ({ key, kind, use, shape }, start, end) => {
      words.push({ start: from + start, end: from + end, key, kind, use, shape });
    });
  let from = line.start;
  for (const { start, end, range } of periods.slice(indexAt(periods, line.start), indexAt(periods, line.end) + 1)) {
    if (start >= line.end) break;
    const kind = range ? 'range' : 'date';
    if (start > from) addWords(from, start);
    if (start >= from) words.push({ start, end, key: kind, kind, use: 'none', shape: '0' });
    from = end;
  }
  if (from < line.end) addWords(from, line.end);
  return words;
}
