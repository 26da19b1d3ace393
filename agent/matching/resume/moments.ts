/** Finds single dates, in the many ways that people write one. */

import type { Span } from '../../../common/document.ts';
import { integerOf } from '../../../common/integer.ts';
import { matchesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';

const { MONTH, DATE } = ENGLISH.patterns.dates;

type Months = readonly [first: number, last: number];

/** One date. Months run from 0; a season or a quarter gives two, and a bare year none. */
export interface Moment extends Span {
  year: number;
  months: Months | null;
}

const NAMED_MONTHS = new Map<string, Months>([
  ...ENGLISH.months,
  ...[1, 2, 3, 4].map((quarter) => [`q${quarter}`, [quarter * 3 - 3, quarter * 3 - 1]] as const),
]);
/** One "15/03/2019" shows that a resume's "01/03/2019" is in March too, and one "03/15/2019" that it is in January. */
const DAY_FIRST = /^(?:(?:1[3-9]|[23]\d)[/-]|\d\d?[.-])\d\d?[./-]/;

export function fullYear(digits: number): number {
  if (digits >= 100) return digits;
  return digits < 50 ? 2000 + digits : 1900 + digits;
}

export function monthsNamed(text: string): Months | undefined {
  return NAMED_MONTHS.get((MONTH.exec(text.toLowerCase()) ?? /q\d/i.exec(text))?.[0].slice(0, 3).toLowerCase() ?? '');
}

function momentOf({ 0: text, index: start }: RegExpExecArray, dayFirst: boolean): Moment {
  const numbers = (text.match(/\d+/g) ?? []).map(integerOf);
  const [first = 0, second = 0] = numbers;
  const yearFirst = first > 31;
  const month = (yearFirst || (numbers.length === 3 && (dayFirst || first > 12) && second <= 12) ? second : first) - 1;
  const numbered = numbers.length > 1 && month >= 0 && month < 12 ? ([month, month] as const) : null;
  return {
    start,
    end: start + text.length,
    year: fullYear(yearFirst ? first : (numbers.at(-1) ?? 0)),
    months: monthsNamed(text) ?? numbered,
  };
}

export function findMoments(text: string): Moment[] {
  const dates = matchesOf(text, DATE);
  const dayFirst = dates.some(([date]) => DAY_FIRST.test(date));
  return dates.map((date) => momentOf(date, dayFirst));
}
