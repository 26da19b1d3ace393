/** The query builder, and the few statements that SQLite and PostgreSQL spell differently. */
import { type Kysely, PostgresAdapter, type RawBuilder, sql } from 'kysely';
import type { Tables } from './tables.ts';

export type Queries = Kysely<Tables>;

function isPostgres(db: Queries): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** A NUL, which PostgreSQL cannot hold, or half of a surrogate pair, which no UTF-8 text can. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/** Of the same length, so that offsets into it still hold. */
export function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replace(UNSTORABLE, '\ufffd') : value;
}

/** The right side of an `in`, as one parameter, since a statement takes at most 32,766. */
export function among<Value extends string | number>(values: Iterable<Value>): RawBuilder<Value> {
  return sql<Value>`${[...values]}`;
}

/** No number is used twice, even after an erasure. */
export async function lastIdOf(db: Queries, table: keyof Tables): Promise<number> {
  const query = isPostgres(db)
    ? sql<{ seq: number | null }>`SELECT last_value AS seq FROM ${sequenceOf(table)}`
    : sql<{ seq: number }>`SELECT seq FROM sqlite_sequence WHERE name = ${table}`;
  return (await query.execute(db)).rows[0]?.seq ?? 0;
}

function sequenceOf(table: keyof Tables): RawBuilder<unknown> {
  return sql`pg_sequences WHERE schemaname = current_schema() AND sequencename = ${`${table}_id_seq`}`;
}

/** SQLite counts on from an id that it is given. PostgreSQL must be told. */
export async function raiseLastId(db: Queries, table: keyof Tables, id: number): Promise<void> {
  await sql`SELECT setval(sequencename::regclass, ${id}) FROM ${sequenceOf(table)} AND coalesce(last_value, 0) < ${id}`.execute(
    db,
  );
}

function selectionOf(db: Queries, table: keyof Tables, names: string[], rows: object[]): RawBuilder<unknown> {
  if (isPostgres(db)) {
    const json = JSON.stringify(rows, (_, value: unknown) => storable(value));
    const columns = sql.join(names.map((name) => sql.id(name)));
    return sql`SELECT ${columns} FROM json_populate_recordset(NULL::${sql.table(table)}, ${json})`;
  }
  const values = sql.join(names.map((name) => sql`value ->> ${sql.lit(`$.${name}`)}`));
  // Without a WHERE, SQLite would read the ON of ON CONFLICT as a join's.
  return sql`SELECT ${values} FROM jsonb_each(${JSON.stringify(rows)}) WHERE true`;
}

/**
 * Inserts any number of rows with the same columns. They travel as one JSON parameter, which is several times
 * quicker than building and preparing a statement with a placeholder for each value.
 */
export async function insertRows<Table extends keyof Tables>(
  db: Queries,
  table: Table,
  rows: Tables[Table][],
  onConflict: 'fail' | 'skip' | 'update' = 'fail',
): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const names = Object.keys(first);
  const columns = sql.join(names.map((name) => sql.id(name)));
  const given = sql.join(names.map((name) => sql.id('excluded', name)));
  const key = isPostgres(db) ? sql`ON CONSTRAINT ${sql.id(`${table}_pkey`)}` : sql``;
  const conflict = {
    fail: sql``,
    skip: sql`ON CONFLICT DO NOTHING`,
    update: sql`ON CONFLICT ${key} DO UPDATE SET (${columns}) = (${given})`,
  }[onConflict];
  await sql`INSERT INTO ${sql.table(table)} (${columns}) ${selectionOf(db, table, names, rows)} ${conflict}`.execute(
    db,
  );

  const ids = isPostgres(db) ? rows.flatMap((row) => ('id' in row && typeof row.id === 'number' ? row.id : [])) : [];
  if (ids.length > 0) await raiseLastId(db, table, Math.max(...ids));
}

export function groupBy<Row, Key>(rows: Iterable<Row>, keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return groups;
}
