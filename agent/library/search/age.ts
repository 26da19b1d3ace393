/** How old a resume is, as a recruiter would say it. */
export function describeAge(months: number): string {
  if (months === 0) return 'new';
  const [amount, unit] = months < 12 ? [months, 'month'] : [Math.floor(months / 12), 'year'];
  return `${amount} ${unit}${amount === 1 ? '' : 's'} old`;
}
