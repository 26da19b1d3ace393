/** Reads some of a folder's files into the store, in batches. Content that it has already is not read again. */
import { availableParallelism } from 'node:os';
import { inParallel } from '../../../common/sequences.ts';
import { ASKS_FOR_COLUMNS, type FileEntry } from '../../../servers/filesystem/contract.ts';
import type { KnownFile } from '../store/file-store.ts';
import { unpack } from './archives.ts';
import { deleteCopy, isCopy } from './copies.ts';
import { type Sync, takeIn } from './intake.ts';
import { type Identified, identify, inBatches, isWhole, readBatch } from './reader.ts';

/** The server has gone as deep into an archive as it will. It leaves a list whole only when the columns are unclear. */
function asUnpacked(file: Identified): Identified {
  const isList = file.archive === 'csv' || file.archive === 'xlsx';
  return {
    ...file,
    archive: null,
    problem: isList ? { code: 'INVALID_ARGUMENT', message: ASKS_FOR_COLUMNS } : file.problem,
  };
}

async function readNewContent(sync: Sync, files: Identified[]): Promise<void> {
  const { context, store, signal } = sync;
  const ordinary = files.filter((file) => !file.problem && !file.archive);
  const readings = (await readBatch(context.filesystem, ordinary, signal)).filter(isWhole);
  for (const file of files) {
    if (file.problem) readings.push({ file, reading: { ...file.problem, needsOcr: false } });
    else if (file.archive) await unpack(sync, { ...file, format: file.archive });
  }
  await takeIn(context, store, readings);
}

/** Moves the files of erased people out of the store, and deletes those that were dropped. `syncArchive` sees to the unpacked. */
async function setAsideErased(
  { context, store }: Sync,
  folder: string,
  files: KnownFile[],
  isUnpacked: boolean,
): Promise<void> {
  for (const { path, hash } of files.filter((file) => store.owners.of(file.hash) === null)) {
    store.forget([hash]);
    if (isCopy(context, path) && !isUnpacked) await deleteCopy(context, path, folder);
    else store.erased.get(folder)?.add(path);
  }
}

/** Returns their hashes. */
export async function readFiles(
  sync: Sync,
  folder: string,
  files: FileEntry[],
  isUnpacked: boolean,
): Promise<string[]> {
  const { context, store, signal } = sync;
  const hashes: string[] = [];
  const claimed = new Set<string>();
  const isNew = ({ hash }: KnownFile): boolean =>
    store.files.outcomeOf(hash) === 'unread' && claimed.size < claimed.add(hash).size;
  let done = 0;
  sync.onProgress({ step: 'read', done, total: files.length });
  // One batch more than there are cores keeps every reader busy while this process parses.
  await inParallel(inBatches(files), availableParallelism() + 1, async (batch) => {
    const identified = await identify(context.filesystem, batch, signal);
    hashes.push(...identified.map(({ hash }) => hash));
    const welcome = identified.filter(({ hash }) => store.owners.of(hash) !== null);
    store.files.save(folder, welcome);
    const fresh = welcome.filter(isNew);
    await readNewContent(sync, isUnpacked ? fresh.map(asUnpacked) : fresh);
    await setAsideErased(sync, folder, identified, isUnpacked);
    done += batch.length;
    sync.onProgress({ step: 'read', done, total: files.length });
    store.changed();
  });
  return hashes;
}
