import { readFileSync, renameSync } from 'node:fs';
import { systemCodeOf } from './errors.ts';

/** What Windows answers while a virus scanner, its search index or OneDrive has a file open. */
const IN_USE = new Set<string | null>(['EPERM', 'EACCES', 'EBUSY']);
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** Also one that Notepad saved, with a byte-order mark. */
export function readJson(path: string): unknown {
  return JSON.parse(new TextDecoder().decode(readFileSync(path)));
}

/** The last step of an atomic write. It blocks while it waits, because settings are written under a lock. */
export function putInPlace(draft: string, path: string, rename = renameSync): void {
  for (const pause of PAUSES_MS) {
    try {
      rename(draft, path);
      return;
    } catch (error) {
      if (!IN_USE.has(systemCodeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  rename(draft, path);
}
