import { createRequire } from 'node:module';
import type BetterSqlite3 from 'better-sqlite3';
import { systemCodeOf, UserError } from './errors.ts';

export type Database = BetterSqlite3.Database;

/** How long a write waits for another process's: the window and the command line share a workspace. */
const BUSY_TIMEOUT_MS = 30_000;

/** better-sqlite3 13 crashes below Node-API 10 (Node 20), and 12 has no build for current Electron. */
function loadDriver(): typeof BetterSqlite3 {
  const load = createRequire(import.meta.url);
  if (Number(process.versions.napi) >= 10) return load('better-sqlite3');
  try {
    return load('better-sqlite3-node20');
  } catch {
    // npm drops an optional package that it cannot compile, and says nothing.
    throw new UserError(
      'MISSING_DEPENDENCY',
      `SQLite could not be built for Node ${process.versions.node}. Use Node 24, or install a C++ compiler and then Plainsift again.`,
    );
  }
}

/** Opens a database without writing to it, so that the caller can still refuse it untouched. */
export function openDatabase(path: string, options: BetterSqlite3.Options = {}): Database {
  const database = new (loadDriver())(path, { timeout: BUSY_TIMEOUT_MS, ...options });
  // Every database here can hold personal data, and erasing a person must leave none in free pages.
  database.pragma('secure_delete = ON');
  database.pragma('foreign_keys = ON');
  return database;
}

/** Gives what tells whether another process has written since it was last asked. The first time, it says so too. */
export function watchOtherWriters(database: Database): () => boolean {
  const select = database.prepare<[], number>('PRAGMA data_version').pluck();
  let seen: number | undefined;
  return () => {
    const before = seen;
    seen = select.get();
    return seen !== before;
  };
}

/** Also when another library has wrapped SQLite's error in its own. */
export function isDamage(error: unknown): boolean {
  return (
    /^SQLITE_(CORRUPT|NOTADB)/.test(systemCodeOf(error) ?? '') || (error instanceof Error && isDamage(error.cause))
  );
}

/** The foreign keys can be switched only outside a transaction. */
function withoutForeignKeys(database: Database, work: () => void): void {
  database.pragma('foreign_keys = OFF');
  try {
    database.transaction(work).immediate();
  } finally {
    database.pragma('foreign_keys = ON');
  }
}

/** For use inside a transaction. */
export function withoutTriggers(database: Database, work: () => void): void {
  const triggers = database
    .prepare<[], { name: string; sql: string }>(`
      SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' UNION ALL
      SELECT name, replace(sql, 'CREATE TRIGGER', 'CREATE TEMP TRIGGER') FROM temp.sqlite_schema WHERE type = 'trigger'`)
    .all();
  for (const { name } of triggers) database.exec(`DROP TRIGGER ${name}`);
  work();
  for (const trigger of triggers) database.exec(trigger.sql);
}

/** Emptying a table at one stroke zeroes its pages. Its rows keep their rowids. */
function rewrite(database: Database, table: string, hasRowids: boolean): void {
  const named = database.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(table);
  const columns = [...(hasRowids ? ['rowid'] : []), ...named.map((name) => `"${name}"`)].join();
  database.exec(`CREATE TEMP TABLE rewritten AS SELECT ${columns} FROM ${table}; DELETE FROM ${table};
    INSERT INTO ${table} (${columns}) SELECT * FROM rewritten; DROP TABLE rewritten`);
}

/**
 * Deleted rows are zeroed, but stale copies linger in the log and in the slack of pages that were rebalanced. This clears
 * them, but for those in the `spared` tables, which are too large to write again.
 */
export function scrub(database: Database, spared: readonly string[] = []): void {
  const tables = database
    .prepare<[], { name: string; wr: number }>(
      `SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'`,
    )
    .all()
    .filter(({ name }) => !spared.includes(name));
  withoutForeignKeys(database, () =>
    withoutTriggers(database, () => {
      for (const { name, wr } of tables) rewrite(database, name, wr === 0);
    }),
  );
  const isBusy = database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
  if (isBusy) throw new UserError('TIMEOUT', `Another program is reading ${database.name}. Close it and try again.`);
}
