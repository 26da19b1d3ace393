/** Takes the files of erased people off the shelves, and out of `imports/`. */
import type { Context } from '../context.ts';
import { deleteCopiesIn, deleteCopy, isCopy } from '../library/copies.ts';
import type { ShelvedFile } from '../library/file-store.ts';
import type { Library } from '../library/library.ts';
import type { Shelves } from '../library/shelves.ts';

interface Parts {
  context: Context;
  shelves: Shelves;
  library: Library;
}

/** Nobody can be taken out of a ZIP, so a folder takes its place, from which the next reading removes them. */
async function replaceByFolder({ context, shelves }: Parts, archive: ShelvedFile): Promise<void> {
  await context.filesystem.call('unpack_archive', { filepath: archive.path, destination: `${archive.path} unpacked` });
  await deleteCopy(context, archive.path, archive.folder);
  await deleteCopiesIn(context, shelves.unpackedFolder(archive.hash));
  shelves.files.forgetFolder(shelves.unpackedFolder(archive.hash));
  shelves.files.forgetContent(archive.hash);
}

/** Returns the paths of the user's own files that hold these people, which are never touched. */
export async function eraseFiles(parts: Parts): Promise<string[]> {
  const { context, shelves, library } = parts;
  const theirs = shelves.files.all().filter(({ hash }) => shelves.owners.of(hash) === null);
  const folders = new Set(theirs.map(({ folder }) => folder));
  const archives = shelves.files.all().filter(({ hash }) => folders.has(shelves.unpackedFolder(hash)));
  const originals = [...theirs, ...archives].map(({ path }) => path).filter((path) => !isCopy(context, path));

  const copiedArchives = archives.filter(({ path, isGone }) => isCopy(context, path) && !isGone);
  for (const archive of copiedArchives) await replaceByFolder(parts, archive);
  if (copiedArchives.length > 0) {
    library.resume();
    await library.read();
  }
  for (const { folder, path, hash } of theirs) {
    if (isCopy(context, path)) await deleteCopy(context, path, folder);
    else shelves.erased.get(folder)?.add(path);
    await deleteCopiesIn(context, shelves.unpackedFolder(hash));
    shelves.files.forgetFolder(shelves.unpackedFolder(hash));
  }
  shelves.forget(theirs.map(({ hash }) => hash));
  return [...new Set(originals)];
}
