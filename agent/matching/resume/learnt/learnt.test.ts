import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stretchChances } from './lattice.ts';
import { bestLabels } from './viterbi.ts';

const score = fc.double({ min: -5, max: 5, noNaN: true });
const cost = fc.double({ min: 0, max: 5, noNaN: true });

test("a stretch's chance is its share of all the readings in which none overlap", () => {
  const stretch = fc
    .tuple(fc.nat(4), fc.nat(2), score)
    .map(([first, more, score]) => ({ first, last: first + more, score }));
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 7 }), (found) => {
      const stretches = found.toSorted((a, b) => a.first - b.first);
      const readings = Array.from({ length: 2 ** stretches.length }, (_, bits) =>
        stretches.filter((_, index) => (bits >> index) & 1),
      ).filter((some) => some.every((each, index) => index === 0 || some[index - 1].last < each.first));
      const weigh = (some) =>
        some.reduce((sum, each) => sum + Math.exp(each.reduce((all, { score }) => all + score, 0)), 0);
      const expected = stretches.map((each) => weigh(readings.filter((some) => some.includes(each))) / weigh(readings));
      expect(stretchChances(stretches, 7)).toEqual(expected.map((chance) => expect.closeTo(chance, 9)));
    }),
    { seed: 1 },
  );
});

test('no labelling scores more than the one that is chosen', () => {
  const three = (each) => fc.array(each, { minLength: 3, maxLength: 3 });
  // Keeping a label never costs more than changing to it.
  const step = fc.tuple(three(score), three(cost), three(cost)).map(([fits, keep, more]) => ({
    fits,
    keep,
    change: keep.map((each, label) => each + more[label]),
  }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
      const total = (labels) =>
        labels.reduce(
          (sum, label, item) =>
            sum + steps[item].fits[label] - steps[item][label === (labels[item - 1] ?? 0) ? 'keep' : 'change'][label],
          0,
        );
      const all = steps.reduce((some) => some.flatMap((labels) => [0, 1, 2].map((label) => [...labels, label])), [[]]);
      expect(total(bestLabels(steps, 3))).toBeCloseTo(Math.max(...all.map(total)), 9);
    }),
    { seed: 1 },
  );
});
