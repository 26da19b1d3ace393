/** Takes the files of erased people out of the store and of `imports/`. */
import { basename } from 'node:path';
import { deleteCopiesIn, deleteCopy, isCopy, replaceByFolder } from '../library/ingest/copies.ts';
import { barKeysOfErased } from '../library/ingest/erased-rows.ts';
import { orProblem } from '../library/ingest/reader.ts';
import type { Library } from '../library/library.ts';
import type { FolderFile } from '../library/store/file-store.ts';
import type { Store } from '../library/store/store.ts';
import type { Context } from '../workspace/context.ts';
import { findLeftovers, type Leftover, originsIn } from './leftovers.ts';
import type { Mentions } from './mentions.ts';
import { concernsThem, redactMessage } from './messages.ts';

interface Parts {
  context: Context;
  store: Store;
  library: Library;
}

/** The others keep the rest of a message that is about them too. As it was, it is never read again. */
async function redactMessages(
  { context, store, library }: Parts,
  shared: FolderFile[],
  mentions: Mentions,
): Promise<void> {
  const hashes: string[] = [];
  for (const { path, hash, isGone } of shared) {
    if (isGone || (isCopy(context, path) && (await redactMessage(context, store, path, mentions)))) hashes.push(hash);
  }
  if (hashes.length === 0) return;
  await context.history.call('bar_documents', { hashes });
  store.forget(hashes);
  library.resume();
  await library.read();
}

/** Those of the lists in which a row has the name or the address of one of them. */
async function listsNaming({ filesystem, settings }: Context, lists: string[], mentions: Mentions): Promise<string[]> {
  const holding = mentions.subjects.flatMap(({ names, emails }) => [...names, ...emails]);
  const columns = settings.read().list_columns;
  const naming: string[] = [];
  for (const filepath of lists) {
    const preview = await orProblem(filesystem.call('preview_list', { filepath, columns, holding }));
    if ('tables' in preview && preview.tables.some(({ rows }) => rows.length > 0)) naming.push(filepath);
  }
  return naming;
}

/** Nobody can be taken out of a list whose columns are unknown, so the user is told of it. */
async function unreadListsNaming({ context, library }: Parts, mentions: Mentions): Promise<string[]> {
  const { problems } = (await library.inventory()).account;
  const lists = problems.filter(({ takesColumns }) => takesColumns).map(({ file }) => file);
  return listsNaming(context, lists, mentions);
}

/** A faulty row gave no file by which its list, or the ZIP file or mail around that, would be known to hold them. */
function faultyListsNaming({ context, store }: Parts, files: FolderFile[], mentions: Mentions): Promise<string[]> {
  const hasFaultyRows = (hash: string): boolean =>
    store.files.archiveOf(hash)?.skipped.some(({ code }) => code === 'NO_TEXT') ?? false;
  const faulty = new Set(store.files.archives().filter(hasFaultyRows));
  const lists = files.filter(({ hash, isGone }) => !isGone && faulty.has(hash)).map(({ path }) => path);
  return listsNaming(context, lists, mentions);
}

/** Returns the paths of the user's own files that hold these people, which are never touched. */
export async function eraseFiles(parts: Parts, leftovers: Leftover[], mentions: Mentions): Promise<string[]> {
  const { context, store, library } = parts;
  await barKeysOfErased(context, store);
  const isTheirs = ({ hash }: FolderFile): boolean => store.owners.of(hash) === null;
  const files = [...store.files.all(), ...leftovers];
  const theirs = files.filter(isTheirs);
  const originOf = originsIn(store);
  const isShared = (file: FolderFile): boolean => !isTheirs(file) && concernsThem(originOf(file), store, mentions);
  let shared = files.filter(isShared);
  const folders = new Set([...theirs, ...shared].map(({ folder }) => folder));
  const faulty = await faultyListsNaming(parts, files, mentions);
  const archives = files.filter(({ hash, path }) => folders.has(store.unpackedFolder(hash)) || faulty.includes(path));
  const originals = [...theirs, ...archives].map(({ path }) => path).filter((path) => !isCopy(context, path));

  const copiedArchives = archives.filter(({ path, isGone }) => isCopy(context, path) && !isGone);
  for (const archive of copiedArchives) await replaceByFolder(context, store, archive, mentions.areIn);
  if (copiedArchives.length > 0) {
    library.resume();
    await library.read();
    const unlisted = await findLeftovers(context, store);
    theirs.push(...unlisted.filter(isTheirs));
    shared = [...store.files.all(), ...unlisted].filter(isShared);
  }
  for (const { folder, path, hash } of theirs) {
    if (isCopy(context, path)) await deleteCopy(context, path, folder);
    else store.erased.get(folder)?.add(path);
    await deleteCopiesIn(context, store.unpackedFolder(hash));
    store.files.forgetFolder(store.unpackedFolder(hash));
  }
  // The text of a file that was saved over belongs to no file any more, and may be theirs too.
  store.forget([...theirs.map(({ hash }) => hash), ...store.files.orphans()]);
  await redactMessages(parts, shared, mentions);
  return [...originals, ...(await unreadListsNaming(parts, mentions))];
}

/** A dropped folder that was named after one of them goes too, once nothing is left in it. */
export async function eraseEmptiedFolders({ context, library }: Parts, mentions: Mentions): Promise<void> {
  const { folders } = context.settings.read();
  for (const filepath of folders.filter((folder) => isCopy(context, folder) && mentions.areIn(basename(folder)))) {
    if ((await context.filesystem.call('delete_file', { filepath })).deleted) await library.removeFolder(filepath);
  }
}
