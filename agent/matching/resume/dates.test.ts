import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { monthText } from '../language/months.ts';
import { findPeriods } from './dates.ts';

const read = (text) =>
  findPeriods(text).map(({ first, last }) => `${monthText(first)} ${last === null ? 'now' : monthText(last)}`);

test.each([
  ['March 2019 – August 2021', '2019-03 2021-08'],
  ['MAR. 2019 TO AUG. 2021', '2019-03 2021-08'],
  ['mar2019-aug2021', '2019-03 2021-08'],
  ["Sept '18 - Jan '20", '2018-09 2020-01'],
  ['Sep’98 – Jan’02', '1998-09 2002-01'],
  ['Mar-19 to Aug-21', '2019-03 2021-08'],
  ['03/2019 - 8/2021', '2019-03 2021-08'],
  ['03/19 - 08/21', '2019-03 2021-08'],
  ['03.2019–08.2021', '2019-03 2021-08'],
  ['03-2019 - 08-2021', '2019-03 2021-08'],
  ['2019-03 – 2021-08', '2019-03 2021-08'],
  ['2019-03-15 to 2021-08-31', '2019-03 2021-08'],
  ['15/03/2019 - 31/08/2021', '2019-03 2021-08'],
  ['01/03/2019 - 31/08/2021', '2019-03 2021-08'],
  ['03/15/2019 - 08/01/2021', '2019-03 2021-08'],
  ['01.03.2019 - 01.08.2021', '2019-03 2021-08'],
  ['4th March 2019 until August 2nd, 2021', '2019-03 2021-08'],
  ['October 2011\nto\nAugust 2015', '2011-10 2015-08'],
  ['Jun – Aug 2020', '2020-06 2020-08'],
  ['Nov - Feb 2020', '2019-11 2020-02'],
  ['Summer 2017', '2017-06 2017-08'],
  ['2019–2021', '2019-07 2021-06'],
  ['2019-21', '2019-07 2021-06'],
  ['2008-11', '2008-07 2011-06'],
  ['1998/99', '1998-07 1999-06'],
  ['Sep 2020 – 2020', '2020-09 2020-12'],
  ['Jan 2020 - Present', '2020-01 now'],
  ['Nov 2025 till date', '2025-11 now'],
  ['Nov 2025 - till date', '2025-11 now'],
  ['Nov 2025 to date', '2025-11 now'],
  ['May 2020 onwards', '2020-05 now'],
  ['May 2020 –', '2020-05 now'],
  ['since May 2020', '2020-05 now'],
  ['between May 2019 and March 2020', '2019-05 2020-03'],
])('reads %j', (text, expected) => {
  expect(read(`Nurse, Mercy Hospital, ${text}\nTriage`)).toEqual([expected]);
});

test.each([
  'saved $2000 a month',
  'up 2015%',
  'the 1990s',
  '2000+ staff',
  'ISO 9001',
  'open 24/7',
  'marketing 20 brands',
  'order 120195',
])('finds no date in %j', (text) => expect(read(text)).toEqual([]));

test('says when a month was assumed', () => {
  const approximate = (text) => findPeriods(text)[0].approximate;
  expect(['2019 - 2021', 'Fall 2019 - May 2020', 'May 2019 - now'].map(approximate)).toEqual([true, true, false]);
});

test('reads the same months however they are spelt', () => {
  const name = (month, length) => new Date(2000, month % 12).toLocaleString('en', { month: length });
  const year = (month) => String(Math.floor(month / 12));
  const spellings = fc.constantFrom(
    (month) => `${name(month, 'long')} ${year(month)}`,
    (month) => `${name(month, 'short')}., ${year(month)}`.toUpperCase(),
    (month) => `${name(month, 'short')} '${year(month).slice(2)}`,
    (month) => `${(month % 12) + 1}/${year(month)}`,
    monthText,
  );
  const joints = fc.constantFrom(' - ', '–', ' to ', '  —  ', ' until ', ' -\r\n');
  fc.assert(
    fc.property(
      fc.integer({ min: 1970 * 12, max: 2025 * 12 }),
      fc.nat(120),
      spellings,
      joints,
      (first, length, spell, joint) => {
        expect(findPeriods(spell(first) + joint + spell(first + length))).toMatchObject([
          { first, last: first + length },
        ]);
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('a damaged line of dates gives periods that lie in it, in order, and never end before they begin', () => {
  const lines = ['March 2019 – August 2021, 2015-17', "Fall '18 to present (03/2016 - 11/2017)", '2019-03 until now'];
  const scraps = [...'0129/.-–( \n’İ😀', 'May', ' to ', 'present', '1899', '13/'];
  fc.assert(
    fc.property(mutationsOf(lines, scraps, { cut: 4 }), (text) => {
      const periods = findPeriods(text);
      const places = [0, ...periods.flatMap(({ start, end }) => [start, end]), text.length];
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(periods.filter(({ first, last }) => !Number.isInteger(first) || (last ?? first) < first)).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([' ', '1', '1/', 'May ', '- '])('dates are found after a long run of %j', (unit) => {
  expect(read(`${unit.repeat(100_000)}; March 2019 – August 2021`).at(-1)).toBe('2019-03 2021-08');
});
