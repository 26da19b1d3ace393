/** Takes the files of erased people out of the store and of `imports/`. */
import { basename } from 'node:path';
import { deleteCopiesIn, deleteCopy, isCopy, replaceByFolder } from '../library/ingest/copies.ts';
import type { Library } from '../library/library.ts';
import type { FolderFile } from '../library/store/file-store.ts';
import type { Store } from '../library/store/store.ts';
import type { Context } from '../workspace/context.ts';
import { findLeftovers, type Leftover } from './leftovers.ts';
import type { Mentions } from './mentions.ts';

interface Parts {
  context: Context;
  store: Store;
  library: Library;
}

/** Returns the paths of the user's own files that hold these people, which are never touched. */
export async function eraseFiles({ context, store, library }: Parts, leftovers: Leftover[]): Promise<string[]> {
  const isTheirs = ({ hash }: FolderFile): boolean => store.owners.of(hash) === null;
  const files = [...store.files.all(), ...leftovers];
  const theirs = files.filter(isTheirs);
  const folders = new Set(theirs.map(({ folder }) => folder));
  const archives = files.filter(({ hash }) => folders.has(store.unpackedFolder(hash)));
  const originals = [...theirs, ...archives].map(({ path }) => path).filter((path) => !isCopy(context, path));

  const copiedArchives = archives.filter(({ path, isGone }) => isCopy(context, path) && !isGone);
  for (const archive of copiedArchives) await replaceByFolder(context, store, archive);
  if (copiedArchives.length > 0) {
    library.resume();
    await library.read();
    theirs.push(...(await findLeftovers(context, store)).filter(isTheirs));
  }
  for (const { folder, path, hash } of theirs) {
    if (isCopy(context, path)) await deleteCopy(context, path, folder);
    else store.erased.get(folder)?.add(path);
    await deleteCopiesIn(context, store.unpackedFolder(hash));
    store.files.forgetFolder(store.unpackedFolder(hash));
  }
  // The text of a file that was saved over belongs to no file any more, and may be theirs too.
  store.forget([...theirs.map(({ hash }) => hash), ...store.files.orphans()]);
  return originals;
}

/** A dropped folder that was named after one of them goes too, once nothing is left in it. */
export async function eraseEmptiedFolders({ context, library }: Parts, mentions: Mentions): Promise<void> {
  const { folders } = context.settings.read();
  for (const filepath of folders.filter((folder) => isCopy(context, folder) && mentions.areIn(basename(folder)))) {
    if ((await context.filesystem.call('delete_file', { filepath })).deleted) await library.removeFolder(filepath);
  }
}
