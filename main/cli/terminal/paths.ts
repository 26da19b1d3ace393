import { realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { NamedPath } from '../../../agent/clients/filesystem.ts';
import { systemCodeOf, UserError } from '../../../common/errors.ts';
import { spellingOnDisk } from '../../../common/spelling.ts';

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (!['EACCES', 'EPERM'].includes(systemCodeOf(error) ?? '')) throw error;
    throw new UserError('PERMISSION_DENIED', `The system does not allow access to ${path}. Check its permissions.`);
  }
}

/** A file or folder that was typed on the command line. */
export function namedPath(typed: string): NamedPath {
  const path = spellingOnDisk(resolve(typed));
  const found = statOf(path);
  if (!found) throw new UserError('NOT_FOUND', `There is no file or folder at ${path}.`);
  return { path, isFolder: found.isDirectory() };
}

export function namedFolder(typed: string): string {
  const { path, isFolder } = namedPath(typed);
  if (isFolder) return path;
  throw new UserError('INVALID_PATH', `${path} is a file. Put it in a folder and name that: a ZIP inside is read too.`);
}

/** What the filesystem server must be allowed to read, to reach these paths. */
export function rootsOf(paths: NamedPath[]): string[] {
  const roots = paths.flatMap(({ path, isFolder }) =>
    isFolder ? [path] : [dirname(path), dirname(realpathSync(path))],
  );
  return [...new Set(roots)];
}
