import type { Dirent, Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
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

/** What a link leads to, if anything. Windows lists all that OneDrive keeps as links too. */
async function followed(folder: string, entry: Dirent): Promise<{ name: string; kind: Dirent | Stats }> {
  const { name } = entry;
  return { name, kind: entry.isSymbolicLink() ? await stat(join(folder, name)).catch(() => entry) : entry };
}

/** A browser has no dialog that gives a folder's path, so the window draws its own. It is told no file's name. */
export async function listFolder(typed: string): Promise<FolderListing> {
  const path = resolve(homedir(), typed.trim().replace(QUOTED, '$2').replace(HOME, '.'));
  const entries = await readdir(path, { withFileTypes: true }).catch(() => {
    throw new UserError('NOT_FOUND', `${path} is not a folder that can be opened. Check the path.`);
  });
  const visible = await Promise.all(
    entries.filter(({ name }) => !name.startsWith('.')).map((entry) => followed(path, entry)),
  );
  return {
    path,
    parent: dirname(path) === path ? null : dirname(path),
    folders: visible
      .filter(({ kind }) => kind.isDirectory())
      .map(({ name }) => ({ name, path: join(path, name) }))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    files: visible.filter(({ kind }) => kind.isFile()).length,
  };
}
