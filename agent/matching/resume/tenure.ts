import { countMonths, monthNumber, presentMonth } from '../language/months.ts';
import type { Profile } from './profile.ts';

/** To a tenth of a year. Null, never 0, when the resume dates no work. */
export function yearsOfExperience(profile: Profile, documentDate: string | null, asOf: string): number | null {
  const today = monthNumber(asOf);
  const roles = profile.roles
    .map(({ start, end, current }) => ({ start: monthNumber(start), end: monthNumber(end), current }))
    .filter(({ start }) => start > 0);
  const present = presentMonth(roles, monthNumber(documentDate), today);
  const months = countMonths(
    roles.map(({ start, end, current }) => ({ first: start, last: Math.min(current ? present : end, today) })),
  );
  return months === 0 ? null : Math.round((months / 12) * 10) / 10;
}
