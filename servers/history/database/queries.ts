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

const ROWS_AN_INSERT = 1000;

/** Rows in lots that fit one statement. No rows give no lots, as an empty insert is an error. */
export function* inLots<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_AN_INSERT) yield rows.slice(start, start + ROWS_AN_INSERT);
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
