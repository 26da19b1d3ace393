import { integerOf } from '../../../common/integer.ts';

/** Months counted from the year 0, for `YYYY-MM` or `YYYY-MM-DD`; 0 for an unknown date. */
export function monthNumber(date: string | null): number {
  const [year, month] = (date?.split('-') ?? []).map(integerOf);
  return year && month ? year * 12 + month - 1 : 0;
}

/** `YYYY-MM`. */
export function monthText(month: number): string {
  return `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`;
}

/** From its first month to its last, both included. */
export interface MonthRange {
  first: number;
  last: number;
}

/** What a resume's "present" means: the month in which it was `written`, unless that is unknown or a role belies it. */
export function presentMonth(roles: readonly { start: number; end: number }[], written: number, asOf: number): number {
  const isLatest = written > 0 && roles.every(({ start, end }) => written >= start && written >= end);
  return isLatest ? Math.min(written, asOf) : asOf;
}

/** How many months the ranges cover. Overlaps count once. */
export function countMonths(ranges: readonly MonthRange[]): number {
  let months = 0;
  let reached = 0;
  for (const { first, last } of ranges.length > 1 ? ranges.toSorted((a, b) => a.first - b.first) : ranges) {
    months += Math.max(0, last - Math.max(first - 1, reached));
    reached = Math.max(reached, last);
  }
  return months;
}
