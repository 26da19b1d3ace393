/** The files under `imports/` are Plainsift's own copies, and the only resumes that it ever deletes. */
import { dirname, join, sep } from 'node:path';
import { listFolder } from '../clients/filesystem.ts';
import type { Context } from '../context.ts';
import { orProblem } from './reader.ts';

export function isCopy({ workspace }: Context, path: string): boolean {
  return path.startsWith(join(workspace, 'imports') + sep);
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
