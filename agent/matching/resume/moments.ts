/** Finds single dates, in the many ways that people write one. */

import type { Span } from '../../../common/document.ts';
import { matchesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyOf, pattern } from '../language/pattern.ts';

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

export const MONTH = ENGLISH.monthName;
const YEAR = /19[5-9]\d|20[0-4]\d/;
const DAY = /[0-3]?\d(?: ?(?:st|nd|rd|th))?/;
const BETWEEN = /[\s.,'’‘`´/_–-]{0,4}(?:of )?/;
const MONTH_NUMBER = /1[0-2]|0?[1-9]/;
const AFTER_DAY = pattern('', DAY, /[\s.,/'’-]{0,2}(?:of )?/);
/** "March 2019", "3rd Mar. 2019", "March 3rd, 2019", "Mar-2019". */
const NAMED = pattern('', AFTER_DAY, '?', MONTH, BETWEEN, pattern('', DAY, /[\s,./'’-]{1,3}/), '?', YEAR);
/** "Sept '18", "Mar-19", "10-Mar-19"; but the 19 of "March 19 to April 2" is a day. */
const NAMED_SHORT = pattern('', AFTER_DAY, '?', MONTH, /[.,]? ?['’‘`´"”/-]? ?\d\d(?!st|nd|rd|th)/);
/** "2015 Jan", "2015-January", where the month is not that of the next date. */
const YEAR_THEN_NAME = pattern(
  '',
  YEAR,
  /[ ,./-]{0,2}/,
  MONTH,
  /(?![a-z]|[ .,'’]{0,2}\d|[-/]\d\d(?!\d\d[ ,.-]{0,2}[a-z]{3}))/,
);
const QUARTER = pattern('', /q[1-4][ /-]/, YEAR);
/** "15/03/2019", "3/15/19", "15. 03. 2019". */
const WITH_DAY = anyOf(
  pattern('', /[0-3]?\d ?[./-] ?[0-3]?\d ?[./-] ?/, YEAR),
  /[0-3]?\d\/[0-3]?\d\/\d\d|[0-3]?\d[.-]{1,2}[01]\d[.-]\d\d(?![.-]?\d)/,
);
/** "03/2019", "3.2019", "03/19". */
const NUMBERED = pattern('', MONTH_NUMBER, anyOf(pattern('', / ?\/ ?|[.-]/, YEAR), /\/\d\d/));
/** "2019-03", "2019/03/15". */
const YEAR_FIRST = pattern('', YEAR, /[./-](?:1[0-2]|0[1-9])(?:[./-][0-3]\d)?(?![./]?\d)/);
/** Not within a word or a sum, unless "from" or "to" lost its space; nor the year of "ISO 9001:2008". */
const DATE = pattern(
  'gi',
  /(?:(?<![a-z\d$£€#])|(?<=from|\bto|\dto|since)|(?=[a-z]{3,9}(?:19|20)\d\d))(?<!\d{4} ?: ?(?=\d{4}))/,
  anyOf(NAMED, NAMED_SHORT, YEAR_THEN_NAME, QUARTER, WITH_DAY, NUMBERED, YEAR_FIRST, YEAR, /['’]\d\d/),
  /(?![\d%+]|s\b|[.,]\d{1,3}\b| ?(?:k[vwgm]|m[wmt]\b|sq|tons?\b|nos\b|hrs|hours))/,
);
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
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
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
