import nodePath, { type PlatformPath } from 'node:path';

/**
 * Whether `path` is `folder` or lies below it. Both are absolute, with links already resolved.
 * Whole segments are compared, so `resumes-old` is not inside `resumes`.
 */
export function isInside(folder: string, path: string, paths: PlatformPath = nodePath): boolean {
  if (!paths.isAbsolute(folder) || !paths.isAbsolute(path)) return false;
  const way = paths.relative(folder, path);
  return way.split(paths.sep, 1)[0] !== '..' && !paths.isAbsolute(way);
}
