import { type Dirent, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { mapPolitely } from '../../common/sequences.ts';
import type { FileEntry } from './contract.ts';
import { isMissing } from './disk-errors.ts';
import { isLitter } from './litter.ts';
import type { AllowedPath, Sandbox } from './sandbox.ts';

export interface Scan {
  /** In order of path. */
  files: AllowedPath[];
  unreadable: string[];
}

/** The names in a folder. Nothing is asked about each file, so that a page of a long listing stays cheap. */
export async function scanFolder(folder: AllowedPath, sandbox: Sandbox, recursive: boolean): Promise<Scan> {
  const scan: Scan = { files: [], unreadable: [] };
  const visited = new Set<string>();
  const links: string[] = [];

  async function visit({ path, real }: AllowedPath): Promise<void> {
    if (visited.has(real)) return;
    visited.add(real);
    const [within, reallyWithin] = [join(path, sep), join(real, sep)];
    for (const entry of await readdir(real, { withFileTypes: true })) {
      if (isLitter(entry.name)) continue;
      const place = { path: within + entry.name, real: reallyWithin + entry.name };
      if (entry.isSymbolicLink()) links.push(place.path);
      else if (entry.isFile()) scan.files.push(place);
      else await take(place, entry);
    }
  }

  async function take(place: AllowedPath, kind: Pick<Dirent, 'isFile' | 'isDirectory'>): Promise<void> {
    if (kind.isFile()) scan.files.push(place);
    else if (!kind.isDirectory()) scan.unreadable.push(place.path);
    else if (recursive) await visit(place).catch(() => scan.unreadable.push(place.path));
  }

  await visit(folder);
  // Links come last, so that a folder which is also linked to is listed once, under its own name.
  for (const link of links) {
    try {
      const place = sandbox.allow(link, 'read');
      await take(place, statSync(place.real));
    } catch {
      scan.unreadable.push(link);
    }
  }
  scan.files.sort((a, b) => (a.path < b.path ? -1 : 1));
  return scan;
}

/** Sizes and dates of files. Asking synchronously takes a fifth of the time, which counts at 25,000 files. */
export async function entriesOf(places: AllowedPath[]): Promise<{ files: FileEntry[]; unreadable: string[] }> {
  const files: FileEntry[] = [];
  const unreadable: string[] = [];
  await mapPolitely(places, ({ path, real }) => {
    try {
      const { size, mtime } = statSync(real);
      files.push({ path, size, modified: mtime.toISOString() });
    } catch (error) {
      // A name that is not valid Unicode is listed but cannot be opened; any other missing file was just removed.
      if (!isMissing(error) || path.includes('\ufffd')) unreadable.push(path);
    }
  });
  return { files, unreadable };
}
