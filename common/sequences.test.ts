import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inParallel } from './sequences.ts';

test('after a failure no more work starts, and what is under way ends before the failure is told', async () => {
  const ended = [];
  const working = inParallel(['slow', 'broken', 'waiting'], 2, async (item) => {
    if (item === 'broken') throw new Error('The disk is full.');
    await nextTurn();
    ended.push(item);
  });
  await expect(working).rejects.toThrow('The disk is full.');
  expect(ended).toEqual(['slow']);
});
