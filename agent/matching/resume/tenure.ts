import { countMonths, monthNumber, presentMonth } from '../language/months.ts';
import type { Profile, Role } from './profile.ts';

/** Below this confidence, part of the career may be missing from its dates. */
const SURE_OF_DATES = 0.7;

/** Whether the roles' dates give only the least that the person has worked. Such years never count against anybody. */
export function areDatesInDoubt({ confidence }: Pick<Profile, 'confidence'>): boolean {
  return confidence.dates < SURE_OF_DATES;
}

/** The months that the dated roles cover. Overlaps count once. */
export function monthsWorked(all: readonly Role[], written: number, today: number): number {
  const roles = all
    .map(({ start, end, current }) => ({ start: monthNumber(start), end: monthNumber(end), current }))
    .filter(({ start }) => start > 0);
  const present = presentMonth(roles, written, today);
  return countMonths(
    roles.map(({ start, end, current }) => ({ first: start, last: Math.min(current ? present : end, today) })),
  );
}

/** To a tenth of a year. A stated total counts where the dates are in doubt. Null, never 0, when neither says. */
export function yearsOfExperience(profile: Profile, documentDate: string | null, asOf: string): number | null {
  const dated = Math.round((monthsWorked(profile.roles, monthNumber(documentDate), monthNumber(asOf)) / 12) * 10) / 10;
  return Math.max(dated, areDatesInDoubt(profile) ? (profile.statedYears?.years ?? 0) : 0) || null;
}
