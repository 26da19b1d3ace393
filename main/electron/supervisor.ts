import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { restartDelay } from './policy.ts';

export type BackendState =
  { kind: 'ready'; address: string } | { kind: 'restarting' } | { kind: 'failed'; reason: string };

/** How long a backend has to finish its writes and stop its servers before it is killed. */
const GRACE_MS = 5000;

interface Running {
  /** Resolves with the last line of its standard error. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

function launch(args: string[], onAddress: (address: string) => void): Running {
  // A `utilityProcess` has no standard input, whose closing is what stops the backend even if the shell crashes.
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    windowsHide: true,
  });
  let lastWords = '';
  createInterface(child.stdout).once('line', onAddress);
  createInterface(child.stderr).on('line', (line) => {
    lastWords = line.trim() || lastWords;
  });
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('close', () => resolve(lastWords));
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

/** Runs the backend's script, and again whenever it dies. Returns the function that stops it for good. */
export function superviseBackend(args: string[], report: (state: BackendState) => void): () => Promise<void> {
  const endings: number[] = [];
  let stopped = false;
  let running: Running | undefined;

  async function keepRunning(): Promise<void> {
    while (!stopped) {
      running = launch(args, (address) => report({ kind: 'ready', address }));
      const reason = await running.ended;
      if (stopped) return;
      endings.push(Date.now());
      const delay = restartDelay(endings, Date.now());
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
