/** The history database as a file: checking it, copying it and opening it. */
import { randomBytes } from 'node:crypto';
import { chmodSync, closeSync, existsSync, fsyncSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { systemCodeOf, UserError } from '../../../common/errors.ts';
import { putInPlace } from '../../../common/files.ts';
import { type Database, isDamage, openDatabase } from '../../../common/sqlite.ts';
import { MIGRATIONS, migrate, versionOf } from '../migrations/migrate.ts';
import { BULKY_TABLES, type Tables } from './tables.ts';

export type Condition = 'empty' | 'older' | 'current' | 'newer' | 'damaged';

const WAL_ATTEMPTS = 200;
const WAL_PAUSE_MS = 25;

export function historyPath(workspace: string): string {
  return join(workspace, 'history.db');
}

export function refusal(workspace: string, condition: 'newer' | 'damaged'): UserError {
  const [problem, remedy] =
    condition === 'newer'
      ? ['was written by a newer Plainsift', 'Update Plainsift, or close it']
      : ['is damaged', 'Close Plainsift'];
  return new UserError(
    'CORRUPT_FILE',
    `${historyPath(workspace)} ${problem} and has been left as it is. ${remedy}, move the files that begin with ` +
      `history.db elsewhere, and restore a backup from ${join(workspace, 'backups')}.`,
  );
}

export function tablesOf(database: Database): (keyof Tables)[] {
  const query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
  return database.prepare<[], keyof Tables>(query).pluck().all();
}

/** Those that the migrations leave. */
export function currentTables(): (keyof Tables)[] {
  return lookInto(':memory:', (blank) => {
    migrate(blank, MIGRATIONS);
    return tablesOf(blank);
  });
}

export function conditionOf(database: Database, migrations: readonly string[]): Condition {
  const inspect = database.transaction((): Condition => {
    const version = versionOf(database);
    if (version > migrations.length) return 'newer';
    const tables = tablesOf(database);
    if (version === 0 && tables.length === 0) return 'empty';
    if (version === 0 || !tables.includes('revisions')) return 'damaged';
    const check = database.prepare('SELECT * FROM pragma_quick_check(?)').pluck();
    // Checking the bulky ones would slow each start, so damage there is met when they are read.
    if (tables.some((table) => !BULKY_TABLES.includes(table) && check.get(table) !== 'ok')) return 'damaged';
    return version < migrations.length ? 'older' : 'current';
  });
  try {
    return inspect();
  } catch (error) {
    if (isDamage(error)) return 'damaged';
    throw error;
  }
}

/** Runs `look` on a connection that leaves the file as it was. */
export function lookInto<Result>(path: string, look: (database: Database) => Result): Result {
  // On closing, a writable connection folds an existing log into the file, and a read-only one leaves a new log behind.
  const database = openDatabase(path, { readonly: existsSync(`${path}-wal`) });
  try {
    return look(database);
  } finally {
    database.close();
  }
}

/** A new path in the workspace's backups. Such names sort by time, and two processes never choose the same. */
export function backupPath(workspace: string, now: Date, occasion: string): string {
  const folder = join(workspace, 'backups');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const time = now.toISOString().slice(0, 19).replaceAll(':', '');
  return join(folder, `history-${time}-${occasion}-${randomBytes(3).toString('hex')}.db`);
}

/** The file gets its name only once it is whole and on disk. */
export async function writeWhole(target: string, write: (partial: string) => unknown): Promise<void> {
  const partial = `${target}.partial`;
  const descriptor = openSync(partial, 'wx', 0o600);
  try {
    try {
      await write(partial);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    putInPlace(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** A consistent copy, even while others write. */
export function copyDatabase(source: string, target: string): Promise<void> {
  return writeWhole(target, (partial) =>
    lookInto(source, (database) => database.prepare('VACUUM INTO ?').run(partial)),
  );
}

/** This switch ignores the busy time-out when two processes make it at once. */
async function switchToWal(database: Database): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      database.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!systemCodeOf(error)?.startsWith('SQLITE_BUSY') || attempt === WAL_ATTEMPTS) throw error;
      await pause(WAL_PAUSE_MS);
    }
  }
}

/** Opens a workspace's history at the current version, creating it if need be, or refuses it untouched. */
export async function openHistoryFile(workspace: string, now: Date, migrations = MIGRATIONS): Promise<Database> {
  mkdirSync(workspace, { recursive: true, mode: 0o700 });
  chmodSync(workspace, 0o700);
  const path = historyPath(workspace);
  const condition = lookInto(path, (database) => conditionOf(database, migrations));
  if (condition === 'newer' || condition === 'damaged') throw refusal(workspace, condition);
  if (condition === 'older') await copyDatabase(path, backupPath(workspace, now, 'before-migration'));

  const database = openDatabase(path);
  try {
    await switchToWal(database);
    database.pragma('synchronous = FULL');
    migrate(database, migrations);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
