/** Finds dates and ranges of dates. */

import type { Span } from '../../../common/document.ts';
import { ENGLISH } from '../language/english.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { findMoments, fullYear, type Moment, monthsNamed } from './moments.ts';

const { JOINS_TWO, LEAVING, GOES_ON, SHORT_END, SHARED_YEAR, SINCE, GLUED_FROM, BETWEEN, AND } = ENGLISH.patterns.dates;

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

const JUNE = 5;
const JULY = 6;
const DECEMBER = 11;
/** "2019 –" with nothing after it, and the academic's "2019– Lecturer". */
const LEFT_OPEN = anyOf(pattern('', /^ ?/, /[-‐-―−]/, /(?= {0,3}(?:[\r\n\t)|]|$))/), /^–(?= {1,9}[A-Z][a-z])/);
/** How far around a date its wording may reach. */
const REACH = 32;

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
  const opening = shared && monthsNamed(shared[0]);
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

/** "2015 and 2019" are two dates, but "between 2015 and 2019" is a range, and so are a table's From and To. */
function isRange(text: string, from: Moment, to: Moment): boolean {
  if (to.start - from.end > REACH) return false;
  const joint = text.slice(from.end, to.start);
  if (AND.test(joint)) return BETWEEN.test(text.slice(Math.max(0, from.start - REACH), from.start));
  const monthOf = ({ year, months }: Moment): number => year * 12 + (months?.[0] ?? 0);
  const areNeighbours = joint === '\t' || (/^\s+$/.test(joint) && from.months !== null && to.months !== null);
  return (
    (JOINS_TWO.test(joint) && (monthOf(to) >= monthOf(from) || !joint.includes('\n'))) ||
    LEAVING.test(joint) ||
    (areNeighbours && monthOf(to) > monthOf(from))
  );
}

/** Every date and range of dates, in order. */
export function findPeriods(text: string): Period[] {
  const moments = findMoments(text);
  const periods: Period[] = [];
  for (const [index, from] of moments.entries()) {
    const taken = periods.at(-1)?.end ?? 0;
    if (from.start < taken) continue;
    const to = moments[index + 1];
    const joined = to && isRange(text, from, to);
    const period = joined ? periodOf(from, to, { start: from.start, end: to.end }) : periodAround(text, from);
    const glued = GLUED_FROM.exec(text.slice(Math.max(0, period.start - 6), period.start))?.[0].length ?? 0;
    periods.push({ ...period, start: Math.max(period.start - glued, taken) });
  }
  return periods;
}
