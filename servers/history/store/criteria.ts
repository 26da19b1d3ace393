import { UserError } from '../../../common/errors.ts';
import type { Criterion } from '../../../common/screening.ts';
import type { CriteriaAuthor, CriteriaVersion } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import type { Tables } from '../database/tables.ts';
import { jobId } from './ids.ts';
import { raiseRevisions } from './revisions.ts';
import { checkRoundsCover, roundsOf, unknownJob } from './rounds.ts';

function versionOf({ version, author, saved_at, member, criteria }: Tables['criteria_versions']): CriteriaVersion {
  return { version, author, saved_at, by: member, criteria: JSON.parse(criteria) };
}

/** Newest first. */
export async function readCriteriaVersions({ db }: Transaction, job: number): Promise<CriteriaVersion[]> {
  const versions = db.selectFrom('criteria_versions').selectAll().where('job_id', '=', job);
  return (await versions.orderBy('version', 'desc').execute()).map(versionOf);
}

/** The job's own. A version from the command line is for one ranking. */
export async function currentCriteria({ db }: Transaction, job: number): Promise<CriteriaVersion> {
  const row = await db
    .selectFrom('criteria_versions')
    .selectAll()
    .where('job_id', '=', job)
    .where('author', '!=', 'command_line')
    .orderBy('version', 'desc')
    .executeTakeFirst();
  if (!row) throw unknownJob(jobId(job));
  return versionOf(row);
}

/** A form that was opened before a rewording still gives the earlier words, so the earlier versions are searched too. */
export async function idOfCriterion(tx: Transaction, job: number, wording: string): Promise<string | undefined> {
  const versions = await readCriteriaVersions(tx, job);
  return versions.flatMap(({ criteria }) => criteria).find(({ text }) => text === wording)?.id;
}

/** Returns the number of the version that holds these criteria. */
export async function saveCriteria(
  tx: Transaction,
  job: number,
  author: CriteriaAuthor,
  list: Criterion[],
): Promise<number> {
  if (new Set(list.map(({ id }) => id)).size < list.length) {
    throw new UserError('INVALID_ARGUMENT', 'Two criteria have the same id. Give each its own.');
  }
  checkRoundsCover(await roundsOf(tx, job), list);
  const versions = await readCriteriaVersions(tx, job);
  const criteria = JSON.stringify(list);
  const own = versions.find((each) => each.author !== 'command_line');
  const same = [own, author === 'command_line' ? versions[0] : undefined].find(
    (each) => JSON.stringify(each?.criteria) === criteria,
  );
  if (same) return same.version;
  const version = (versions[0]?.version ?? 0) + 1;
  await tx.db
    .insertInto('criteria_versions')
    .values({ job_id: job, version, author, saved_at: tx.now, member: tx.member, criteria })
    .execute();
  await raiseRevisions(tx, 'jobs');
  return version;
}
