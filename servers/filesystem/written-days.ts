/** Days as mail programs and spreadsheets write them. */
import { DAY_MS } from '../../common/days.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*\\.?`;
const YEAR = '(?<year>\\d{4}|\\d\\d)(?![\\d:])';

const PLAIN_FORMS = [
  // 2026-12-01
  /(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  // Tue, 1 Dec 2026, or 01-Dec-26
  new RegExp(`\\b(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?[ -]${MONTH}[ ,-]+${YEAR}`, 'i'),
  // December 1, 2026
  new RegExp(`\\b${MONTH} (?<day>\\d\\d?)(?:st|nd|rd|th)?,? ${YEAR}`, 'i'),
];
/** 01/12/2026, which is in January or in December. */
const FIGURES = new RegExp(`\\b(?<first>\\d\\d?)(?<mark>[-/.])(?<second>\\d\\d?)\\k<mark>${YEAR}`);

/** `46357`: a cell that has lost its format shows the days since the start of Excel's calendar. */
const SERIAL = /^[3-6]\d{4}(?:\.\d+)?$/;
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

function dayFrom({ year = '', month = '', day = '' }: Record<string, string | undefined>): string | null {
  const number = MONTHS.indexOf(month.toLowerCase()) + 1 || month;
  const written = [year.padStart(4, '20'), `${number}`.padStart(2, '0'), day.padStart(2, '0')].join('-');
  return new Date(written).toJSON()?.startsWith(written) ? written : null;
}

/** `YYYY-MM-DD` for each. Where figures could be read either way, the others decide; if they cannot, it is null. */
export function daysIn(texts: string[]): (string | null)[] {
  const figures = texts.map((text) => FIGURES.exec(text)?.groups);
  const isDayFirst = figures.some((found) => Number(found?.first) > 12 || found?.mark === '.');
  const isMonthFirst = figures.some((found) => Number(found?.second) > 12);
  return texts.map((text, index) => {
    if (SERIAL.test(text)) return new Date(SERIAL_ZERO + Number(text) * DAY_MS).toISOString().slice(0, 10);
    const plain = PLAIN_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
    if (plain) return dayFrom(plain);
    const { first, second, year } = figures[index] ?? {};
    if (isDayFirst === isMonthFirst && Number(first) !== Number(second)) return null;
    return dayFrom(isDayFirst ? { year, month: second, day: first } : { year, month: first, day: second });
  });
}

export function dayIn(text: string): string | null {
  return daysIn([text])[0] ?? null;
}
