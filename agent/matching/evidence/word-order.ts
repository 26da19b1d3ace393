/** Whether a wording stands at a place among packed tokens whose key is the wording's first. */

import { continuesTerm, isAfterBreak, keyOf, shortKey } from '../index/packed.ts';
import { RESUME_CUES } from '../index/stance.ts';
import { ENGLISH } from '../language/english.ts';
import { hash } from '../language/hash.ts';
import type { Wording } from './concepts.ts';
import { KeyTable } from './key-table.ts';

const stemOf = ENGLISH.stem;
export const keysOf = (words: string[]): KeyTable => new KeyTable(words.map((word) => shortKey(hash(stemOf(word)))));

const STOP_WORDS = keysOf([...ENGLISH.stopWords]);
const REGIONS = keysOf([...RESUME_CUES.firstWordsOf('detail'), 'state']);
const CONJUNCTIONS = keysOf(['and', 'or']);
const INSIDE_A_PHRASE = keysOf(['and', 'of', 'the', 'a', 'an', 'all', 'our', 'their']);
const NUMBERS = keysOf(Array.from({ length: 100 }, (_, number) => String(number)));
/** They end a noun phrase as a preposition does: "contracts worth $4m". */
const TRAILERS = keysOf([
  'worth',
  'totaling',
  'valued',
  'using',
  'daily',
  'weekly',
  'monthly',
  'quarterly',
  'annually',
]);
/** "Planned 30 large corporate events" */
const MOST_BETWEEN = 3;
const LONGEST_LIST = 7;

function isOneOf(words: KeyTable, token: number | undefined): boolean {
  return token !== undefined && words.find(keyOf(token)) >= 0;
}

export function standsAt(
  wording: Pick<Wording, 'keys' | 'nature' | 'order'>,
  tokens: Uint32Array,
  at: number,
): boolean {
  if (wording.order === 'fixed') return standsWhole(wording, tokens, at);
  const last = wording.keys[1] ?? 0;
  if (wording.order === 'turned') return standsTurned(last, tokens, at);
  if (wording.nature !== 'credential') return standsInPair(last, tokens, at);
  return isAmongNumbers(last, tokens, at) || standsAroundPlace(wording.keys, tokens, at);
}

/** Side by side, and not merely as part of a longer term. */
function standsWhole({ keys, nature }: Pick<Wording, 'keys' | 'nature'>, tokens: Uint32Array, at: number): boolean {
  const end = at + keys.length;
  if (end > tokens.length) return false;
  for (let step = 1; step < keys.length; step++) {
    const token = tokens[at + step] ?? 0;
    if (keyOf(token) !== keys[step] || (isAfterBreak(token) && !continuesTerm(token))) return false;
  }
  if (nature === 'word' || nature === 'general') return true;
  // "Cost accounting" is accounting, but "Objective-C" is not C.
  const isInside = (nature === 'credential' || nature === 'tool') && continuesTerm(tokens[at] ?? 0);
  return !isInside && (end === tokens.length || !continuesTerm(tokens[end] ?? 0));
}

/** "Negotiated supply contracts"; but not "managed full-time staff" for time management. */
function standsTurned(last: number, tokens: Uint32Array, at: number): boolean {
  if (continuesTerm(tokens[at] ?? 0)) return false;
  const limit = Math.min(tokens.length, at + 2 + MOST_BETWEEN);
  for (let next = at + 1; next < limit; next++) {
    const token = tokens[next] ?? 0;
    if (isAfterBreak(token)) return false;
    if (keyOf(token) === last) {
      return (
        next + 1 === tokens.length ||
        isAfterBreak(tokens[next + 1] ?? 0) ||
        isOneOf(STOP_WORDS, tokens[next + 1]) ||
        isOneOf(TRAILERS, tokens[next + 1])
      );
    }
    if (isOneOf(STOP_WORDS, token) && !isOneOf(INSIDE_A_PHRASE, token)) return false;
  }
  return false;
}

/** "Accounts payable and receivable", "risk and change management". */
function standsInPair(last: number, tokens: Uint32Array, at: number): boolean {
  if (at + 3 >= tokens.length || keyOf(tokens[at + 3] ?? 0) !== last) return false;
  const between = [tokens[at + 1] ?? 0, tokens[at + 2] ?? 0];
  if (between.some(isAfterBreak) || isAfterBreak(tokens[at + 3] ?? 0)) return false;
  const links = between.filter((token) => isOneOf(STOP_WORDS, token));
  return links.length === 1 && isOneOf(CONJUNCTIONS, links[0]);
}

/** "Admitted to the New York Bar". */
function standsAroundPlace(keys: number[], tokens: Uint32Array, at: number): boolean {
  let next = at + 1;
  for (const key of keys.slice(1)) {
    while (isOneOf(REGIONS, tokens[next]) && keyOf(tokens[next] ?? 0) !== key) next++;
    const token = tokens[next++];
    if (token === undefined || keyOf(token) !== key || isAfterBreak(token)) return false;
  }
  return next > at + keys.length;
}

/** "Series 6, 7 and 63". */
function isAmongNumbers(last: number, tokens: Uint32Array, at: number): boolean {
  if (!isOneOf(NUMBERS, tokens[at + 1])) return false;
  for (const token of tokens.subarray(at + 2, at + LONGEST_LIST)) {
    if (isOneOf(CONJUNCTIONS, token)) continue;
    if (!isOneOf(NUMBERS, token)) return false;
    if (keyOf(token) === last) return true;
  }
  return false;
}
