import { fork } from 'node:child_process';
import { UserError } from '../../../common/errors.ts';
import type { Reply, Request } from './protocol.ts';

export interface ReaderProcess {
  /** Rejects if the process dies or overruns, and is then of no further use. */
  read(request: Request, seconds: number): Promise<Reply>;
  isAlive(): boolean;
  stop(): Promise<void>;
}

/** A file that makes its reader swell crashes it at this size, long before the computer swaps. */
const MAX_HEAP_MB = 1024;
/** Only Node 20 is given these: a later one may refuse to start with them. */
const TUNING = [
  // Saves PDFium a tenth of its time.
  '--experimental-wasm-inlining',
  // Every core has a reader, so none is free to compile or collect garbage beside it.
  '--no-turbo-inlining',
  '--single-threaded-gc',
  '--min-semi-space-size=16',
];

export function startReader(script: string): ReaderProcess {
  const child = fork(script, {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`, ...(process.version.startsWith('v20.') ? TUNING : [])],
    serialization: 'advanced',
    // The server's output is for the protocol alone, and a library's warnings may quote a resume.
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
  });
  let alive = true;
  let pending: { resolve(reply: Reply): void; reject(error: UserError): void } | null = null;
  const ended = new Promise<void>((resolve) => child.once('exit', () => resolve()).on('error', () => resolve())).then(
    () => {
      alive = false;
      pending?.reject(
        new UserError('CORRUPT_FILE', 'This file crashed its reader. Try again, or ask for another copy.'),
      );
    },
  );
  child.on('message', (reply: Reply) => pending?.resolve(reply));

  function stop(): Promise<void> {
    alive = false;
    child.kill('SIGKILL');
    return ended;
  }

  function read(request: Request, seconds: number): Promise<Reply> {
    const overrun = setTimeout(() => {
      pending?.reject(
        new UserError('TIMEOUT', `Reading this file took over ${seconds} s. Try again, or paste its text.`),
      );
      void stop();
    }, seconds * 1000);
    return new Promise<Reply>((resolve, reject) => {
      pending = { resolve, reject };
      child.send(request);
    }).finally(() => clearTimeout(overrun));
  }

  return { read, isAlive: () => alive, stop };
}
