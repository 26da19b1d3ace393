import type { Reach } from '../index/stance.ts';
import type { Token } from '../language/tokeniser.ts';

/** "5+ years", "three (3) to five (5) years", "six months": the least that it allows. */
export interface Duration extends Reach {
  years: number;
}

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(' ');
const UNITS = new Map([
  ['year', 1],
  ['years', 1],
  ['yr', 1],
  ['yrs', 1],
  ['month', 1 / 12],
  ['months', 1 / 12],
]);
/** What may stand among the numbers: "5 or more full years". */
const BETWEEN = new Set(['to', 'or', 'more', 'plus', 'full', 'consecutive', 'recent', 'additional']);
const LONGEST_CAREER = 60;
const MOST_WORDS = 6;

export function durationsIn(tokens: readonly Token[]): Duration[] {
  return tokens.flatMap((token, at) => {
    const unit = UNITS.get(token.word);
    if (unit === undefined) return [];
    let least: Duration | null = null;
    for (let from = at - 1; from >= Math.max(0, at - MOST_WORDS); from--) {
      const word = tokens[from]?.word ?? '';
      const count = word === 'a' && from === at - 1 ? 1 : numberOf(word);
      if (count === null && !BETWEEN.has(word)) break;
      // In "Windows 11, 3 years" the 11 is no part of a range.
      if (count !== null && count * unit <= (least?.years ?? LONGEST_CAREER))
        least = { years: count * unit, from, to: at + 1 };
    }
    return least ? [least] : [];
  });
}

export function numberOf(word: string): number | null {
  if (/^\d+(?:\.\d+)?$/.test(word)) return Number(word);
  const bare = word.replace('+', '');
  if (bare === 'twenty') return 20;
  return NUMBER_WORDS.includes(bare) ? NUMBER_WORDS.indexOf(bare) : null;
}
