import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import { wordsOf } from '../../../common/identity/names.ts';
import type { Job, JobSummary } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import type { Tables } from '../database/tables.ts';
import { currentCriteria, saveCriteria } from './criteria.ts';
import { type Input, jobId, rowOf } from './ids.ts';
import { raiseRevisions } from './revisions.ts';
import { checkRoundsCover, DEFAULT_ROUNDS, describeRounds, setRounds, unknownJob } from './rounds.ts';
import { readRuns } from './runs.ts';

type JobRow = Selectable<Tables['jobs']>;

/** White space of any kind, and the zero-width space that comes with text copied from a web page. */
const SPACING = /[\s\u200b]+/g;

export function hashOfAd(text: string): string {
  return createHash('sha256').update(text.normalize('NFC').replace(SPACING, ' ').trim()).digest('hex');
}

export async function requireJob({ db }: Transaction, id: string): Promise<JobRow> {
  const row = await db.selectFrom('jobs').selectAll().where('id', '=', rowOf(id)).executeTakeFirst();
  if (!row) throw unknownJob(id);
  return row;
}

async function summaryOf(tx: Transaction, { id, title, company, created_at, closed }: JobRow): Promise<JobSummary> {
  const [latest] = await readRuns(tx, id, 1);
  return { id: jobId(id), title, company, created_at, closed: closed === 1, latest_run: latest ?? null };
}

export async function readJob(tx: Transaction, id: string): Promise<Job> {
  const row = await requireJob(tx, id);
  const [current, rounds] = [await currentCriteria(tx, row.id), await describeRounds(tx, row.id)];
  return {
    ...(await summaryOf(tx, row)),
    text: row.text,
    folders: JSON.parse(row.folders),
    rounds,
    round_id: rounds.findLast(({ started_at }) => started_at !== null)?.id ?? '',
    criteria_version: current.version,
    criteria: current.criteria,
  };
}

export async function findJob(tx: Transaction, text: string): Promise<Job | null> {
  const known = await tx.db.selectFrom('jobs').select('id').where('text_hash', '=', hashOfAd(text)).executeTakeFirst();
  return known ? readJob(tx, jobId(known.id)) : null;
}

export async function searchJobs(tx: Transaction, query: string): Promise<JobSummary[]> {
  // Spelt out, so that "C++" and "C#" are not both the letter C.
  const searchable = (text: string): string[] => wordsOf(text.replaceAll('++', 'plusplus').replaceAll('#', 'sharp'));
  const asked = searchable(query);
  const holdsAll = ({ title, company, text }: JobRow): boolean => {
    const words = searchable(`${title} ${company ?? ''} ${text}`).join(' ');
    return asked.every((word) => words.includes(word));
  };
  const rows = await tx.db.selectFrom('jobs').selectAll().where('sample', '=', 'no').orderBy('id', 'desc').execute();
  return Promise.all((asked.length > 0 ? rows.filter(holdsAll) : rows).map((row) => summaryOf(tx, row)));
}

export async function updateJob(
  tx: Transaction,
  { job_id, title, company, folders, rounds }: Input<'update_job'>,
): Promise<void> {
  const job = await readJob(tx, job_id);
  if (rounds) {
    await setRounds(tx, rowOf(job_id), rounds);
    checkRoundsCover(rounds, job.criteria);
  }
  await tx.db
    .updateTable('jobs')
    .set({ title: title ?? job.title, company, folders: JSON.stringify(folders ?? job.folders) })
    .where('id', '=', rowOf(job_id))
    .execute();
  await raiseRevisions(tx, 'jobs');
}

export async function closeJob(tx: Transaction, { job_id, closed }: Input<'close_job'>): Promise<void> {
  const { id } = await requireJob(tx, job_id);
  await tx.db
    .updateTable('jobs')
    .set({ closed: Number(closed) })
    .where('id', '=', id)
    .execute();
  await raiseRevisions(tx, 'jobs');
}

/** Returns the id of the job with this ad, new or not. */
export async function saveJob(tx: Transaction, { criteria, sample, ...ad }: Input<'save_job'>): Promise<string> {
  // A user who ranks the ad of a sample job gets a job of their own, which outlives the sample.
  const text_hash = hashOfAd(sample ? `sample ${ad.text}` : ad.text);
  const folders = JSON.stringify(ad.folders);
  const known = await tx.db.selectFrom('jobs').selectAll().where('text_hash', '=', text_hash).executeTakeFirst();
  if (known) {
    const job_id = jobId(known.id);
    if (ad.folders.length > 0 && folders !== known.folders) await updateJob(tx, { job_id, folders: ad.folders });
    return job_id;
  }
  const { id } = await tx.db
    .insertInto('jobs')
    .values({ ...ad, text_hash, folders, created_at: tx.now, sample: sample ? 'yes' : 'no' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setRounds(tx, id, DEFAULT_ROUNDS);
  await saveCriteria(tx, id, 'ad', criteria);
  return jobId(id);
}
