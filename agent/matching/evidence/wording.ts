/** How much each word of a requirement says, and the words that give it its shape. */
import fillerWords from '../../../data/evidence/filler-words.txt?raw';
import generalWords from '../../../data/evidence/general-words.txt?raw';
import sameWords from '../../../data/evidence/same-words.txt?raw';
import wordingFile from '../../../data/evidence/wording.txt?raw';
import { linesOf } from '../language/lines.ts';
import { createStemmer } from '../language/stem.ts';
import type { Token } from '../language/tokeniser.ts';
import { Cues } from './cues.ts';

export const AD_CUES = new Cues<
  | 'example'
  | 'addition'
  | 'choice'
  | 'aside'
  | 'credential'
  | 'setting'
  | 'high_school'
  | 'associate'
  | 'bachelor'
  | 'master'
  | 'doctorate'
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
>(wordingFile);

const stemOf = createStemmer();
const stemsIn = (file: string): Set<string> => new Set(linesOf(file).flatMap((line) => line.split(' ').map(stemOf)));
const FILLER = stemsIn(fillerWords);
const GENERAL = stemsIn(generalWords);
const SAME = linesOf(sameWords).map((line) => ({ words: line.split(' '), stems: stemsIn(line) }));

export function forceOf({ stem, isStopWord }: Token): 'none' | 'general' | 'specific' {
  if (isStopWord || FILLER.has(stem)) return 'none';
  return GENERAL.has(stem) ? 'general' : 'specific';
}

/** Other everyday words for the same thing: for "vendor", "supplier". */
export function wordsLike({ stem }: Token): string[] {
  return SAME.flatMap(({ words, stems }) => (stems.has(stem) ? words.filter((word) => stemOf(word) !== stem) : []));
}
