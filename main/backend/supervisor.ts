import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK, newToken } from '../../common/http.ts';
import type { Serving } from './start.ts';

/** The address holds the token in its fragment, which a browser never sends anywhere. */
export type BackendState =
  { kind: 'ready'; address: string } | { kind: 'restarting' } | { kind: 'failed'; reason: string };

/** How long a backend has to finish its writes and stop its servers before it is killed. */
const GRACE_MS = 5000;
const RESTART_DELAYS_MS = [250, 1000, 4000];
const RECENT_MS = 60_000;

/** How long to wait before restarting a backend that ended at these times; null when it keeps failing. */
export function restartDelay(endings: number[], now: number): number | null {
  return RESTART_DELAYS_MS[endings.filter((at) => now - at < RECENT_MS).length - 1] ?? null;
}

interface RunningBackend {
  /** Resolves with the last line of its standard error. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

function launch(script: string, serving: Serving, onListening: (port: number) => void): RunningBackend {
  // Electron's `utilityProcess` has no standard input, whose closing is what stops the backend even if the shell crashes.
  const child = spawn(process.execPath, [script], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    windowsHide: true,
  });
  // Arguments would show the token to every account. A child that is gone before it reads is reported by `ended`.
  child.stdin.on('error', () => {}).write(`${JSON.stringify(serving)}\n`);
  let lastWords = '';
  createInterface(child.stdout).once('line', (port) => onListening(Number(port)));
  createInterface(child.stderr).on('line', (line) => {
    lastWords = line.trim() || lastWords;
  });
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('close', () => resolve(lastWords || 'Plainsift keeps stopping.'));
  });
  return {
    ended,
    async stop() {
      const deadline = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
      child.stdin.destroy();
      await ended;
      clearTimeout(deadline);
    },
  };
}

/**
 * Runs the backend's script, and again whenever it dies: at the same address, so that an open window finds it by itself.
 * Returns the function that stops it for good.
 */
export function superviseBackend(
  script: string,
  wanted: Omit<Serving, 'token'>,
  report: (state: BackendState) => void,
): () => Promise<void> {
  const serving = { ...wanted, token: newToken() };
  const endings: number[] = [];
  let hasServed = false;
  let stopped = false;
  let running: RunningBackend | undefined;

  function listening(port: number): void {
    serving.port = port;
    hasServed = true;
    report({ kind: 'ready', address: `http://${LOOPBACK}:${port}/#token=${serving.token}` });
  }

  async function keepRunning(): Promise<void> {
    while (!stopped) {
      running = launch(script, serving, listening);
      const reason = await running.ended;
      if (stopped) return;
      endings.push(Date.now());
      const delay = hasServed ? restartDelay(endings, Date.now()) : null;
      if (delay === null) return report({ kind: 'failed', reason });
      report({ kind: 'restarting' });
      await sleep(delay);
    }
  }

  void keepRunning();
  return async () => {
    stopped = true;
    await running?.stop();
  };
}
