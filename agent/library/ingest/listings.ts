/** What is in each folder. One that is being watched is listed once, and after that only the files that change are asked about. */
import type { FileEntry } from '../../../servers/filesystem/contract.ts';
import { type FolderFiles, listFolder } from '../../clients/filesystem.ts';
import type { Context } from '../../workspace/context.ts';
import { inBatches, orProblem } from './reader.ts';

export interface Listings {
  /** Starts watching, if need be. A folder that is new to us, or that has gone or come back, counts as changed. */
  hasChanged(folder: string): Promise<boolean>;
  isWatched(folder: string): boolean;
  /** Stops relying on what watching has told of every other folder. */
  keepOnly(folders: string[]): void;
  /** Undefined unless it has been listed while it was watched, and has not changed since. */
  lastOf(folder: string): FolderFiles | undefined;
  /** With `byChanges`, it is the last listing, brought up to date, where there is one. */
  list(folder: string, byChanges: boolean, signal: AbortSignal): Promise<FolderFiles>;
}

interface Watched {
  isThere: boolean;
  last?: FolderFiles;
  /** Since then. */
  changes: Map<string, 'there' | 'gone'>;
}

/** Asking about a file reads all of it, so for more than these a new listing is quicker. */
const MOST_CHANGES = 100;

/** Null unless that is all that has happened. A listing that is brought up to date keeps its entries, and adds at its end. */
export function arrivalsBetween(earlier: FolderFiles, later: FolderFiles): FileEntry[] | null {
  const { length } = earlier.files;
  return length > 0 && later.files[length - 1] === earlier.files[length - 1] ? later.files.slice(length) : null;
}

export function createListings({ filesystem, closing }: Context): Listings {
  const watched = new Map<string, Watched>();

  /** Null when any of them cannot be had. */
  async function entriesOf(paths: string[], signal: AbortSignal): Promise<FileEntry[] | null> {
    const entries: FileEntry[] = [];
    for (const filepaths of inBatches(paths)) {
      const { results } = await filesystem.call('batch_process', { filepaths, operation: 'metadata' }, signal);
      for (const result of results) {
        if (!('metadata' in result)) return null;
        entries.push({ path: result.filepath, size: result.metadata.size, modified: result.metadata.modified });
      }
    }
    return entries;
  }

  async function updated({ last, changes }: Watched, signal: AbortSignal): Promise<FolderFiles | null> {
    if (!last || last.unreadable.length > 0 || changes.size > MOST_CHANGES) return null;
    if (changes.size === 0) return last;
    const there = [...changes].flatMap(([path, state]) => (state === 'there' ? path : []));
    const entries = await entriesOf(there, signal);
    return entries && { ...last, files: last.files.filter(({ path }) => !changes.has(path)).concat(entries) };
  }

  return {
    async hasChanged(directory) {
      const found = await orProblem(filesystem.call('watch_directory', { directory }, closing));
      const known = watched.get(directory);
      const isThere = !('code' in found);
      if (known?.isThere !== isThere || ('baseline' in found && found.baseline)) {
        watched.set(directory, { isThere, changes: new Map() });
        return true;
      }
      if ('code' in found) return false;
      for (const path of [...found.new, ...found.modified]) known.changes.set(path, 'there');
      for (const path of found.removed) known.changes.set(path, 'gone');
      return found.new.length + found.modified.length + found.removed.length > 0;
    },
    isWatched: (folder) => watched.has(folder),
    keepOnly(folders) {
      for (const folder of watched.keys()) if (!folders.includes(folder)) watched.delete(folder);
    },
    lastOf(folder) {
      const known = watched.get(folder);
      return known?.changes.size === 0 ? known.last : undefined;
    },
    async list(folder, byChanges, signal) {
      const known = watched.get(folder);
      if (!known?.isThere) return listFolder(filesystem, folder, signal);
      const before = { ...known };
      Object.assign(known, { last: undefined, changes: new Map() });
      known.last = (byChanges && (await updated(before, signal))) || (await listFolder(filesystem, folder, signal));
      return known.last;
    },
  };
}
