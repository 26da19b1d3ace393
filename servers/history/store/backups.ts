/** Restoring copies rows in one transaction, and not the file, so other processes can keep the database open. */
import { rmSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { sql } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import { isDamage } from '../../../common/sqlite.ts';
import { backupPath, conditionOf, copyDatabase, historyPath, lookInto } from '../database/files.ts';
import type { History, Transaction } from '../database/history.ts';
import { MIGRATIONS, migrate } from '../migrations/migrate.ts';
import { eraseAgain, readHoldings } from './erased-again.ts';
import type { Output } from './ids.ts';

/** A restore adds to these and takes nothing from them: whoever was erased stays erased. */
const ERASURE_MARKS = ['erased_documents', 'erased_identities', 'erased_resumes'];

/** Returns the new file's path, relative to the workspace. */
export function backUp({ workspace, now }: History, occasion: string): string {
  const file = backupPath(workspace, now(), occasion);
  copyDatabase(historyPath(workspace), file);
  return relative(workspace, file);
}

/** Copies a sound backup to `staged`, which reads every row of it, and brings the copy to the current version. */
function stage(backup: string, staged: string): void {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError('NOT_FOUND', `There is no backup at ${backup}. Choose a file from the backups folder.`);
  }
  const unsound = new UserError('CORRUPT_FILE', `${backup} is damaged, or is not a history backup. Choose another.`);
  const condition = lookInto(backup, (database) => conditionOf(database, MIGRATIONS));
  if (condition === 'newer') throw new UserError('CORRUPT_FILE', `${backup} is from a newer Plainsift. Update first.`);
  if (condition === 'empty' || condition === 'damaged') throw unsound;
  try {
    copyDatabase(backup, staged);
  } catch (error) {
    throw isDamage(error) ? unsound : error;
  }
  lookInto(staged, (database) => migrate(database, MIGRATIONS));
}

async function copyTables({ db }: Transaction): Promise<void> {
  const schema = await db.selectFrom('sqlite_schema').selectAll().where('name', 'not like', 'sqlite%').execute();
  const triggers = schema.filter(({ type }) => type === 'trigger');
  for (const { name } of triggers) await sql`DROP TRIGGER ${sql.id('main', name)}`.execute(db);
  for (const { type, name } of schema) {
    if (type !== 'table' || name === 'revisions') continue;
    if (!ERASURE_MARKS.includes(name)) await sql`DELETE FROM ${sql.id('main', name)}`.execute(db);
    const insert = sql.raw(ERASURE_MARKS.includes(name) ? 'INSERT OR IGNORE' : 'INSERT');
    await sql`${insert} INTO ${sql.id('main', name)} SELECT * FROM ${sql.id('backup', name)}`.execute(db);
  }
  for (const trigger of triggers) await sql.raw(trigger.sql).execute(db);

  // Counters only rise, so that clients reload and no id ever comes to mean somebody else.
  await sql`UPDATE main.revisions AS here SET people = max(here.people, there.people) + 1, jobs = max(here.jobs, there.jobs) + 1
    FROM backup.revisions AS there`.execute(db);
  await sql`UPDATE main.sqlite_sequence AS here SET seq = max(here.seq, there.seq)
    FROM backup.sqlite_sequence AS there WHERE there.name = here.name`.execute(db);
}

async function replaceHistory(history: History, tx: Transaction): Promise<Output<'restore_history'>> {
  if (await tx.db.selectFrom('erasures').selectAll().executeTakeFirst()) {
    throw new UserError('INVALID_ARGUMENT', 'A person is being erased. Let that finish, then restore the backup.');
  }
  // Under the write lock, so that nothing is written between the copy and the restore.
  const previous = backUp(history, 'before-restore');
  const before = await readHoldings(tx);
  await copyTables(tx);
  // A letter that was waiting when the backup was made may have been sent since.
  await tx.db.updateTable('approvals').set({ granted_to: 'restored' }).where('delivery', '=', 'smtp').execute();
  return { previous, erasures: await eraseAgain(tx, before) };
}

export function restore(history: History, file: string): Promise<Output<'restore_history'>> {
  return history.use((queries) =>
    queries.connection().execute(async (connection) => {
      const staged = `${backupPath(history.workspace, history.now(), 'restoring')}.staged`;
      try {
        stage(resolve(history.workspace, file), staged);
        await sql`ATTACH ${staged} AS backup`.execute(connection);
        try {
          // The tables are emptied and filled in no particular order.
          await sql`PRAGMA foreign_keys = OFF`.execute(connection);
          return await connection
            .transaction()
            .execute((db) => replaceHistory(history, { db, now: history.now().toISOString() }));
        } finally {
          await sql`PRAGMA foreign_keys = ON`.execute(connection);
          await sql`DETACH backup`.execute(connection);
        }
      } finally {
        rmSync(staged, { force: true });
      }
    }),
  );
}
