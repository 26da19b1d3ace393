/**
 * How V8 is set for the agent's work. It is running by then, so only what it decides afresh each time may change:
 * turning `--regexp-tier-up` off, for one, makes it crash on patterns that it has already compiled.
 */
import { setFlagsFromString } from 'node:v8';

/** The vocabulary's tokens live for good, from which V8 would conclude that every resume's do. */
const NO_PRETENURING = '--no-allocation-site-pretenuring';

/** A pattern is otherwise compiled twice, first to bytecode. This is read as a pattern is made, so earlier ones stay as they are. */
const PATTERNS_COMPILED_ONCE = '--regexp-tier-up-ticks=0';

/** No other version is known to take them. */
function setOnNode20(flags: string[]): void {
  if (process.version.startsWith('v20.')) for (const flag of flags) setFlagsFromString(flag);
}

/** For the window's backend, which stays open. */
export function tuneForServing(): void {
  // V8 lets a heap grow to four times what it holds before collecting, which for a large library is a gigabyte more.
  setFlagsFromString('--heap-growing-percent=30');
  setOnNode20([NO_PRETENURING, PATTERNS_COMPILED_ONCE]);
}

/** For a command that reads a folder and ends, which these save a sixth of its own time. */
export function tuneForReading(): void {
  setOnNode20([
    // The command is over before thorough compiling pays.
    '--max-inlined-bytecode-size-cumulative=120',
    '--no-turbo-inline-array-builtins',
    '--no-turbo-loop-peeling',
    '--turbo-force-mid-tier-regalloc',
    // Every core has a reader, so none is free to collect garbage beside this thread.
    '--no-parallel-scavenge',
    NO_PRETENURING,
    PATTERNS_COMPILED_ONCE,
  ]);
}
