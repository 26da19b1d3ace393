import type { Profile, Role } from './profile.ts';

/** From month `start` to month `end`, both included. */
export interface MonthRange {
  start: number;
  end: number;
}

/** The end of a current role: later than any date, and small enough for 16 bits. */
export const ONGOING = 0x7fff;

/** The month of `2019-08`, or of a longer ISO date, counted from January of the year 0. */
export function monthOf(date: string): number {
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
}

/** Null for an undated role. */
export function monthsOfRole({ start, end, current }: Role): MonthRange | null {
  if (start === null) return null;
  return { start: monthOf(start), end: current ? ONGOING : monthOf(end ?? start) };
}

/**
 * The month in which the resume was written: its document's date, unless a role's date belies it, and then `ONGOING`.
 * It does not depend on the as-of date, so it can be stored.
 */
export function ownMonth(profile: Profile, documentDate: string | null): number {
  if (documentDate === null) return ONGOING;
  const written = monthOf(documentDate);
  const isEarlier = (date: string | null): boolean => date === null || monthOf(date) < written;
  return profile.roles.every(({ start, end }) => isEarlier(start) && isEarlier(end)) ? written : ONGOING;
}

/** What "present" means, given `ownMonth` and the as-of month. */
export function presentFrom(own: number, asOf: number): number {
  return Math.min(own, asOf);
}

export function presentMonth(profile: Profile, documentDate: string | null, asOf: string): number {
  return presentFrom(ownMonth(profile, documentDate), monthOf(asOf));
}

/** How many months up to `present` the ranges cover. Overlaps count once. */
export function countMonths(ranges: readonly MonthRange[], present: number): number {
  let months = 0;
  let counted = -1;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = Math.min(end, present);
    if (last < start || last <= counted) continue;
    months += last - Math.max(start - 1, counted);
    counted = last;
  }
  return months;
}

/** To a tenth of a year. Null, never 0, when the resume dates no work. */
export function yearsOfExperience(profile: Profile, documentDate: string | null, asOf: string): number | null {
  const ranges = profile.roles.flatMap((role) => monthsOfRole(role) ?? []);
  const months = countMonths(ranges, presentMonth(profile, documentDate, asOf));
  return months === 0 ? null : Math.round(months / 1.2) / 10;
}
