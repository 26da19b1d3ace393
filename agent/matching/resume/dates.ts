import type { Span } from '../../../common/document.ts';
import { matchesOf } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';

/** A date or a range of dates as a resume writes it. Months count from January of the year 0. */
export interface Period extends Span {
  first: number;
  /** Null while it goes on. */
  last: number | null;
  /** False for a lone date. */
  range: boolean;
  /** A month was assumed. */
  approximate: boolean;
}

/** One date. Months run from 0; a season or a quarter gives two, and a bare year none. */
interface Moment extends Span {
  year: number;
  months: readonly [first: number, last: number] | null;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const NAMED_MONTHS = new Map<string, readonly [number, number]>([
  ...MONTHS.map((name, month) => [name, [month, month]] as const),
  ...[1, 2, 3, 4].map((quarter) => [`q${quarter}`, [quarter * 3 - 3, quarter * 3 - 1]] as const),
  ['win', [0, 1]],
  ['spr', [2, 4]],
  ['sum', [5, 7]],
  ['fal', [8, 10]],
  ['aut', [8, 10]],
]);
const JUNE = 5;
const JULY = 6;
const DECEMBER = 11;

const MONTH = anyOf(
  /jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?/,
  /sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|spring|summer|fall|autumn|winter/,
);
const YEAR = /19[5-9]\d|20[0-4]\d/;
const DAY = /[0-3]?\d(?:st|nd|rd|th)?/;
const MONTH_NUMBER = /1[0-2]|0?[1-9]/;
/** "March 2019", "3 Mar. 2019", "March 3rd, 2019", "Mar-2019". */
const NAMED = pattern(
  '',
  pattern('', DAY, '[ -]'),
  '?',
  MONTH,
  /[\s.,'’/-]{0,4}(?:of )?/,
  pattern('', DAY, ',? '),
  '?',
  YEAR,
);
/** "Sept '18", "Mar-19", "Mar 19". */
const NAMED_SHORT = pattern('', MONTH, /\.? ?['’‘`/-]? ?\d\d(?![a-z])/);
const QUARTER = pattern('', /q[1-4][ /-]/, YEAR);
/** "15/03/2019", "3/15/19". */
const WITH_DAY = pattern('', /[0-3]?\d[./-][0-3]?\d[./-]/, YEAR, /|[0-3]?\d\/[0-3]?\d\/\d\d/.source);
/** "03/2019", "3.2019", "03/19". */
const NUMBERED = pattern('', MONTH_NUMBER, anyOf(pattern('', / ?\/ ?|[.-]/, YEAR), /\/\d\d/));
/** "2019-03", "2019/03/15". */
const YEAR_FIRST = pattern('', YEAR, /[./-](?:1[0-2]|0[1-9])(?:[./-][0-3]\d)?(?![./]?\d)/);
const DATE = pattern(
  'gi',
  /(?<![a-z\d$£€#])/,
  anyOf(NAMED, NAMED_SHORT, QUARTER, WITH_DAY, NUMBERED, YEAR_FIRST, YEAR, /['’]\d\d/),
  /(?![\d%+]|s\b|[.,]\d{1,3}\b)/,
);

/** Any dash, also a full-width one read in the wrong encoding. */
export const DASH = /[-‐-―−－~→]|ï¼\u200B?|â€[“”"]/;
const UNTIL = pattern('', /\s{0,9}/, anyOf(pattern('', DASH, '{1,2}'), /to|until|till?|through|thru|bis/), /\s{0,9}/);
const NOW = /present(?:ly)?|current(?:ly)?|now|today|ongoing|(?:(?:to|till?) ?)?date|continuing|heute/;
const JOINS_TWO = pattern('i', '^', UNTIL, '$');
/** " - Present", " till date", " onwards", " (current)". */
const GOES_ON = pattern(
  'i',
  '^',
  anyOf(pattern('', UNTIL, '(?:the |till? )?', NOW), / onwards?| \(?(?:present|current)(?=\)|\s*$)/),
  /(?![a-z])/,
);
/** "2019 –" with nothing after it, and the academic's "2019– Lecturer". */
const LEFT_OPEN = anyOf(pattern('', /^ ?/, DASH, /(?= {0,3}(?:[\r\n\t)|]|$))/), /^–(?= {1,9}[A-Z][a-z])/);
/** The "-21" of "2019-21". */
const SHORT_END = pattern('', /^ ?/, anyOf(DASH, /\//), / ?(\d\d)\b(?![%/])/);
/** The "Jan - " of "Jan - Mar 2020". */
const SHARED_YEAR = pattern('i', /\b/, `(${MONTH.source})`, /\.?/, UNTIL, '$');
const SINCE = /\b(?:since|seit):? $/i;
const BETWEEN = /\bbetween $/i;
/** How far around a date its wording may reach. */
const REACH = 32;

function fullYear(digits: number): number {
  if (digits >= 100) return digits;
  return digits < 50 ? 2000 + digits : 1900 + digits;
}

/** One "15/03/2019" shows that a resume's "01/03/2019" is in March too. */
const DAY_FIRST = /^(?:(?:1[3-9]|[23]\d)[/-]|\d\d?\.)\d\d?[./-]/;

function momentOf({ 0: text, index: start }: RegExpExecArray, dayFirst: boolean): Moment {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const name = /[a-z]{3}|q\d/i.exec(text)?.[0].toLowerCase();
  const [first = 0, second = 0] = numbers;
  const yearFirst = first > 31 && numbers.length > 1;
  const month = (yearFirst || (numbers.length === 3 && dayFirst && second <= 12) ? second : first) - 1;
  const numbered = numbers.length > 1 && month >= 0 && month <= DECEMBER ? ([month, month] as const) : null;
  return {
    start,
    end: start + text.length,
    year: fullYear(yearFirst ? first : (numbers.at(-1) ?? 0)),
    months: NAMED_MONTHS.get(name ?? '') ?? numbered,
  };
}

/** A bare year is taken at its middle, so that "2019–2021" is two years: neither the most nor the least it could be. */
function periodOf(from: Moment, to: Moment | null, span: Span): Period {
  const sameYear = to?.year === from.year;
  const first = from.year * 12 + (from.months?.[0] ?? (sameYear ? 0 : JULY));
  const last = to && to.year * 12 + (to.months?.[1] ?? (sameYear && from.months ? DECEMBER : JUNE));
  const isExact = ({ months }: Moment): boolean => months !== null && months[0] === months[1];
  return {
    start: span.start,
    end: span.end,
    first: last === null ? first : Math.min(first, last),
    last: last === null ? null : Math.max(first, last),
    range: to !== from,
    approximate: !isExact(from) || (to !== null && !isExact(to)),
  };
}

/** What one date stands for, given the words around it. */
function periodAround(text: string, moment: Moment): Period {
  const { start, end, year, months } = moment;
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(end, end + REACH);
  const open = GOES_ON.exec(after) ?? LEFT_OPEN.exec(after);
  const since = SINCE.exec(before);
  if (open || since)
    return periodOf(moment, null, { start: start - (since?.[0].length ?? 0), end: end + (open?.[0].length ?? 0) });

  const short = SHORT_END.exec(after);
  const endYear = fullYear(Number(short?.[1]));
  if (short && endYear > year)
    return periodOf(moment, { ...moment, year: endYear, months: null }, { start, end: end + short[0].length });

  const shared = months && SHARED_YEAR.exec(before);
  const opening = shared && NAMED_MONTHS.get(shared[0].slice(0, 3).toLowerCase());
  if (shared && opening) {
    const from = { ...moment, year: opening[0] > months[1] ? year - 1 : year, months: opening };
    return periodOf(from, moment, { start: start - shared[0].length, end });
  }
  return yearsOrMonth(text, moment);
}

/** "2008-09" by itself is two years; it is September only as one end of a range. */
function yearsOrMonth(text: string, moment: Moment): Period {
  const endYear = fullYear(Number(/^\d{4}[-/](\d\d)$/.exec(text.slice(moment.start, moment.end))?.[1]));
  if (!(endYear > moment.year)) return periodOf(moment, moment, moment);
  return periodOf({ ...moment, months: null }, { ...moment, year: endYear, months: null }, moment);
}

/** "2015 and 2019" are two dates, but "between 2015 and 2019" is a range. */
function isRange(text: string, from: Moment, to: Moment): boolean {
  if (to.start - from.end > REACH) return false;
  const joint = text.slice(from.end, to.start);
  if (/^ and $/i.test(joint)) return BETWEEN.test(text.slice(Math.max(0, from.start - REACH), from.start));
  return JOINS_TWO.test(joint);
}

/** Every date and range of dates, in order. */
export function findPeriods(text: string): Period[] {
  const dates = matchesOf(text, DATE);
  const dayFirst = dates.some(([date]) => DAY_FIRST.test(date));
  const moments = dates.map((date) => momentOf(date, dayFirst));
  const periods: Period[] = [];
  for (const [index, from] of moments.entries()) {
    const taken = periods.at(-1)?.end ?? 0;
    if (from.start < taken) continue;
    const to = moments[index + 1];
    const joined = to && isRange(text, from, to);
    const period = joined ? periodOf(from, to, { start: from.start, end: to.end }) : periodAround(text, from);
    periods.push({ ...period, start: Math.max(period.start, taken) });
  }
  return periods;
}
