/** The files under `imports/` are Plainsift's own copies, and the only resumes that it ever deletes. */
import { dirname, join, sep } from 'node:path';
import { SKIPPED_MARK } from '../../../common/origin.ts';
import type { Unpacked } from '../../../servers/filesystem/contract.ts';
import { listFolder } from '../../clients/filesystem.ts';
import { type Context, importsFolder } from '../../workspace/context.ts';
import type { FolderFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import { orProblem } from './reader.ts';

/** Of an entry's path, as much as fits in a file's name whatever its letters. */
const LONGEST_ENTRY = 50;

export function isCopy(context: Context, path: string): boolean {
  return path.startsWith(importsFolder(context) + sep);
}

/** The folders that this empties go too, as far up as `within`, since a folder's name can be a person's. */
export async function deleteCopy({ filesystem }: Context, path: string, within: string): Promise<void> {
  await filesystem.call('delete_file', { filepath: path });
  for (let filepath = dirname(path); filepath.startsWith(within + sep); filepath = dirname(filepath)) {
    if (!(await filesystem.call('delete_file', { filepath })).deleted) return;
  }
}

export async function deleteCopiesIn(context: Context, folder: string): Promise<void> {
  const listing = await orProblem(listFolder(context.filesystem, folder));
  for (const { path } of 'files' in listing ? listing.files : []) await deleteCopy(context, path, dirname(folder));
}

export function unpackInto(
  { filesystem, settings }: Context,
  filepath: string,
  destination: string,
  signal?: AbortSignal,
): Promise<Unpacked> {
  return filesystem.call('unpack_archive', { filepath, destination, columns: settings.read().list_columns }, signal);
}

/**
 * Nobody can be taken out of an archive, so a folder takes its place, from which they can. An entry that could not be
 * unpacked leaves a file with the reason and nothing of its content, so that it is still counted and listed.
 */
export async function replaceByFolder(
  context: Context,
  store: Store,
  { folder, path, hash }: Omit<FolderFile, 'isGone'>,
  namesErased: (entry: string) => boolean = () => false,
): Promise<void> {
  const destination = `${path} unpacked`;
  const { skipped } = await unpackInto(context, path, destination);
  const isOthers = (entry: string): boolean => store.owners.of(hash) !== null && !namesErased(entry);
  for (const [index, { entry, error }] of skipped.filter(({ entry }) => isOthers(entry)).entries()) {
    const words = [...entry.replace(/[^\p{L}\p{N}]+/gu, ' ')].slice(-LONGEST_ENTRY).join('').trim();
    await context.filesystem.call('write_file', {
      filepath: join(destination, `Not read ${index + 1}, ${words}.txt`),
      // Text that is pasted for a file is kept by its hash, so no two of these may be alike.
      content: `${SKIPPED_MARK}${error}\n${hash} ${index}\n`,
    });
  }
  await deleteCopy(context, path, folder);
  await deleteCopiesIn(context, store.unpackedFolder(hash));
  store.files.forgetFolder(store.unpackedFolder(hash));
  store.files.forgetContent(hash);
}
