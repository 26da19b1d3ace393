/** Brings the store into line with one folder. All that it needs to resume is in the store itself. */
import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { inParallel, mapPolitely } from '../../../common/sequences.ts';
import type { FileEntry } from '../../../servers/filesystem/contract.ts';
import type { FolderFiles } from '../../clients/filesystem.ts';
import type { Context } from '../../workspace/context.ts';
import type { KnownFile, Problem, StoredFile } from '../store/file-store.ts';
import { type Archive, barMessagesOfErased, discardSavedOver, unpack } from './archives.ts';
import { deleteCopy, isCopy, replaceByFolder } from './copies.ts';
import { admitTypedResumes, setAsideEnclosures } from './enclosures.ts';
import { type Sync, saveArrivals, takeIn } from './intake.ts';
import { arrivalsBetween } from './listings.ts';
import { readOutdated } from './outdated.ts';
import { canPass, timedOutLately } from './passing.ts';
import { readFiles } from './read-files.ts';
import { inBatches, isWhole, orProblem, readScan, standInHash } from './reader.ts';
import { joinRows } from './rows.ts';

const UNREADABLE: Problem = {
  code: 'PERMISSION_DENIED',
  message: 'The system does not allow this to be read, or it is a link that leads elsewhere. Check its permissions.',
};

function mayHavePassed(sync: Sync, { code, hash }: StoredFile): boolean {
  return code === 'TIMEOUT' ? !timedOutLately(sync, hash) : canPass(code);
}

function isSettled(sync: Sync, file: FileEntry, stored: StoredFile | undefined): boolean {
  if (!stored || stored.size !== file.size || stored.modified !== file.modified) return false;
  return stored.outcome !== 'unread' && !mayHavePassed(sync, stored) && sync.store.owners.of(stored.hash) !== null;
}

/** A workspace that lies inside a folder is no part of it: a saved report would be ranked as a resume. */
function isOurOwn({ workspace }: Context, folder: string, path: string): boolean {
  return path.startsWith(workspace + sep) && workspace.length > folder.length;
}

/** History can be behind the index: after a restore, when another process did the reading, or when a file has moved. */
async function registerStrays(
  { store }: Sync,
  stored: readonly StoredFile[],
  moved: Set<string | undefined>,
): Promise<void> {
  const isStray = ({ hash, outcome }: StoredFile): boolean =>
    outcome === 'document' &&
    (store.owners.of(hash) === undefined || moved.has(hash)) &&
    store.documents.summary(hash)?.kind === 'resume';
  const strays = await mapPolitely(stored, isStray);
  for (const batch of inBatches(stored.filter((_, at) => strays[at]))) {
    const arrivals = batch.flatMap((file) => {
      const document = store.documents.load(file.hash);
      return document ? [{ file, document }] : [];
    });
    await saveArrivals(store, arrivals);
    store.changed();
  }
}

/** What only shows when several files have been read: which of them are one person's. Returns whether it barred any. */
async function relateFiles(sync: Sync): Promise<boolean> {
  const hasBarred = await admitTypedResumes(sync);
  await setAsideEnclosures(sync);
  await joinRows(sync);
  return hasBarred;
}

/** What cannot be seen for now has not gone. */
async function goneOf(stored: Map<string, StoredFile>, files: FileEntry[], unreadable: string[]): Promise<string[]> {
  const present = new Set(unreadable);
  await mapPolitely(files, ({ path }) => present.add(path));
  return [...stored.keys()].filter(
    (path) => !present.has(path) && !unreadable.some((above) => path.startsWith(above + sep)),
  );
}

/**
 * Reads all that is new in a folder and in its archives, except scans. Returns the scans, or why it cannot be listed.
 * If the store is in line with a `settled` listing, and only resumes have come since, no other file is looked at.
 */
export async function syncFolder(sync: Sync, folder: string, settled?: FolderFiles): Promise<KnownFile[] | Problem> {
  const { context, store } = sync;
  const listing = await orProblem(sync.list(folder));
  if ('code' in listing) return listing;
  const arrivals = settled && arrivalsBetween(settled, listing)?.filter(({ path }) => !isOurOwn(context, folder, path));
  if (!arrivals) return syncListed(sync, folder, listing, false);
  const hashes = arrivals.length > 0 ? await readFiles(sync, folder, arrivals, false) : [];
  const hasBarred = hashes.length > 0 && (await relateFiles(sync));
  // The listing still has the copy of an erased person's file, which has just been deleted.
  if (hasBarred || hashes.some((hash) => store.owners.of(hash) === null)) return syncFolder(sync, folder);
  const outdated = store.documents.outdated();
  const isDone = (hash: string): boolean =>
    store.files.outcomeOf(hash) === 'document' && Boolean(store.owners.of(hash)) && !outdated.has(hash);
  return hashes.every(isDone) ? [] : syncListed(sync, folder, listing, false);
}

async function syncListed(
  sync: Sync,
  folder: string,
  listing: FolderFiles,
  isUnpacked: boolean,
): Promise<KnownFile[] | Problem> {
  const { context, store } = sync;
  if (!isUnpacked) await store.files.load(folder);
  const files = listing.files.filter(({ path }) => !isOurOwn(context, folder, path));
  const [{ unreadable }, revision] = [listing, store.revision()];
  const stored = new Map<string, StoredFile>();
  await mapPolitely(store.files.inFolder(folder), (file) => stored.set(file.path, file));
  const changed: FileEntry[] = [];
  let stillThere = 0;
  await mapPolitely(files, (file) => {
    const before = stored.get(file.path);
    if (before) stillThere++;
    if (!isSettled(sync, file, before)) changed.push(file);
  });
  for (const file of stored.values()) if (mayHavePassed(sync, file)) store.files.clearProblem(file.hash);

  const closed = unreadable
    .map((path) => ({ path, size: 0, modified: '' }))
    .map((entry) => ({ ...entry, hash: standInHash(entry) }));
  for (const { hash } of closed) store.files.saveProblem(hash, UNREADABLE);
  if (closed.length > 0) store.files.save(folder, closed);

  const gone = stillThere < stored.size ? await goneOf(stored, files, unreadable) : [];
  if (gone.length > 0) store.files.markGone(folder, gone, context.now());
  if (gone.length + closed.length + (store.erased.get(folder)?.size ?? 0) > 0) store.changed();
  store.erased.set(folder, new Set());

  if (changed.length > 0) await readFiles(sync, folder, changed, isUnpacked);
  const listed = changed.length + gone.length > 0 ? store.files.inFolder(folder) : [...stored.values()];
  const current = (await readOutdated(sync, listed)) ? store.files.inFolder(folder) : listed;
  await registerStrays(sync, current, new Set(gone.map((path) => stored.get(path)?.hash)));

  const scans: KnownFile[] = current.filter((file) => file.outcome === 'scan');
  if (isUnpacked) return scans;
  const inside = await syncArchives(sync, folder, current);
  if (inside === 'replaced') return syncFolder(sync, folder);
  const hasBarred = store.revision() !== revision && (await relateFiles(sync));
  await discardSavedOver(sync, [...stored.values()]);
  return hasBarred ? syncFolder(sync, folder) : [...scans, ...inside];
}

/** Returns their scans. A message holds a file or two, so messages are read side by side, and counted as one piece of work. */
async function syncArchives(
  sync: Sync,
  folder: string,
  files: readonly StoredFile[],
): Promise<KnownFile[] | 'replaced'> {
  const byHash = new Map(files.filter(({ outcome }) => outcome === 'archive').map((file) => [file.hash, file]));
  const archives = [...byHash.values()].flatMap(({ path, hash }) => {
    const format = sync.store.files.archiveOf(hash)?.format;
    return format ? { path, hash, format } : [];
  });
  const isMessage = ({ format }: Archive): boolean => format === 'eml' || format === 'msg';
  const messages = archives.filter(isMessage);
  const results: (KnownFile[] | 'replaced')[] = [];
  const onProgress = (): void => sync.onProgress({ step: 'read', done: results.length, total: messages.length });
  await inParallel(messages, 2 * availableParallelism(), async (message) => {
    results.push(await syncArchive({ ...sync, onProgress }, folder, message));
  });
  for (const archive of archives.filter((each) => !isMessage(each)))
    results.push(await syncArchive(sync, folder, archive));
  return results.includes('replaced') ? 'replaced' : results.flatMap((scans) => (scans === 'replaced' ? [] : scans));
}

/** Returns the archive's scans. A dropped one that holds an erased person cannot be kept as it is. */
async function syncArchive(sync: Sync, folder: string, archive: Archive): Promise<KnownFile[] | 'replaced'> {
  const { context, store } = sync;
  const unpacked = store.unpackedFolder(archive.hash);
  let scans = await syncUnpacked(sync, archive);
  if (!store.erased.get(unpacked)?.size) return scans;
  if (await barMessagesOfErased(sync, unpacked)) scans = await syncUnpacked(sync, archive);
  const erased = [...(store.erased.get(unpacked) ?? [])];
  store.erased.delete(unpacked);
  store.changed();
  if (isCopy(context, archive.path)) {
    await replaceByFolder(context, store, { ...archive, folder });
    return 'replaced';
  }
  for (const path of erased) await deleteCopy(context, path, unpacked);
  return scans;
}

async function syncUnpacked(sync: Sync, archive: Archive): Promise<KnownFile[]> {
  const folder = sync.store.unpackedFolder(archive.hash);
  async function look(): Promise<KnownFile[] | Problem> {
    const listing = await orProblem(sync.list(folder));
    return 'code' in listing ? listing : syncListed(sync, folder, listing, true);
  }
  const first = await look();
  if (!('code' in first)) return first;
  // Somebody tidied the copies away.
  await unpack(sync, archive);
  const second = await look();
  return 'code' in second ? [] : second;
}

/** OCR takes seconds a page, so it comes after everything else. */
export async function readScans(sync: Sync, scans: KnownFile[]): Promise<void> {
  const { context, store, signal } = sync;
  const distinct = [...new Map(scans.map((file) => [file.hash, file])).values()];
  let done = 0;
  if (distinct.length > 0) sync.onProgress({ step: 'ocr', done, total: distinct.length });
  await inParallel(distinct, availableParallelism(), async (file) => {
    const reading = await readScan(context.filesystem, file.path, signal);
    await takeIn(context, store, [{ file, reading }].filter(isWhole));
    sync.onProgress({ step: 'ocr', done: ++done, total: distinct.length });
    store.changed();
  });
  if (distinct.length > 0) await relateFiles(sync);
}
