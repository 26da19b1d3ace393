/** Decides when folders are read: one at a time, again when they change, and not while the user has cancelled. */
import type { FolderFiles } from '../../clients/filesystem.ts';
import type { Context } from '../../workspace/context.ts';
import type { Progress } from '../../workspace/events.ts';
import type { KnownFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import type { Sync } from './intake.ts';
import type { Listings } from './listings.ts';
import { readScans, syncFolder } from './sync.ts';

export interface ReadingState {
  /** `secondsLeft` is null until there is a pace to go by. */
  progress: (Progress & { secondsLeft: number | null }) | null;
  cancelled: boolean;
  /** The folders that cannot be listed now, with the reason. What was read from them is kept. */
  unavailable: Map<string, string>;
}

export interface ReadingQueue {
  /** Resolves when the folders and their scans have been read, or the user has cancelled. */
  read(folders: string[]): Promise<void>;
  /** The same, but a folder that is being watched is not listed again. */
  readChanges(folders: string[]): Promise<void>;
  cancel(): void;
  resume(): void;
  /** Resolves when nothing is being read. */
  idle(): Promise<void>;
  state(): ReadingState;
}

export function withTimeLeft(progress: Progress, elapsedMs: number): NonNullable<ReadingState['progress']> {
  const { done, total } = progress;
  return { ...progress, secondsLeft: done > 0 ? Math.ceil((elapsedMs / 1000 / done) * (total - done)) : null };
}

export function createReadingQueue(context: Context, store: Store, listings: Listings): ReadingQueue {
  const state: ReadingState = { progress: null, cancelled: false, unavailable: new Map() };
  const waiting = new Set<string>();
  /** Those of them that must be listed, whatever watching has told. */
  const toList = new Set<string>();
  /** What each folder was last read from, to its end, and the store's revision then. */
  const settled = new Map<string, { listing: FolderFiles | undefined; revision: number }>();
  const scans = new Map<string, KnownFile[]>();
  let draining: Promise<void> | null = null;
  let step: { cancel: AbortController; isOcr: boolean } | null = null;

  function begin(isOcr: boolean): Sync {
    const cancel = new AbortController();
    const started = context.now().getTime();
    step = { cancel, isOcr };
    function onProgress(progress: Progress): void {
      state.progress = withTimeLeft(progress, context.now().getTime() - started);
      context.events.emit({ type: 'progress', ...progress });
    }
    const signal = AbortSignal.any([cancel.signal, context.closing]);
    // A second look follows a change of our own, which watching has not told yet.
    let looks = 0;
    const list: Sync['list'] = (folder) => listings.list(folder, looks++ === 0 && !toList.delete(folder), signal);
    return { context, store, signal, list, onProgress };
  }

  /** The listing that the store is still in line with, if any. */
  function settledOf(folder: string): FolderFiles | undefined {
    const { listing, revision } = settled.get(folder) ?? {};
    return revision === store.revision() && !toList.has(folder) ? listing : undefined;
  }

  /** Gives what marks the folders that are in line with the store as being so still, after a change that is none of theirs. */
  function keepSettled(): () => void {
    const current = [...settled.values()].filter(({ revision }) => revision === store.revision());
    const people = store.owners.revision();
    return () => {
      if (people === store.owners.revision()) for (const folder of current) folder.revision = store.revision();
    };
  }

  async function readFolder(folder: string): Promise<void> {
    waiting.delete(folder);
    const listing = settledOf(folder);
    if (listing && listing === listings.lastOf(folder)) return;
    settled.delete(folder);
    const [before, settleOthers] = [state.unavailable.get(folder), keepSettled()];
    const result = await syncFolder(begin(false), folder, scans.get(folder)?.length ? undefined : listing);
    if ('code' in result) state.unavailable.set(folder, result.message);
    else {
      scans.set(folder, result);
      state.unavailable.delete(folder);
      settled.set(folder, { listing: listings.lastOf(folder), revision: store.revision() });
      settleOthers();
    }
    if (state.unavailable.get(folder) !== before) store.changed();
  }

  async function recogniseScans(): Promise<void> {
    const unread = [...scans.values()].flat().filter(({ hash }) => store.files.outcomeOf(hash) === 'scan');
    await readScans(begin(true), unread);
    // A scan that turned out to be an erased person's is set aside by another look at its folder.
    for (const [folder, files] of scans)
      if (files.some(({ hash }) => store.owners.of(hash) === null)) waiting.add(folder);
    scans.clear();
  }

  async function drain(): Promise<void> {
    while (!state.cancelled && waiting.size + scans.size > 0) {
      const [folder] = waiting;
      try {
        if (folder !== undefined) await readFolder(folder);
        else await recogniseScans();
      } catch (error) {
        if (!step?.cancel.signal.aborted) throw error;
      }
    }
  }

  function finish(): void {
    const wasReading = state.progress !== null;
    draining = step = state.progress = null;
    if (!wasReading) return;
    // This change tells only that reading is over.
    const settleAll = keepSettled();
    store.changed();
    settleAll();
  }

  async function readChanges(folders: string[]): Promise<void> {
    for (const folder of folders) waiting.add(folder);
    // Ordinary files go ahead of scans, which carry on afterwards.
    if (step?.isOcr) step.cancel.abort();
    do {
      draining ??= drain().finally(finish);
      await draining;
    } while (!state.cancelled && folders.some((folder) => waiting.has(folder)));
  }

  return {
    read(folders) {
      for (const folder of folders) toList.add(folder);
      return readChanges(folders);
    },
    readChanges,
    cancel() {
      state.cancelled = true;
      step?.cancel.abort();
      store.changed();
    },
    resume() {
      state.cancelled = false;
    },
    async idle() {
      await draining?.catch(() => {});
    },
    state: () => state,
  };
}
