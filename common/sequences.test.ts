import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { giveWay, inParallel, mapPolitely } from './sequences.ts';

function holdFor(ms) {
  for (const until = performance.now() + ms; performance.now() < until; );
}

test('long work pauses after each heavy item, also when light ones came first', async () => {
  const items = [...Array(1000).fill(0), ...Array(20).fill(5)];
  const [done, pausedAfter] = [[], []];
  await mapPolitely(
    items,
    (ms) => done.push(holdFor(ms)),
    async () => void pausedAfter.push(done.length),
  );
  expect(pausedAfter.slice(-10)).toEqual(Array.from({ length: 10 }, (_, at) => 1011 + at));
});

test('work that gives way goes on only after the work that has turned up', async () => {
  const ended = [];
  const urgent = nextTurn().then(() => mapPolitely([5, 5, 5, 5], holdFor));
  await Promise.all([urgent.then(() => ended.push('urgent')), giveWay().then(() => ended.push('patient'))]);
  expect(ended).toEqual(['urgent', 'patient']);
});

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
