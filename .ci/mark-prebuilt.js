/**
 * better-sqlite3 ships its binaries, and says so with `gypfile: false`. npm leaves that field out whenever it writes the
 * lock file, and an install from such a lock file runs node-gyp, which needs Python and a compiler. This puts it back.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const LOCK = 'package-lock.json';

if (existsSync(LOCK)) {
  const lock = JSON.parse(readFileSync(LOCK, 'utf8'));
  const entry = lock.packages['node_modules/better-sqlite3'];
  if (entry.gypfile !== false) {
    entry.gypfile = false;
    writeFileSync(LOCK, `${JSON.stringify(lock, null, 2)}\n`);
  }
}
