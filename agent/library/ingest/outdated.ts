/** Brings what an earlier version read up to date. */
import { availableParallelism } from 'node:os';
import { inParallel, mapPolitely } from '../../../common/sequences.ts';
import type { KnownFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import { unpack, withdrawMisread } from './archives.ts';
import { type Arrival, type Sync, saveArrivals, takeIn } from './intake.ts';
import { canPass, timedOutLately } from './passing.ts';
import { inBatches, isWhole, readBatch } from './reader.ts';

async function asStored({ documents }: Store, files: KnownFile[]): Promise<Arrival[]> {
  const loaded = await mapPolitely(files, (file) => ({ file, document: documents.load(file.hash) }));
  return loaded.flatMap(({ file, document }) => (document ? [{ file, document }] : []));
}

/** Tells the history what the stored texts say. They stay outdated. */
async function registerAsStored(store: Store, files: KnownFile[]): Promise<void> {
  await store.owners.register((await asStored(store, files)).filter(({ document }) => document.kind === 'resume'));
}

/** For judging these people's joins before the library has been read again: an earlier version told the history less. */
export async function registerOutdated(store: Store, candidateIds: ReadonlySet<string>): Promise<void> {
  const { owners, documents, files } = store;
  const hashes = owners.documentsOf(candidateIds);
  const counts = new Map<unknown, number>();
  for (const owner of hashes.map(owners.of)) counts.set(owner, (counts.get(owner) ?? 0) + 1);
  const outdated = documents.outdated();
  const due = hashes.filter((hash) => outdated.has(hash) && counts.get(owners.of(hash)) !== 1);
  for (const batch of inBatches(due.flatMap((hash) => files.withHash(hash) ?? [])))
    await registerAsStored(store, batch);
  if (due.length > 0) store.changed();
}

/** A file that cannot be read keeps the text that it gave before, and stays outdated if its problem can pass. */
async function readAgain(sync: Sync, batch: KnownFile[], unread: KnownFile[]): Promise<void> {
  const { context, store, signal } = sync;
  const results = await readBatch(context.filesystem, unread, signal);
  const readings = results.filter(isWhole).filter(({ reading }) => 'text' in reading || reading.needsOcr);
  for (const { file, reading } of readings) if ('needsOcr' in reading) store.documents.forget(file.hash);
  await takeIn(context, store, readings);

  const failures = results.filter((result) => !readings.includes(result));
  for (const { file, reading } of failures) {
    if ('code' in reading && reading.code === 'TIMEOUT') store.timeouts.set(file.hash, context.now().getTime());
  }
  const refused = failures.filter(({ reading }) => 'code' in reading && reading.code === 'UNSUPPORTED_TYPE');
  for (const archive of await withdrawMisread(
    sync,
    refused.map(({ file }) => file),
  ))
    await unpack(sync, archive);
  const postponed = failures
    .filter(({ reading }) => 'text' in reading || canPass(reading.code))
    .map(({ file }) => file);
  await registerAsStored(store, postponed);
  const kept = batch.filter((file) => !postponed.includes(file) && !readings.some((read) => read.file === file));
  await saveArrivals(store, await asStored(store, kept));
}

/** Returns whether any file was outdated. */
export async function readOutdated(sync: Sync, files: readonly KnownFile[]): Promise<boolean> {
  const { store, signal, onProgress } = sync;
  const outdated = store.documents.outdated();
  const isDue = ({ hash }: KnownFile): boolean => outdated.has(hash) && !timedOutLately(sync, hash);
  const due = [...new Map(files.filter(isDue).map((file) => [file.hash, file])).values()];
  let done = 0;
  if (due.length > 0) onProgress({ step: 'read', done, total: due.length });
  await inParallel(inBatches(due), availableParallelism() + 1, async (batch) => {
    signal.throwIfAborted();
    await readAgain(
      sync,
      batch,
      batch.filter(({ hash }) => outdated.get(hash) === 'text'),
    );
    done += batch.length;
    onProgress({ step: 'read', done, total: due.length });
    store.changed();
  });
  return due.length > 0;
}
