import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { systemCodeOf, UserError } from '../../common/errors.ts';
import { spellingOnDisk } from '../../common/spelling.ts';
import { isInside } from './containment.ts';
import type { Root } from './roots.ts';

export type Access = 'read' | 'write';

/** A path that the sandbox has allowed. */
export interface AllowedPath {
  /** Absolute, and spelt as the caller spelt it: the form for replies. */
  path: string;
  /** With every link resolved: the only form that is opened. */
  real: string;
}

export interface Sandbox {
  roots: Root[];
  allow(path: string, access: Access): AllowedPath;
}

const MAX_LINKS = 40;

/** Where a path leads, even if its last parts do not exist yet or it is a link to nothing. */
function realPathOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (dirname(path) === path) return path;
    const leaf = join(realPathOf(dirname(path), links), basename(path));
    // Any other fault will stop the caller too, which reports it only for a path inside the roots.
    if (systemCodeOf(error) !== 'ENOENT' || !lstatSync(leaf, { throwIfNoEntry: false })?.isSymbolicLink()) return leaf;
    if (links === MAX_LINKS)
      throw new UserError('INVALID_PATH', 'This link leads nowhere. Give the path of the file itself.');
    return realPathOf(resolve(dirname(leaf), readlinkSync(leaf)), links + 1);
  }
}

/** A relative path is read from the first root that holds it, and written to the first writable root. */
function absolutePathOf(path: string, roots: Root[]): string {
  if (isAbsolute(path)) return resolve(path);
  const candidates = roots.map((root) => resolve(root.path, path));
  return candidates.find((candidate) => existsSync(spellingOnDisk(candidate))) ?? candidates[0] ?? resolve(path);
}

const REFUSALS: Record<Access, string> = {
  read: 'This path is outside the folders that may be read. Use a path inside one of them.',
  write: 'This path is outside the folders that may be written to. Use a path inside a writable one.',
};

/** Made afresh for each call, because roots come and go, and so do the drives that they are on. */
export function sandboxOf(roots: Root[]): Sandbox {
  const readable = roots.map((root) => ({ ...root, real: realPathOf(spellingOnDisk(root.path)) }));
  const writable = readable.filter((root) => root.writable);
  return {
    roots,
    allow(given, access) {
      if (given.trim() === '' || given.includes('\0')) {
        throw new UserError('INVALID_PATH', 'This path is empty or holds a character that no path may. Check it.');
      }
      const open = access === 'write' ? writable : readable;
      const path = absolutePathOf(given, open);
      const real = realPathOf(spellingOnDisk(path));
      if (!open.some((root) => isInside(root.real, real))) throw new UserError('PERMISSION_DENIED', REFUSALS[access]);
      return { path, real };
    },
  };
}
