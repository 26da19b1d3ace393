/** The query builder, fitted to SQLite. */
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type RawBuilder,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
  type TransactionSettings,
} from 'kysely';
import type { Database } from '../../../common/sqlite.ts';
import type { Tables } from './tables.ts';

export type Queries = Kysely<Tables>;

/** A write takes its lock at once: one that began as a read would fail, not wait, if another process wrote first. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE'),
    );
  }
}

export function queriesOn(database: Database): Queries {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => new LockingDriver({ database }),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (queries) => new SqliteIntrospector(queries),
    },
  });
}

/** The right side of an `in`, as one parameter, since a statement takes at most 32,766. */
export function among<Value extends string | number>(values: Iterable<Value>): RawBuilder<Value> {
  return sql<Value>`(SELECT value FROM json_each(${JSON.stringify([...values])}))`;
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
  const values = sql.join(names.map((name) => sql`value ->> ${sql.lit(`$.${name}`)}`));
  const conflict = {
    fail: sql``,
    skip: sql`ON CONFLICT DO NOTHING`,
    update: sql`ON CONFLICT DO UPDATE SET (${columns}) = (${sql.join(names.map((name) => sql.id('excluded', name)))})`,
  }[onConflict];
  // Without a WHERE, SQLite would read the ON as a join's.
  await sql`INSERT INTO ${sql.table(table)} (${columns})
    SELECT ${values} FROM jsonb_each(${JSON.stringify(rows)}) WHERE true ${conflict}`.execute(db);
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
