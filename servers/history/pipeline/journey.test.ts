import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stagesOf } from '../contract.ts';
import { journeyOf } from './journey.ts';

const start = { rounds: ['review', 'call', 'final'].map((id) => ({ id, name: id })), on: '2026-01-20' };
const dayOf = (day) => `2026-01-${String(day).padStart(2, '0')}`;
const move = (stage, day) => ({ day, detail: { kind: 'moved', stage, on: dayOf(day), reason: null } });
const decide = (decision, from, day, stage?) => ({
  day,
  detail: { kind: 'decision', decision, reason: null, from, stage },
});

/** The events are given in the order of their entry. */
function stepsAfter(entered) {
  const events = entered.map(({ day, detail }, at) => ({
    action: at + 1,
    round: 'review',
    day: dayOf(day),
    detail,
    scored: null,
  }));
  const { earlier, current } = journeyOf(start, events);
  return [...earlier, current];
}

it.each([
  ['a hire outlasts an earlier move that is entered late', [move('hired', 9), move('call', 5)], 'review call hired'],
  ['so does a rejection', [decide('reject', 'review', 9), move('call', 5)], 'review call rejected'],
  [
    'whoever had withdrawn is not advanced',
    [decide('advance', 'review', 9, 'call'), move('withdrawn', 5)],
    'review withdrawn',
  ],
  [
    'a mark reopens no rejection that it did not know of',
    [decide('maybe', 'review', 9), move('rejected', 5)],
    'review rejected',
  ],
  [
    'a mark reopens one that it knew of',
    [move('rejected', 5), decide('maybe', 'rejected', 9)],
    'review rejected review',
  ],
  ['an advance takes nobody back', [decide('advance', 'review', 9, 'call'), move('final', 5)], 'review final'],
  [
    'the rejection of a duplicate leaves a hire alone',
    [move('hired', 5), decide('reject', 'review', 9)],
    'review hired',
  ],
  [
    'nor does it hold back the other record',
    [decide('reject', 'review', 5), decide('advance', 'call', 9, 'final')],
    'review rejected final',
  ],
])('%s', (_, entered, stages) => {
  expect(
    stepsAfter(entered)
      .map(({ stage }) => stage)
      .join(' '),
  ).toBe(stages);
});

it('tells the same story of dated moves in whatever order they are entered, and its days never run backwards', () => {
  const oneMove = fc.tuple(fc.constantFrom(...stagesOf(start).map(({ id }) => id)), fc.integer({ min: 1, max: 28 }));
  const moves = fc.uniqueArray(oneMove, { selector: ([, day]) => day });
  fc.assert(
    fc.property(moves, (given) => {
      const [asEntered, asHappened] = [given, given.toSorted(([, a], [, b]) => a - b)].map((some) =>
        stepsAfter(some.map(([stage, day]) => move(stage, day))),
      );
      expect(asEntered.map(({ stage }) => stage)).toEqual(asHappened.map(({ stage }) => stage));
      const days = asEntered.map(({ on }) => on);
      expect(days).toEqual(days.toSorted());
    }),
    { seed: 16, numRuns: 500 },
  );
});
