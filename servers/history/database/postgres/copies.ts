/** Between PostgreSQL and a SQLite file, which is what every backup is. */
import { sql } from 'kysely';
import { type Database, openDatabase } from '../../../../common/sqlite.ts';
import { MIGRATIONS, migrate } from '../../migrations/migrate.ts';
import { tablesOf, writeWhole } from '../files.ts';
import { insertRows, lastIdOf, type Queries, raiseLastId } from '../queries.ts';
import type { Tables } from '../tables.ts';

type Table = keyof Tables;
type Row = Tables[Table];

const ROWS_AT_ONCE = 1000;

async function copyRows(db: Queries, table: Table, file: Database): Promise<void> {
  const columns = file.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(table);
  const insert = file.prepare(`INSERT INTO ${table} VALUES (${columns.map((name) => `@${name}`).join()})`);
  await sql`DECLARE copied CURSOR FOR SELECT * FROM ${sql.table(table)}`.execute(db);
  for (let isWhole = false; !isWhole; ) {
    const { rows } = await sql<Row>`FETCH ${sql.lit(ROWS_AT_ONCE)} FROM copied`.execute(db);
    for (const row of rows) insert.run(row);
    isWhole = rows.length < ROWS_AT_ONCE;
  }
  await sql`CLOSE copied`.execute(db);
}

async function fill(file: Database, db: Queries): Promise<void> {
  migrate(file, MIGRATIONS);
  file.exec('PRAGMA foreign_keys = OFF; BEGIN');
  for (const table of tablesOf(file)) {
    // The migrations put rows in some.
    file.exec(`DELETE FROM ${table}`);
    await copyRows(db, table, file);
    const lastId = await lastIdOf(db, table);
    file.prepare('DELETE FROM sqlite_sequence WHERE name = ?').run(table);
    if (lastId > 0) file.prepare('INSERT INTO sqlite_sequence VALUES (?, ?)').run(table, BigInt(lastId));
  }
  file.exec('COMMIT');
}

export function copyToFile(db: Queries, path: string): Promise<void> {
  return writeWhole(path, (partial) => {
    const file = openDatabase(partial);
    return fill(file, db).finally(() => file.close());
  });
}

async function loadRows(db: Queries, table: Table, file: Database, onConflict: 'fail' | 'skip'): Promise<void> {
  let rows: Row[] = [];
  for (const row of file.prepare<[], Row>(`SELECT * FROM ${table}`).iterate()) {
    if (rows.push(row) < ROWS_AT_ONCE) continue;
    await insertRows(db, table, rows, onConflict);
    rows = [];
  }
  await insertRows(db, table, rows, onConflict);
}

async function load(db: Queries, file: Database, kept: readonly Table[]): Promise<void> {
  const tables = tablesOf(file);
  const replaced = tables.filter((table) => !kept.includes(table));
  for (const table of replaced) await sql`ALTER TABLE ${sql.table(table)} DISABLE TRIGGER USER`.execute(db);
  await sql`SET CONSTRAINTS ALL DEFERRED`.execute(db);
  // TRUNCATE is quicker, but would show empty tables to a read that began before it.
  for (const table of replaced) await db.deleteFrom(table).execute();
  for (const table of tables) await loadRows(db, table, file, kept.includes(table) ? 'skip' : 'fail');
  await sql`ANALYZE ${sql.join(tables.map(sql.table))}`.execute(db);
  await sql`SET CONSTRAINTS ALL IMMEDIATE`.execute(db);
  for (const table of replaced) await sql`ALTER TABLE ${sql.table(table)} ENABLE TRIGGER USER`.execute(db);

  const lastIds = file.prepare<[], { name: Table; seq: number }>('SELECT * FROM sqlite_sequence').all();
  for (const { name, seq } of lastIds) await raiseLastId(db, name, seq);
}

export function loadFromFile(db: Queries, path: string, kept: readonly Table[]): Promise<void> {
  const file = openDatabase(path, { readonly: true });
  return load(db, file, kept).finally(() => file.close());
}
