import { basename, resolve } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { readJson } from '../../common/files.ts';
import { isMissing } from './disk-errors.ts';

export interface RootSources {
  roots: string[];
  writable: string[];
  /** A JSON file of the host's, whose `folders` are further read-only roots. */
  rootsFile?: string | undefined;
}

export interface Root {
  alias: string;
  path: string;
  writable: boolean;
}

const RootsFile = z.object({ folders: z.array(z.string().min(1)).default([]) });

function foldersIn(rootsFile: string): string[] {
  try {
    return RootsFile.parse(readJson(rootsFile)).folders;
  } catch (error) {
    if (isMissing(error)) return [];
    throw new UserError(
      'INVALID_ARGUMENT',
      `The list of folders in ${rootsFile} cannot be read. Mend or delete that file.`,
    );
  }
}

/** `My CVs` gives `my-cvs`, and `2026` gives `root-2026`. */
function slugOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return (/^[a-z]/.test(words[0] ?? '') ? words : ['root', ...words]).join('-');
}

/** The roots as they are now. Those of the file come last, so that a change to it renames none of the others. */
export function currentRoots({ roots, writable, rootsFile }: RootSources): Root[] {
  const folders = [...roots, ...writable, ...(rootsFile ? foldersIn(rootsFile) : [])];
  const aliases = new Set<string>();
  return [...new Set(folders.map((folder) => resolve(folder)))].map((path) => {
    const slug = slugOf(basename(path));
    let alias = slug;
    for (let count = 2; aliases.has(alias); count++) alias = `${slug}-${count}`;
    aliases.add(alias);
    return { alias, path, writable: writable.some((folder) => resolve(folder) === path) };
  });
}
