import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { familyOf } from '../support/family.ts';
import { timed } from './figures.ts';

const SAMPLE_EVERY_MS = 400;

export interface Cost {
  milliseconds: number;
  peakBytes: number;
}

/** Pages that processes share, such as Node's own code, count in each. */
async function residentBytes(root: number | undefined): Promise<number> {
  return (await familyOf(root)).reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The highest of what `sample` gives, again and again, while the work lasts. */
export async function highestDuring(
  work: Promise<unknown>,
  everyMs: number,
  sample: () => Promise<number>,
): Promise<number> {
  let isOver = false;
  async function watch(): Promise<number> {
    let highest = 0;
    while (!isOver) {
      highest = Math.max(highest, await sample());
      await sleep(everyMs);
    }
    return highest;
  }
  const end = (): void => {
    isOver = true;
  };
  const [highest] = await Promise.all([watch(), work.finally(end)]);
  return highest;
}

export function peakMemory(pid: number | undefined, work: Promise<unknown>): Promise<number> {
  return highestDuring(work, SAMPLE_EVERY_MS, () => residentBytes(pid));
}

/** Runs a script in a new process, from its start to its exit. */
export async function costOf(script: string, args: string[]): Promise<Cost> {
  const child = spawn(process.execPath, [script, ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
  const running = timed(() => once(child, 'exit'));
  const peakBytes = await peakMemory(child.pid, running);
  if (child.exitCode !== 0) throw new Error(`${script} ended with ${child.exitCode ?? child.signalCode}.`);
  return { milliseconds: await running, peakBytes };
}
