import { expect, it, onTestFinished, vi } from 'vitest';
import { refresher } from './refresher.ts';

it('answers the first change at once, and a burst of others once more', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const refresh = vi.fn(async () => {});
  const request = refresher(refresh, 100);
  for (let change = 0; change < 50; change++) request();
  expect(refresh).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(refresh).toHaveBeenCalledTimes(2);
});
