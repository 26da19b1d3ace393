/** The history in a workspace's own file. */
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
  type TransactionSettings,
} from 'kysely';
import { type Database, scrub, withoutTriggers } from '../../../common/sqlite.ts';
import type { Engine } from './engine.ts';
import { copyDatabase, tablesOf } from './files.ts';
import type { Queries } from './queries.ts';
import type { Tables } from './tables.ts';

/** A write takes its lock at once: one that began as a read would fail, not wait, if another process wrote first. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE'),
    );
  }
}

/** Sends the list of an `among` as JSON. */
class ListCompiler extends SqliteQueryCompiler {
  protected override appendValue(value: unknown): void {
    if (Array.isArray(value)) {
      this.append('(SELECT value FROM json_each(');
      super.appendValue(JSON.stringify(value));
      this.append('))');
    } else super.appendValue(value);
  }
}

/** Lets `work` empty and fill the tables in any order. The foreign keys can be switched only outside a transaction. */
async function withoutForeignKeys<Result>(
  connection: Queries,
  work: (db: Queries) => Promise<Result>,
): Promise<Result> {
  await sql`PRAGMA foreign_keys = OFF`.execute(connection);
  try {
    return await connection.transaction().execute(work);
  } finally {
    await sql`PRAGMA foreign_keys = ON`.execute(connection);
  }
}

function loadAttached(database: Database, kept: readonly string[]): void {
  withoutTriggers(database, () => {
    for (const table of tablesOf(database)) {
      const isKept = kept.includes(table);
      if (!isKept) database.exec(`DELETE FROM main.${table}`);
      database.exec(`INSERT ${isKept ? 'OR IGNORE' : ''} INTO main.${table} SELECT * FROM backup.${table}`);
    }
  });
  database.exec(`UPDATE main.sqlite_sequence AS here SET seq = max(here.seq, there.seq)
    FROM backup.sqlite_sequence AS there WHERE there.name = here.name`);
}

export function sqliteEngine(database: Database): Engine {
  const queries = new Kysely<Tables>({
    dialect: {
      createDriver: () => new LockingDriver({ database }),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new ListCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return {
    transact: (access, work) => queries.transaction().setAccessMode(access).execute(work),
    transactWithBackup: (file, work) =>
      queries.connection().execute(async (connection) => {
        await sql`ATTACH ${file} AS backup`.execute(connection);
        try {
          return await withoutForeignKeys(connection, (db) => work(db, async (kept) => loadAttached(database, kept)));
        } finally {
          await sql`DETACH backup`.execute(connection);
        }
      }),
    copyTo: (file) => copyDatabase(database.name, file),
    scrub: (spared) => queries.connection().execute(async () => scrub(database, spared)),
    async close() {
      await queries.connection().execute(async () => {});
      await queries.destroy();
    },
  };
}
