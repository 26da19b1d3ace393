import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // Whoever opens the path will meet the same fault, and explain it.
    return [];
  }
}

/** An absolute path as the disk spells it. A Mac stores `é` as `e` and an accent, and a keyboard types it as one letter. */
export function spellingOnDisk(path: string): string {
  if (path.normalize('NFC') === path.normalize('NFD') || existsSync(path)) return path;
  const [folder, name] = [spellingOnDisk(dirname(path)), basename(path)];
  const alike = namesIn(folder).filter((other) => other.normalize() === name.normalize());
  return join(folder, alike.includes(name) ? name : (alike[0] ?? name));
}
