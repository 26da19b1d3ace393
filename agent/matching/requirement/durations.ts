import type { Token } from '../language/tokeniser.ts';
import type { Words } from './requirement.ts';
import type { Reach } from './wording.ts';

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
const OF_WHAT = new Set(['of', 'in', 'as', 'or', 'experience', 'working', 'mainly', 'at', 'must', 'should']);
const LONGEST_CAREER = 60;
const YOUNGEST = 16;
const MOST_WORDS = 6;
/** The words before the 2 of "5 years, of which 2 in the Gulf". */
const BEFORE_A_PART = /(?:^| )((?:of (?:which|them|these|those)|including)(?: at least| minimum)?|with at least)$/;
const AFTER_A_PART = new Set(['in', 'as', 'at', 'must', 'should', 'are', 'were']);
const YEARS = /\b(?:years?|yrs?)\b/i;

export function durationsIn(tokens: readonly Token[]): Duration[] {
  return tokens.flatMap((token, at) => {
    const unit = UNITS.get(token.word.replace('+', ''));
    if (unit === undefined) return [];
    if (tokens[at - 2]?.word === 'couple') return [{ years: 2 * unit, from: at - 2, to: at + 1 }];
    let least: Duration | null = null;
    for (let from = at - 1; from >= Math.max(0, at - MOST_WORDS); from--) {
      const word = tokens[from]?.word ?? '';
      // "A year of payroll", but not "once a year".
      const isOne = word === 'a' && from === at - 1 && OF_WHAT.has(tokens[at + 1]?.word ?? '');
      const count = isOne ? 1 : numberOf(word);
      if (count === null && !BETWEEN.has(word)) break;
      // In "Windows 11, 3 years" the 11 is no part of a range.
      if (count !== null && count * unit <= (least?.years ?? LONGEST_CAREER))
        least = { years: count * unit, from, to: at + 1 };
    }
    return least ? [least] : [];
  });
}

/** Lengths of work. Not "within 6 months of hire", "a 4-year degree" or "18 years of age". */
export function tenuresIn(tokens: Token[]): Duration[] {
  return [...durationsIn(tokens), ...partsOfYears(tokens)].filter(({ years, from, to }) => {
    const before = tokens.slice(Math.max(0, from - 2), from).map(({ word }) => word);
    const after = tokens.slice(to, to + 2).map(({ word }) => word);
    // "21 years and above"
    const isAge =
      years >= YOUNGEST && /^(?:and|or) (?:above|over|older)$/.test(after.join(' ')) && to + 2 === tokens.length;
    return (
      !isAge &&
      !before.some((word) => ['within', 'last', 'past', 'every', 'first'].includes(word)) &&
      !after.some((word) => ['degree', 'diploma', 'college', 'university', 'age', 'old', 'contract'].includes(word))
    );
  });
}

/** With the parts of a length that a criterion gave earlier in its text. */
export function tenuresAskedIn(words: Words): Duration[] {
  return [...tenuresIn(words.tokens), ...includedYears(words)];
}

/** The 2 of "5 years in construction, 2 of them in billing". */
function partsOfYears(tokens: Token[]): Duration[] {
  return tokens.flatMap(({ word }, at) => {
    const isPart = tokens[at + 1]?.word === 'of' && ['them', 'which', 'those'].includes(tokens[at + 2]?.word ?? '');
    const years = isPart && OF_WHAT.has(tokens[at + 3]?.word ?? '') ? numberOf(word) : null;
    return years === null ? [] : [{ years, from: at, to: at + 3 }];
  });
}

/** The 2 of "5 years, of which 2 in the Gulf", with the words that lead to it; but not of "sites, including 2 in Oman". */
function includedYears({ text, tokens }: Words): Duration[] {
  return tokens.flatMap(({ word, start }, at) => {
    const years = AFTER_A_PART.has(tokens[at + 1]?.word ?? '') ? numberOf(word) : null;
    if (years === null || years > LONGEST_CAREER || !YEARS.test(text.slice(0, start))) return [];
    const before = tokens.slice(0, at).map((token) => token.word);
    const leadIn = BEFORE_A_PART.exec(before.join(' '))?.[1];
    return leadIn ? [{ years, from: at - leadIn.split(' ').length, to: at + 1 }] : [];
  });
}

export function numberOf(word: string): number | null {
  if (/^\d+(?:\.\d+)?$/.test(word)) return Number(word);
  const bare = word.replace('+', '');
  if (bare === 'twenty') return 20;
  return NUMBER_WORDS.includes(bare) ? NUMBER_WORDS.indexOf(bare) : null;
}
