/** How much each word of a requirement says, and the words that give it its shape. */
import fillerWords from '../../../data/requirement/filler-words.txt?raw';
import generalWords from '../../../data/requirement/general-words.txt?raw';
import sameWords from '../../../data/requirement/same-words.txt?raw';
import wordingFile from '../../../data/requirement/wording.txt?raw';
import { ENGLISH } from '../language/english.ts';
import { linesOf } from '../language/lines.ts';
import { type Token, Tokeniser } from '../language/tokeniser.ts';
import { Cues } from '../vocabulary/cues.ts';

export const AD_CUES = new Cues<
  | 'example'
  | 'addition'
  | 'choice'
  | 'aside'
  | 'credential'
  | 'setting'
  | 'mastery'
  | 'employment'
  | 'practice'
  | 'territory'
  | 'professional'
  | 'studied'
  | 'academic'
  | 'related'
  | 'open'
  | 'qualifier'
  | 'use'
  | 'tools'
  | 'living'
  | 'speaking'
  | 'fluent'
  | 'basic'
  | 'post'
  | 'underWay'
>(wordingFile);

const TOKENISER = new Tokeniser();

export function tokensOf(text: string): Token[] {
  return TOKENISER.tokenise(text);
}

const stemOf = ENGLISH.stem;
const stemsIn = (file: string): Set<string> => new Set(linesOf(file).flatMap((line) => line.split(' ').map(stemOf)));
const FILLER = stemsIn(fillerWords);
const GENERAL = stemsIn(generalWords);
const SAME = linesOf(sameWords).map((line) => ({ words: line.split(' '), stems: stemsIn(line) }));

/** Lines of work that only share a stem with filler: "a payroll package", "60 credits", "part of". */
const NO_FILLER = new Set(['packaging', 'credit', 'parts', 'typing', 'deals']);

export function forceOf({ word, stem, isStopWord }: Token): 'none' | 'general' | 'specific' {
  if (isStopWord || (FILLER.has(stem) && !NO_FILLER.has(word))) return 'none';
  return GENERAL.has(stem) ? 'general' : 'specific';
}

/** Other everyday words for the same thing: for "vendor", "supplier". */
export function wordsLike({ stem }: Token): string[] {
  return SAME.flatMap(({ words, stems }) => (stems.has(stem) ? words.filter((word) => stemOf(word) !== stem) : []));
}

/** Tokens `from` up to `to`. */
export interface Reach {
  from: number;
  to: number;
}

/** The tokens that overlap a stretch of their text. */
export function reachOf(tokens: readonly Token[], start: number, end: number): Reach {
  return {
    from: tokens.findIndex((token) => token.end > start),
    to: tokens.findLastIndex((token) => token.start < end) + 1,
  };
}

/** The last "and", "or" or comma after one token and up to another. */
export function linkBefore(tokens: Token[], after: number, at: number): number | null {
  const isLink = ({ word, before }: Token): boolean =>
    ['and', 'or', 'with', 'plus', 'including'].includes(word) || ['comma', 'stop', 'bracket'].includes(before);
  const link = tokens.slice(0, at + 1).findLastIndex(isLink);
  return link > after ? link : null;
}
