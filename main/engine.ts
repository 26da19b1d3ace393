/** How V8 is set for the agent's work. */
import { setFlagsFromString } from 'node:v8';

const ALWAYS = [
  // Otherwise each pattern is compiled twice, the first time for an interpreter.
  '--no-regexp-tier-up',
  // The vocabulary's tokens live for good, from which V8 would conclude that every resume's do.
  '--no-allocation-site-pretenuring',
];

const FOR_SERVING = [
  // V8 lets a heap grow to four times what it holds before collecting, which for a large library is a gigabyte more.
  '--heap-growing-percent=30',
  // Otherwise a new ad holds everything up while its reader is compiled once more.
  '--no-flush-bytecode',
];

/** Only Node 20 is known to take these. */
const FOR_READING = [
  // The command is over before thorough compiling pays.
  '--max-inlined-bytecode-size-cumulative=120',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--turbo-force-mid-tier-regalloc',
  // Every core has a reader, so none is free to collect garbage beside this thread.
  '--no-parallel-scavenge',
];

/** For the window's backend, which stays open. */
export function tuneForServing(): void {
  for (const flag of [...ALWAYS, ...FOR_SERVING]) setFlagsFromString(flag);
}

/** For a command that reads a folder and ends, which these save a sixth of its own time. */
export function tuneForReading(): void {
  for (const flag of [...ALWAYS, ...(process.version.startsWith('v20.') ? FOR_READING : [])]) setFlagsFromString(flag);
}
