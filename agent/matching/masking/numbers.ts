/** A number passes only if it is too short to identify anybody, or is a span of dates or an amount. */
import { blank, type Passage, passagesOf } from '../document/spans.ts';
import { pattern } from '../language/pattern.ts';

/** A year, a count or a model. Five digits make a postal code. */
const MOST_DIGITS = 4;

const YEAR = /(?:19|20)\d\d/;
const MONTH = /(?:0?[1-9]|1[0-2]) ?[/.-] ?/;
const DAY = /[0-3]?\d(?:st|nd|rd|th)?[ /.,-]{1,2}/;
const MONTH_NAME = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ /.,-]{1,3}/;
/** "04/05/1990", "4th May 1990", "May 4, 1990". Outside a period, it may be the day of somebody's birth. */
const FULL_DATE = pattern(
  '',
  `(?:${DAY.source}(?:${DAY.source}|${MONTH_NAME.source})|${MONTH_NAME.source}${DAY.source})`,
  YEAR,
);
const DATE = pattern('', `(?:${FULL_DATE.source}|(?:${MONTH.source}|${MONTH_NAME.source})?${YEAR.source})`);
const UNTIL = /\s{0,3}(?:[-–—]|to|till|until)\s{0,3}/;

const alone = (...parts: (RegExp | string)[]): RegExp => pattern('gi', /(?<!\d|\d[/.-])/, ...parts, /(?![/.-]?\d)/);

/** "03/2015 - 2018", "2015-18", "1 May 2015 to date". */
const PERIOD = alone(DATE, UNTIL, `(?:${DATE.source}|\\d\\d|present|current|now|date|till|today)`);
const BIRTHDAY = alone(FULL_DATE);
const HARMLESS = [
  // "03/2015", "2015-03"
  alone(`(?:${MONTH.source}${YEAR.source}|${YEAR.source}-[01]\\d)`),
  // "1,200,000", "$45000", "ISO 14001:2015"
  alone(/\d{1,3}(?:,\d{2,3}){0,3},\d{3}(?:\.\d\d)?|(?<=[$€£₹] ?)\d{1,8}|(?<=\b(?:iso|ohsas|iec)\W{0,3})\d{4,5}/),
  // "3.75/4.00", "100-150", "132/33"
  alone(/\d{1,2}\.\d{1,2} ?\/ ?\d{1,2}(?:\.\d{1,2})?|(?<![\d)] ?)\d{1,3}[-/]\d{1,3}(?! \d)/),
];
/** Digits with whatever joins the parts of a phone, card or passport number. */
const NUMBER = /\+?\p{Nd}(?:[ ()./\p{Pd}]{0,3}\p{Nd})*/gu;
/** A nurse's registration, "12A3456"; but not the size "1920X1080". */
const CODE = /(?<!\d)\d+(?:[A-WYZ]{1,3}\d+)+/g;
const YEARS = pattern('', '^', YEAR, `(?:[ /]{1,3}${YEAR.source})*$`);

export function findLongNumbers(text: string): Passage[] {
  const undated = blank(text, passagesOf(text, PERIOD));
  const birthdays = passagesOf(undated, BIRTHDAY);
  const rest = blank(undated, [...birthdays, ...HARMLESS.flatMap((each) => passagesOf(undated, each))]);
  const isLong = (number: string): boolean =>
    number.replace(/\P{Nd}/gu, '').length > MOST_DIGITS && !YEARS.test(number);
  const numbers = [NUMBER, CODE].flatMap((each) => passagesOf(rest, each));
  return [...birthdays, ...numbers.filter((number) => isLong(number.text))];
}
