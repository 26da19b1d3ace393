import { expect, it } from 'vitest';
import { readTold } from './told.ts';

it.each([
  ['UK', ['authorised GB']],
  ['UK; needs sponsorship for the US', ['authorised GB', 'needs_sponsorship US']],
  ['Ireland and the UK, no sponsorship needed', ['authorised IE GB']],
  ['on a visit visa', ['visit_visa']],
  ['not in Canada', []],
  ['has applied for Australia', []],
  ['will check', []],
])('understands the right to work in the answer %j', (answer, expected) => {
  const { rightToWork } = readTold({ right_to_work: answer });
  expect(rightToWork.map(({ status, countries }) => [status, ...countries].join(' '))).toEqual(expected);
});

it('takes any name for a place, and gives null for what it cannot understand', () => {
  expect(readTold({ home: 'reading', notice: 'after the wedding', pay: '45k' })).toMatchObject({
    home: { town: 'Reading', country: 'GB' },
    notice: null,
    pay: { amount: 45_000 },
  });
});
