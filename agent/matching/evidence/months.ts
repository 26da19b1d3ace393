/** Months counted from the year 0, for `YYYY-MM` or `YYYY-MM-DD`; 0 for an unknown date. */
export function monthNumber(date: string | null): number {
  const [year, month] = date?.split('-').map(Number) ?? [];
  return year && month ? year * 12 + month - 1 : 0;
}

/** `YYYY-MM`. */
export function monthText(month: number): string {
  return `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`;
}
