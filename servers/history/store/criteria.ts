import { UserError } from '../../../common/errors.ts';
import type { Criterion } from '../../../common/screening.ts';
import type { CriteriaAuthor, CriteriaVersion } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { raiseRevisions } from './revisions.ts';
import { checkRoundsCover, roundsOf } from './rounds.ts';

/** Newest first. */
export async function readCriteriaVersions({ db }: Transaction, job: number, most = -1): Promise<CriteriaVersion[]> {
  const rows = await db
    .selectFrom('criteria_versions')
    .select(['version', 'author', 'saved_at', 'criteria'])
    .where('job_id', '=', job)
    .orderBy('version', 'desc')
    .limit(most)
    .execute();
  return rows.map((row) => ({ ...row, criteria: JSON.parse(row.criteria) }));
}

export async function saveCriteria(
  tx: Transaction,
  job: number,
  author: CriteriaAuthor,
  list: Criterion[],
): Promise<void> {
  if (new Set(list.map(({ id }) => id)).size < list.length) {
    throw new UserError('INVALID_ARGUMENT', 'Two criteria have the same id. Give each its own.');
  }
  checkRoundsCover(await roundsOf(tx, job), list);
  const [current] = await readCriteriaVersions(tx, job, 1);
  const criteria = JSON.stringify(list);
  if (criteria === JSON.stringify(current?.criteria)) return;
  const version = (current?.version ?? 0) + 1;
  await tx.db
    .insertInto('criteria_versions')
    .values({ job_id: job, version, author, saved_at: tx.now, criteria })
    .execute();
  await raiseRevisions(tx, 'jobs');
}
