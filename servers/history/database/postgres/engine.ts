/** The history in a PostgreSQL database, which several servers may share. */
import { sql } from 'kysely';
import PQueue from 'p-queue';
import { messageOf, UserError } from '../../../../common/errors.ts';
import { MIGRATIONS } from '../../migrations/migrate.ts';
import { forPostgres } from '../../migrations/spelling.ts';
import type { Access, Engine } from '../engine.ts';
import { currentTables } from '../files.ts';
import type { Queries } from '../queries.ts';
import { copyToFile, loadFromFile } from './copies.ts';
import { queriesAt } from './dialect.ts';
import { explained } from './failures.ts';
import preparation from './preparation.sql?raw';

async function prepare(db: Queries): Promise<void> {
  const { rows } = await sql<{ isNew: number; encoding: string }>`
    SELECT to_regclass('schema_version') IS NULL AS "isNew", current_setting('server_encoding') AS encoding`.execute(
    db,
  );
  if (rows[0]?.encoding !== 'UTF8') throw new Error('its encoding is not UTF8');
  if (rows[0].isNew) await sql.raw(preparation).execute(db);
}

/** In one transaction under the write lock, so that servers may start at once, and a failure changes nothing. */
async function migrate(db: Queries, migrations: readonly string[]): Promise<void> {
  await prepare(db);
  const { version } = await db.selectFrom('schema_version').selectAll().executeTakeFirstOrThrow();
  if (version > migrations.length) {
    const problem = 'The database was written by a newer Plainsift and has been left as it is.';
    throw new UserError('CORRUPT_FILE', `${problem} Update this server.`);
  }
  for (const migration of migrations.slice(version)) await sql.raw(forPostgres(migration)).execute(db);
  await db.updateTable('schema_version').set({ version: migrations.length }).execute();
}

function engineOn(queries: Queries): Engine {
  // Writes that waited for the lock together would hold all of the pool's connections, and leave none for reads.
  const writes = new PQueue({ concurrency: 1 });

  function transact<Result>(access: Access, work: (db: Queries) => Promise<Result>): Promise<Result> {
    const run = (): Promise<Result> => queries.transaction().setAccessMode(access).execute(work).catch(explained);
    return access === 'read only' ? run() : writes.add(run);
  }

  return {
    transact,
    transactWithBackup: (file, work) =>
      transact('read write', async (db) => {
        // It waits while the present history is backed up.
        await sql`SET LOCAL idle_in_transaction_session_timeout = 0`.execute(db);
        return work(db, (kept) => loadFromFile(db, file, kept));
      }),
    copyTo: (file) => transact('read only', (db) => copyToFile(db, file)),
    async scrub(spared) {
      const tables = currentTables().filter((table) => !spared.includes(table));
      // The planner's statistics hold samples of the values too.
      await sql`VACUUM (FULL, ANALYZE) ${sql.join(tables.map(sql.table))}`.execute(queries).catch(explained);
    },
    async close() {
      await writes.onIdle();
      await queries.destroy();
    },
  };
}

/** Opens the history at the current version, creating its tables if need be. */
export async function openPostgres(url: string, migrations = MIGRATIONS): Promise<Engine> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new UserError(
      'INVALID_ARGUMENT',
      'PLAINSIFT_DATABASE_URL must look like postgres://user:password@host/database.',
    );
  }
  const engine = engineOn(queriesAt(url));
  try {
    await engine.transact('read write', (db) => migrate(db, migrations));
    return engine;
  } catch (error) {
    await engine.close();
    if (error instanceof UserError) throw error;
    throw new UserError(
      'INVALID_ARGUMENT',
      `The database of PLAINSIFT_DATABASE_URL cannot be used: ${messageOf(error)}.`,
    );
  }
}
