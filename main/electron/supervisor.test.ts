import { expect, it, onTestFinished, vi } from 'vitest';
import { superviseBackend } from './supervisor.ts';

const PATIENTLY = { timeout: 60_000 };

function supervise(script) {
  const states = [];
  const stop = superviseBackend(['-e', script], (state) => states.push(state));
  onTestFinished(stop);
  return { states, stop };
}

it('restarts a backend that dies, and leaves nothing running once stopped', async () => {
  const { states, stop } = supervise('console.log(process.pid); process.stdin.resume()');
  await vi.waitUntil(() => states.length === 1, PATIENTLY);
  process.kill(Number(states[0].address), 'SIGKILL');
  await vi.waitUntil(() => states.length === 3, PATIENTLY);
  await stop();
  expect(states.map(({ kind }) => kind)).toEqual(['ready', 'restarting', 'ready']);
  expect(() => process.kill(Number(states[2].address), 0)).toThrow();
});

it('gives the reason when a backend keeps failing', async () => {
  const { states } = supervise('console.error("The disk is full."); process.exitCode = 1');
  await vi.waitUntil(() => states.length === 4, PATIENTLY);
  expect(states.at(-1)).toEqual({ kind: 'failed', reason: 'The disk is full.' });
});
