import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { FSWatcher } from 'chokidar';
import { isInside } from './containment.ts';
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
  /** When the next scan is due. An event makes it due at once. */
  due: number;
  /** The folder's own date, which shows a file added or removed before the event arrives. */
  folderDate: number;
  turn: Promise<unknown>;
}

/** Events get lost on network drives and in a flood, so a quiet folder is scanned too, for about 1% of the time. */
const QUIET_MS = 3_000;
const QUIET_MS_PER_FILE = 1;

async function compare(watch: Watch, folder: AllowedPath, sandbox: Sandbox): Promise<Changes> {
  const scan = await scanFolder(folder, sandbox, true);
  const entries = await entriesOf(scan.files);
  const unreadable = [...scan.unreadable, ...entries.unreadable];
  const files = new Map(entries.files.map(({ path, size, modified }) => [path, `${size} ${modified}`]));
  const changes: Changes = { new: [], modified: [], removed: [], baseline: watch.files === null };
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
 * Events only say when to look; what changed is always the difference between two scans. Windows gets by on scans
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
    const watch: Watch = { files: null, watcher, due: 0, folderDate: 0, turn: Promise.resolve() };
    for (const event of ['raw', 'all', 'ready', 'error'] as const) {
      watcher?.on(event, () => {
        watch.due = 0;
      });
    }
    watches.set(path, watch);
    return watch;
  }

  async function poll(watch: Watch, folder: AllowedPath, sandbox: Sandbox, folderDate: number): Promise<Changes> {
    if (now() < watch.due && folderDate === watch.folderDate)
      return { new: [], modified: [], removed: [], baseline: false };
    watch.due = now() + QUIET_MS + QUIET_MS_PER_FILE * (watch.files?.size ?? 0);
    watch.folderDate = Number.NaN;
    const changes = await compare(watch, folder, sandbox);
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
