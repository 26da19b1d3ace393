/** Where an ad's wording names a length of work. What counts as one is the requirement parser's to say. */
import type { Span } from '../../../common/document.ts';
import { tenuresIn } from '../requirement/durations.ts';
import { tokensOf } from '../requirement/wording.ts';

/** What may stand around a length of work without saying of what: "at least", "min." */
const ONLY_A_BOUND = /^(?:at least|over|min(?:imum|\.)?(?: of)?)?$/i;

/** "…, at least 2 of them in billing" narrows the years before it. */
export const PART_OF_YEARS = /^(?:\S+ ){0,4}(?:of (?:them|which|those))\b|^(?:with )?at least \w+ (?:in|as) /i;

/** The first: "3+ years", "5 - 8 yrs", "seven (7) years'". */
export function tenureIn(text: string): (Span & { years: number }) | null {
  const tokens = tokensOf(text);
  const [tenure] = tenuresIn(tokens);
  const [first, last] = tenure ? [tokens[tenure.from], tokens[tenure.to - 1]] : [];
  return tenure && first && last
    ? { years: tenure.years, start: first.start, end: last.end + Number(text[last.end] === "'") }
    : null;
}

export function opensWithTenure(text: string): boolean {
  return tenureIn(text)?.start === 0;
}

/** "3+ years", "At least 5 yrs", "5 years min": a length of time that does not say of what. */
export function isBareTenure(text: string): boolean {
  const tenure = tenureIn(text);
  if (!tenure) return false;
  return [text.slice(0, tenure.start), text.slice(tenure.end)].every((side) => ONLY_A_BOUND.test(side.trim()));
}

/** As bare, but for the word: "2 - 7 years of experience". */
export function isAnyExperience(text: string): boolean {
  return isBareTenure(text.replace(/(?: of)? experience$/i, ''));
}
