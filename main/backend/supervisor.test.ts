import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { restartDelay, superviseBackend } from './supervisor.ts';

const PATIENTLY = { timeout: 60_000 };

function supervise(script) {
  const folder = scratchFolder({ 'backend.cjs': script });
  const states = [];
  const stop = superviseBackend(join(folder, 'backend.cjs'), { folder, port: 0 }, (state) => states.push(state));
  onTestFinished(stop);
  return { states, stop, pid: () => Number(readFileSync(join(folder, 'pid'), 'utf8')) };
}

it('restarts a backend that dies at the same address, and leaves nothing running once stopped', async () => {
  const { states, stop, pid } = supervise(`
    require('fs').writeFileSync(__dirname + '/pid', String(process.pid));
    process.stdin.on('data', (line) => console.log(JSON.parse(line).port || process.pid));`);
  await vi.waitUntil(() => states.length === 1, PATIENTLY);
  process.kill(pid(), 'SIGKILL');
  await vi.waitUntil(() => states.length === 3, PATIENTLY);
  await stop();
  expect(states).toEqual([{ kind: 'ready', address: states[2].address }, { kind: 'restarting' }, states[0]]);
  expect(() => process.kill(pid(), 0)).toThrow();
});

it('gives the reason at once when a backend cannot start', async () => {
  const { states } = supervise('console.error("The disk is full."); process.exitCode = 1');
  await vi.waitUntil(() => states.length > 0, PATIENTLY);
  expect(states).toEqual([{ kind: 'failed', reason: 'The disk is full.' }]);
});

it.each([
  ['at once after one crash', [100_000], 250],
  ['more slowly after three', [98_000, 99_000, 100_000], 4000],
  ['no more after four in a minute', [97_000, 98_000, 99_000, 100_000], null],
  ['at once when the other crashes were long ago', [1000, 2000, 3000, 100_000], 250],
])('restarts the backend %s', (_, endings, delay) => {
  expect(restartDelay(endings, 100_000)).toBe(delay);
});
