/** The copies that a ZIP file, saved mail or a list is unpacked into. */
import type { ArchiveFormat } from '../../../servers/filesystem/contract.ts';
import type { KnownFile, StoredFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import { deleteCopiesIn, unpackInto } from './copies.ts';
import { setAsideEnclosures } from './enclosures.ts';
import type { Sync } from './intake.ts';
import { identify, inBatches, orProblem } from './reader.ts';

export interface Archive {
  path: string;
  hash: string;
  format: ArchiveFormat;
}

/** An earlier version read a list as one resume with everybody's skills. Returns those of the files that it so misread. */
export async function withdrawMisread({ context, store, signal }: Sync, files: KnownFile[]): Promise<Archive[]> {
  const misread: Archive[] = [];
  for (const batch of inBatches(files)) {
    const identified = await identify(context.filesystem, batch, signal);
    for (const [index, { archive: format, path, hash }] of identified.entries())
      if (format && hash === batch[index]?.hash) misread.push({ path, hash, format });
  }
  for (const { hash } of misread) {
    await context.history.call('withdraw_document', { hash });
    store.documents.forget(hash);
  }
  if (misread.length > 0) await store.owners.refresh();
  return misread;
}

/** What it gave before, to an earlier version or with other columns, makes way. */
export async function unpack(sync: Sync, { path, hash, format }: Archive): Promise<void> {
  const { context, store, signal } = sync;
  const folder = store.unpackedFolder(hash);
  const before = store.files.inFolder(folder);
  if (before.length > 0) {
    await withdrawMisread(
      sync,
      before.filter(({ outcome }) => outcome === 'document'),
    );
    await deleteCopiesIn(context, folder);
  }
  const result = await orProblem(unpackInto(context, path, folder, signal));
  if ('code' in result) return store.files.saveProblem(hash, result);
  const skipped = result.skipped.map(({ entry, error_code, error }) => ({ entry, code: error_code, message: error }));
  store.files.saveArchive(hash, { format, skipped });
}

/** A list or a mailbox is saved over day after day, and each day's copies would stay. They go as any file goes. */
export async function discardSavedOver({ context, store }: Sync, before: StoredFile[]): Promise<void> {
  for (const { hash } of before.filter(({ outcome }) => outcome === 'archive')) {
    if (store.files.withHash(hash) || store.files.archiveOf(hash)?.format === 'zip') continue;
    const folder = store.unpackedFolder(hash);
    const paths = store.files.inFolder(folder).map(({ path }) => path);
    store.files.markGone(folder, paths, context.now());
    await deleteCopiesIn(context, folder);
    store.files.forgetContent(hash);
  }
}

/** Somebody who was erased has written again. Their resume was turned away, and their message and its other files must follow it. */
export async function barMessagesOfErased(sync: Sync, folder: string): Promise<boolean> {
  const { context, store } = sync;
  await setAsideEnclosures(sync);
  const hashes = store.files.inFolder(folder).flatMap(({ hash }) => onlyAboutErased(store, hash));
  if (hashes.length === 0) return false;
  await context.history.call('bar_documents', { hashes });
  await store.owners.refresh();
  return true;
}

function onlyAboutErased({ origins, owners, documents }: Store, hash: string): string[] {
  const origin = origins.all().get(hash);
  if (origin?.kind !== 'message') return [];
  const rest = origin.attachments.filter((attachment) => owners.of(attachment) !== null);
  const holdsNobodyElse = rest.every((attachment) => (documents.summary(attachment)?.kind ?? 'resume') !== 'resume');
  return rest.length < origin.attachments.length && holdsNobodyElse ? [hash, ...rest] : [];
}
