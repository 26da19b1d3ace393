/** A backup is a SQLite file, wherever the history is. Restoring copies its rows, so other processes can carry on. */
import { rmSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import { isDamage } from '../../../common/sqlite.ts';
import type { Load } from '../database/engine.ts';
import { backupPath, conditionOf, copyDatabase, lookInto } from '../database/files.ts';
import type { History, Transaction } from '../database/history.ts';
import { dropSynonymsOfRemoved } from '../members/members.ts';
import { MIGRATIONS, migrate } from '../migrations/migrate.ts';
import { eraseAgain, readHoldings } from './erased-again.ts';
import type { Output } from './ids.ts';
import { readRevisions } from './revisions.ts';

/** A restore adds to these and takes nothing from them: whoever was erased stays erased, and whoever was removed stays out. */
const KEPT = ['erased_documents', 'erased_identities', 'erased_resumes', 'members'] as const;

/** Returns the new file's path, relative to the workspace. */
export function backUp(history: History, occasion: string): Promise<string> {
  return history.use(async (engine) => {
    const file = backupPath(history.workspace, history.now(), occasion);
    await engine.copyTo(file);
    return relative(history.workspace, file);
  });
}

/** Copies a sound backup to `staged`, which reads every row of it, and brings the copy to the current version. */
async function stage(backup: string, staged: string): Promise<void> {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError('NOT_FOUND', `There is no backup at ${backup}. Choose a file from the backups folder.`);
  }
  const unsound = new UserError('CORRUPT_FILE', `${backup} is damaged, or is not a history backup. Choose another.`);
  const condition = lookInto(backup, (database) => conditionOf(database, MIGRATIONS));
  if (condition === 'newer') throw new UserError('CORRUPT_FILE', `${backup} is from a newer Plainsift. Update first.`);
  if (condition === 'empty' || condition === 'damaged') throw unsound;
  try {
    await copyDatabase(backup, staged);
  } catch (error) {
    throw isDamage(error) ? unsound : error;
  }
  lookInto(staged, (database) => migrate(database, MIGRATIONS));
}

function withBackup<Result>(
  history: History,
  file: string,
  work: (tx: Transaction, load: Load) => Promise<Result>,
): Promise<Result> {
  return history.use(async (engine) => {
    const staged = `${backupPath(history.workspace, history.now(), 'restoring')}.staged`;
    try {
      await stage(resolve(history.workspace, file), staged);
      return await engine.transactWithBackup(staged, (db, load) => work(history.transactionOn(db), load));
    } finally {
      rmSync(staged, { force: true });
    }
  });
}

/** The revisions only rise, so that clients reload. */
async function replaceTables(tx: Transaction, load: Load): Promise<void> {
  const here = await readRevisions(tx);
  await load(KEPT);
  const there = await readRevisions(tx);
  await tx.db
    .updateTable('revisions')
    .set({ people: Math.max(here.people, there.people) + 1, jobs: Math.max(here.jobs, there.jobs) + 1 })
    .execute();
}

export function restore(history: History, file: string): Promise<Output<'restore_history'>> {
  return withBackup(history, file, async (tx, load) => {
    if (await tx.db.selectFrom('erasures').selectAll().executeTakeFirst()) {
      throw new UserError('INVALID_ARGUMENT', 'A person is being erased. Let that finish, then restore the backup.');
    }
    // Under the write lock, so that nothing is written between the copy and the restore.
    const previous = await backUp(history, 'before-restore');
    const before = await readHoldings(tx);
    await replaceTables(tx, load);
    await dropSynonymsOfRemoved(tx);
    // A letter that was waiting when the backup was made may have been sent since.
    await tx.db.updateTable('approvals').set({ granted_to: 'restored' }).where('delivery', '=', 'smtp').execute();
    return { previous, erasures: await eraseAgain(tx, before) };
  });
}

const COUNTED = ['documents', 'jobs', 'actions', 'postings'] as const;
export type Counts = Record<(typeof COUNTED)[number], number>;

async function countRows({ db }: Transaction): Promise<Counts> {
  const counts: Counts = { documents: 0, jobs: 0, actions: 0, postings: 0 };
  for (const table of COUNTED) {
    const query = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
    counts[table] = (await query.executeTakeFirstOrThrow()).count;
  }
  return counts;
}

/** Fills an empty history with the one in a file, as it is, and says what it then holds. */
export function moveIn(history: History, file: string): Promise<Counts> {
  return withBackup(history, file, async (tx, load) => {
    if (Object.values(await countRows(tx)).some((count) => count > 0)) {
      const problem = 'The database holds a history already, and two cannot be merged.';
      throw new UserError('INVALID_ARGUMENT', `${problem} Give an empty database, or replace it with "team restore".`);
    }
    await replaceTables(tx, load);
    return countRows(tx);
  });
}
