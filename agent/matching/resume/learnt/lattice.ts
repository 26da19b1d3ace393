/** Stretches of a sequence that compete for its items, as in a semi-Markov conditional random field. */

import { logSum } from './linear.ts';

/** Items `first` to `last`, both included. An item that no chosen stretch covers scores 0. */
export interface Stretch {
  first: number;
  last: number;
  score: number;
}

const NEVER = Number.NEGATIVE_INFINITY;

/**
 * The chance of each stretch, over every way to choose stretches that do not overlap. They are in order of `first`.
 * `mustCover` names the items that may not be left out.
 */
export function stretchChances(
  stretches: readonly Stretch[],
  items: number,
  mustCover?: ReadonlySet<number>,
): number[] {
  const before = new Float64Array(items + 1).fill(NEVER, 1);
  const after = new Float64Array(items + 1).fill(NEVER, 0, items);
  const at = (totals: Float64Array, place: number): number => totals[place] ?? NEVER;
  const skipping = (item: number): number => (mustCover?.has(item) ? NEVER : 0);

  for (let item = 0, next = 0; item < items; item++) {
    before[item + 1] = logSum(at(before, item + 1), at(before, item) + skipping(item));
    for (let stretch = stretches[next]; stretch?.first === item; stretch = stretches[++next])
      before[stretch.last + 1] = logSum(at(before, stretch.last + 1), at(before, item) + stretch.score);
  }
  for (let item = items - 1, next = stretches.length - 1; item >= 0; item--) {
    after[item] = at(after, item + 1) + skipping(item);
    for (let stretch = stretches[next]; stretch?.first === item; stretch = stretches[--next])
      after[item] = logSum(at(after, item), stretch.score + at(after, stretch.last + 1));
  }
  return stretches.map(({ first, last, score }) =>
    Math.exp(at(before, first) + score + at(after, last + 1) - at(after, 0)),
  );
}
