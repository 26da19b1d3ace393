import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countMonths } from './months.ts';

test('counts each month once, whatever the ranges', () => {
  const range = fc.record({ first: fc.integer({ min: 1, max: 90 }), last: fc.nat(90) });
  const months = Array.from({ length: 91 }, (_, month) => month);
  fc.assert(
    fc.property(fc.array(range), (ranges) => {
      const covered = months.filter((month) => ranges.some(({ first, last }) => first <= month && month <= last));
      expect(countMonths(ranges)).toBe(covered.length);
    }),
    { seed: 1 },
  );
});
