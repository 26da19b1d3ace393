/** The files under `imports/` are Plainsift's own copies, and the only resumes that it ever deletes. */
import { dirname, sep } from 'node:path';
import type { Unpacked } from '../../../servers/filesystem/contract.ts';
import { listFolder } from '../../clients/filesystem.ts';
import { type Context, importsFolder } from '../../workspace/context.ts';
import type { FolderFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import { orProblem } from './reader.ts';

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

/** Nobody can be taken out of an archive, so a folder takes its place, from which they can. */
export async function replaceByFolder(
  context: Context,
  store: Store,
  { folder, path, hash }: Omit<FolderFile, 'isGone'>,
): Promise<void> {
  await unpackInto(context, path, `${path} unpacked`);
  await deleteCopy(context, path, folder);
  await deleteCopiesIn(context, store.unpackedFolder(hash));
  store.files.forgetFolder(store.unpackedFolder(hash));
  store.files.forgetContent(hash);
}
