import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../common/errors.ts';

export interface FolderListing {
  path: string;
  parent: string | null;
  folders: { name: string; path: string }[];
  files: number;
}

/** `"C:\CVs"`, as Windows copies a path. */
const QUOTED = /^(["'])(.*)\1$/;
/** `~/CVs` */
const HOME = /^~(?=$|[\\/])/;

/** A browser has no dialog that gives a folder's path, so the window draws its own. It is told no file's name. */
export async function listFolder(typed: string): Promise<FolderListing> {
  const path = resolve(homedir(), typed.trim().replace(QUOTED, '$2').replace(HOME, '.'));
  const entries = await readdir(path, { withFileTypes: true }).catch(() => {
    throw new UserError('NOT_FOUND', `${path} is not a folder that can be opened. Check the path.`);
  });
  const visible = entries.filter(({ name }) => !name.startsWith('.'));
  return {
    path,
    parent: dirname(path) === path ? null : dirname(path),
    folders: visible
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ name, path: join(path, name) }))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    files: visible.filter((entry) => entry.isFile()).length,
  };
}
