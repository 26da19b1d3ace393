import { realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { NamedPath } from '../../../agent/clients/filesystem.ts';
import { UserError } from '../../../common/errors.ts';

/** A file or folder that was typed on the command line. */
export function namedPath(typed: string): NamedPath {
  const path = resolve(typed);
  const found = statSync(path, { throwIfNoEntry: false });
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
