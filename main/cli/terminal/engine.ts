import { setFlagsFromString } from 'node:v8';

const TUNING = [
  // The command is over before thorough compiling pays.
  '--max-inlined-bytecode-size-cumulative=120',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--turbo-force-mid-tier-regalloc',
  // Otherwise each pattern is compiled twice, the first time for an interpreter.
  '--no-regexp-tier-up',
  // Every core has a reader, so none is free to collect garbage beside this thread.
  '--no-parallel-scavenge',
  // The vocabulary's tokens live for good, from which V8 would conclude that every resume's do.
  '--no-allocation-site-pretenuring',
];

/** For a command that reads a folder and ends, which these save a sixth of its own time. Only Node 20 is known to take them. */
export function tuneForReading(): void {
  if (process.version.startsWith('v20.')) for (const flag of TUNING) setFlagsFromString(flag);
}
