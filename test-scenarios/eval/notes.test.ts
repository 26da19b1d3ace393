import { expect, test } from 'vitest';
import { checkNotes } from './notes.ts';

test('the honesty guard blocks every inflated note for its false claim, and passes most honest ones', () => {
  const notes = checkNotes();
  const [honest, inflated] = [true, false].map((kind) => notes.filter(({ isHonest }) => isHonest === kind));
  expect(Math.min(honest.length, inflated.length)).toBeGreaterThan(70);
  expect(inflated.filter(({ isRight }) => !isRight)).toEqual([]);
  expect(honest.filter(({ isRight }) => isRight).length / honest.length).toBeGreaterThan(0.85);
});
