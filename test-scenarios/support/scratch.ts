import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Spelt as the system spells it: macOS reaches its temporary folder by a link, and Windows by a short name. */
export const temporaryFolder = () => realpathSync.native(mkdtempSync(join(tmpdir(), 'plainsift-')));

/** A new folder holding the given files, removed when the test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
