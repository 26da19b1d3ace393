export const figure = (value: number): string => value.toLocaleString('en');

/** "1 file", "1,204 files". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;

export const people = (value: number): string => count(value, 'person', 'people');

/** A bare `YYYY-MM-DD` is that day everywhere, though `Date` would read it as midnight in Greenwich. */
export function day(iso: string): string {
  return new Date(iso.includes('T') ? iso : `${iso}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function timeLeft(seconds: number): string {
  if (seconds < 10) return 'a few seconds left';
  if (seconds < 55) return `about ${Math.round(seconds / 5) * 5} seconds left`;
  return `about ${count(Math.round(seconds / 60), 'minute')} left`;
}

/** The last part of a path from any system. */
export const fileName = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** "Aug 2019" for `2019-08`. */
export function month(iso: string): string {
  return new Date(`${iso}-15`).toLocaleDateString('en', { month: 'short', year: 'numeric' });
}
