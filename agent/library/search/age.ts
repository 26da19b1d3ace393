/** How old a resume is, as a recruiter would say it. */
export function describeAge(months: number): string {
  if (months === 0) return 'new';
  const [amount, unit] = months < 12 ? [months, 'month'] : [Math.floor(months / 12), 'year'];
  return `${amount} ${unit}${amount === 1 ? '' : 's'} old`;
}

const DAYS_IN_A_MONTH = 365.25 / 12;

/** In whole months, of a resume that was saved on `dated`. */
export function ageInMonths(dated: string, day: string): number {
  const days = (Date.parse(day) - Date.parse(dated)) / 86_400_000;
  return Math.max(0, Math.floor((days + 1) / DAYS_IN_A_MONTH));
}
