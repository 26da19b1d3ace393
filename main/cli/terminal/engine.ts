import { setFlagsFromString } from 'node:v8';

/**
 * For a command that reads a folder and ends. Every core has a reader, so none is free to compile or collect garbage
 * beside this thread, and the command is over before thorough compiling pays. Only Node 20 is known to take these.
 */
export function tuneForReading(): void {
  if (!process.version.startsWith('v20.')) return;
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
  setFlagsFromString('--no-parallel-scavenge');
}
