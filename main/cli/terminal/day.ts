import { InvalidArgumentError } from 'commander';

/** A day in any spelling that can mean only one day, as `YYYY-MM-DD`. */
export function parseDay(typed: string): string {
  const parts = typed.toLowerCase().match(/\d+|[a-z]{3,}/g) ?? [];
  const days = new Set(ordersOf(parts).flatMap((order) => dayOf(order) ?? []));
  const [day, other] = days;
  if (day && other) throw new InvalidArgumentError(`That could be ${day} or ${other}. Write it as one of those.`);
  if (!day) throw new InvalidArgumentError('Give a date such as 2026-12-25 or "25 Dec 2026".');
  return day;
}

/** The ways in which three parts can be a year, a month and a day. */
function ordersOf([first = '', second = '', third = '', ...rest]: string[]): string[][] {
  if (rest.length > 0) return [];
  if (/^\d{4}$/.test(first)) return [[first, second, third]];
  return [
    [third, second, first],
    [third, first, second],
  ];
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

function dayOf([year = '', month = '', day = '']: string[]): string | null {
  const monthNumber = MONTHS.indexOf(month.slice(0, 3)) + 1 || Number(month);
  const written = `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`;
  // A day that does not exist rolls over into the next month.
  return new Date(`${written}T00:00Z`).toJSON()?.startsWith(written) ? written : null;
}
