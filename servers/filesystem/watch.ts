import { lstat, stat } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import type { FSWatcher } from 'chokidar';
import { z } from 'zod';
import { isInside } from './containment.ts';
import type { FileEntry } from './contract.ts';
import { isMissing } from './disk-errors.ts';
import { isLitter } from './litter.ts';
import type { AllowedPath, Sandbox } from './sandbox.ts';
import { entriesOf, scanFolder } from './scan.ts';

interface Changes {
  new: string[];
  modified: string[];
  removed: string[];
  baseline: boolean;
}

export interface Watches {
  changesIn(folder: AllowedPath, sandbox: Sandbox): Promise<Changes>;
  close(): Promise<void>;
}

interface Watch {
  /** Each file's size and date at the last scan. */
  files: Map<string, string> | null;
  watcher: FSWatcher | undefined;
  /** When the next scan is due. An event that names no file makes it due at once. */
  due: number;
  /** What events have named since the last look, by its path inside the folder. */
  named: Set<string>;
  /** The folder's own date, which shows a file added or removed before the event arrives. */
  folderDate: number;
  turn: Promise<unknown>;
}

/** Events get lost on network drives and in a flood, so a quiet folder is scanned too, for about 1% of the time. */
const QUIET_MS = 3_000;
const QUIET_MS_PER_FILE = 1;
/** More are taken for a flood. */
const MOST_NAMED = 100;

const RawDetails = z.object({ watchedPath: z.string() });

const noChanges = (): Changes => ({ new: [], modified: [], removed: [], baseline: false });
const versionOf = ({ size, modified }: Omit<FileEntry, 'path'>): string => `${size} ${modified}`;

/** Looks at these alone. Null unless each is a plain file, or was one and has gone. */
async function compareNamed(files: Map<string, string>, named: string[], folder: AllowedPath): Promise<Changes | null> {
  const versions = new Map<string, string | null>();
  for (const name of named) {
    const path = join(folder.path, name);
    try {
      const found = await lstat(join(folder.real, name));
      if (!found.isFile()) return null;
      versions.set(path, versionOf({ size: found.size, modified: found.mtime.toISOString() }));
    } catch (error) {
      if (!isMissing(error) || !files.has(path)) return null;
      versions.set(path, null);
    }
  }
  const changes = noChanges();
  for (const [path, version] of versions) {
    if (version === files.get(path)) continue;
    changes[version === null ? 'removed' : files.has(path) ? 'modified' : 'new'].push(path);
    if (version === null) files.delete(path);
    else files.set(path, version);
  }
  return changes;
}

async function compare(watch: Watch, folder: AllowedPath, sandbox: Sandbox): Promise<Changes> {
  const scan = await scanFolder(folder, sandbox, true);
  const entries = await entriesOf(scan.files);
  const unreadable = [...scan.unreadable, ...entries.unreadable];
  const files = new Map(entries.files.map((file) => [file.path, versionOf(file)]));
  const changes = { ...noChanges(), baseline: watch.files === null };
  const before = watch.files ?? files;
  for (const [path, version] of files) {
    if (before.get(path) !== version) changes[before.has(path) ? 'modified' : 'new'].push(path);
  }
  for (const [path, version] of before) {
    if (files.has(path)) continue;
    // What cannot be seen for now has not been removed.
    if (unreadable.some((closed) => isInside(closed, path))) files.set(path, version);
    else changes.removed.push(path);
  }
  watch.files = files;
  return changes;
}

/**
 * Events only say where to look; what changed is always the difference between two looks. Windows gets by on scans
 * alone, because there a watch stops the folders above it from being renamed, and its drive from being ejected.
 */
export function createWatches(now: () => number, platform = process.platform): Watches {
  const watches = new Map<string, Watch>();

  async function watchOf({ path, real }: AllowedPath): Promise<Watch> {
    const chokidar = platform === 'win32' ? null : await import('chokidar');
    const known = watches.get(path);
    if (known) return known;
    const watcher = chokidar?.watch(real, {
      ignoreInitial: true,
      followSymlinks: false,
      // Only folders are tracked: their raw events tell of the files in them, at no cost for each file.
      ignored: (entry, stats) => entry !== real && (stats?.isFile() === true || isLitter(basename(entry))),
    });
    const watch: Watch = { files: null, watcher, due: 0, named: new Set(), folderDate: 0, turn: Promise.resolve() };
    for (const event of ['all', 'ready', 'error'] as const) {
      watcher?.on(event, () => {
        watch.due = 0;
      });
    }
    watcher?.on('raw', (_event, name, details) => {
      const watched = RawDetails.safeParse(details).data?.watchedPath;
      const inside = name && watched ? relative(real, resolve(watched, name)) : '';
      if (inside === '' || watch.named.size >= MOST_NAMED) watch.due = 0;
      else if (!inside.split(sep).some(isLitter)) watch.named.add(inside);
    });
    watches.set(path, watch);
    return watch;
  }

  async function poll(watch: Watch, folder: AllowedPath, sandbox: Sandbox, folderDate: number): Promise<Changes> {
    const named = [...watch.named].sort();
    const isExplained = folderDate === watch.folderDate || (named.length > 0 && !Number.isNaN(watch.folderDate));
    watch.named.clear();
    watch.folderDate = Number.NaN;
    let changes = watch.files && now() < watch.due && isExplained && (await compareNamed(watch.files, named, folder));
    if (!changes) {
      watch.due = Number.POSITIVE_INFINITY;
      changes = await compare(watch, folder, sandbox);
      watch.due = Math.min(watch.due, now() + QUIET_MS + QUIET_MS_PER_FILE * (watch.files?.size ?? 0));
    }
    watch.folderDate = folderDate;
    return changes;
  }

  return {
    async changesIn(folder, sandbox) {
      const { mtimeMs } = await stat(folder.real);
      const watch = await watchOf(folder);
      // Calls take turns, so that each change is reported once.
      const changes = watch.turn.then(() => poll(watch, folder, sandbox, mtimeMs));
      watch.turn = changes.catch(() => undefined);
      return changes;
    },
    async close() {
      await Promise.all([...watches.values()].map((watch) => watch.watcher?.close()));
    },
  };
}
