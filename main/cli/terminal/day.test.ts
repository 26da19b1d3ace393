import { expect, it } from 'vitest';
import { parseDay } from './day.ts';

it.each([
  '2026-12-25',
  ' 2026/12/25 ',
  '25.12.2026',
  '12/25/2026',
  '25 Dec 2026',
  'December 25th, 2026',
  '25-DEC-2026',
])('reads %j as Christmas', (typed) => expect(parseDay(typed)).toBe('2026-12-25'));

it('names both days when the order of day and month is unclear', () => {
  expect(() => parseDay('03/04/2026')).toThrow('2026-04-03 or 2026-03-04');
  expect(parseDay('4/4/2026')).toBe('2026-04-04');
});

it.each(['', 'yesterday', '2026-02-30', '2026-13-01', '25/12/26', '2026-12'])('refuses %j', (typed) => {
  expect(() => parseDay(typed)).toThrow('Give a date');
});
