/** Brings what an earlier version read up to date. */
import { availableParallelism } from 'node:os';
import { inParallel, mapPolitely } from '../../../common/sequences.ts';
import type { KnownFile } from '../store/file-store.ts';
import { type Sync, saveArrivals, takeIn } from './intake.ts';
import { inBatches, isWhole, readBatch } from './reader.ts';

/** A file that cannot be read this time keeps the text that it gave before. Returns whether any was outdated. */
export async function readOutdated({ context, store, signal, onProgress }: Sync, files: KnownFile[]): Promise<boolean> {
  const outdated = store.documents.outdated();
  const due = [...new Map(files.filter(({ hash }) => outdated.has(hash)).map((file) => [file.hash, file])).values()];
  let done = 0;
  if (due.length > 0) onProgress({ step: 'read', done, total: due.length });
  await inParallel(inBatches(due), availableParallelism() + 1, async (batch) => {
    signal.throwIfAborted();
    const unread = batch.filter(({ hash }) => outdated.get(hash) === 'text');
    const readings = (await readBatch(context.filesystem, unread, signal))
      .filter(isWhole)
      .filter(({ reading }) => 'text' in reading || reading.needsOcr);
    for (const { file, reading } of readings) if ('needsOcr' in reading) store.documents.forget(file.hash);
    await takeIn(context, store, readings);

    const kept = await mapPolitely(
      batch.filter((file) => !readings.some((read) => read.file === file)),
      (file) => ({ file, document: store.documents.load(file.hash) }),
    );
    await saveArrivals(
      store,
      kept.flatMap(({ file, document }) => (document ? [{ file, document }] : [])),
    );
    done += batch.length;
    onProgress({ step: 'read', done, total: due.length });
    store.changed();
  });
  return due.length > 0;
}
