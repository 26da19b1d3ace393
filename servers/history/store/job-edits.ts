/** A user's changes to a job itself. Each is an action that holds what it replaced, so that it can be undone. */
import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import type { EventDetail, Job, JobDetails } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { differencesInCriteria, differencesInDetails, refuseIfOutdated } from '../team/differences.ts';
import { type Action, appendAction } from './actions.ts';
import { currentCriteria, readCriteriaVersions, saveCriteria } from './criteria.ts';
import { type Input, jobId, type Output, rowOf } from './ids.ts';
import { readJob, updateJob } from './jobs.ts';
import { detailOf } from './people.ts';

/** A retry changes nothing and so logs nothing, which is why these calls need no key. */
async function log(tx: Transaction, job: Job, detail: EventDetail): Promise<void> {
  const round = { job_id: rowOf(job.id), id: job.rounds[0]?.id ?? job.round_id };
  await appendAction(tx, { key: randomUUID(), detail, people: [], round });
}

function detailsOf({ title, company, folders, rounds }: Job): JobDetails {
  return { title, company, folders, rounds: rounds.map(({ id, name }) => ({ id, name })) };
}

export async function compareCriteria(
  tx: Transaction,
  { job_id, version }: Input<'compare_criteria'>,
): Promise<Output<'compare_criteria'>> {
  const { by, criteria } = await currentCriteria(tx, rowOf(job_id));
  const earlier = (await readCriteriaVersions(tx, rowOf(job_id))).find((each) => each.version === version);
  return { by, differences: differencesInCriteria(earlier?.criteria ?? [], criteria) };
}

export async function editCriteria(tx: Transaction, input: Input<'save_criteria'>): Promise<number> {
  const job = await readJob(tx, input.job_id);
  // A retry finds its own edit saved.
  if (input.based_on !== undefined && JSON.stringify(job.criteria) !== JSON.stringify(input.criteria)) {
    const { by, differences } = await compareCriteria(tx, { job_id: job.id, version: input.based_on });
    refuseIfOutdated('The criteria were', by, differences);
  }
  const version = await saveCriteria(tx, rowOf(job.id), input.author, input.criteria);
  if (input.author === 'user' && version !== job.criteria_version) {
    await log(tx, job, { kind: 'criteria_saved', version, replaced: job.criteria_version });
  }
  return version;
}

function changesOf({ db }: Transaction, job: number): Promise<Action[]> {
  const changes = db.selectFrom('standing_actions').selectAll().where('kind', '=', 'job_changed');
  return changes.where('job_id', '=', job).orderBy('id').execute();
}

export async function editJob(tx: Transaction, input: Input<'update_job'>): Promise<Job> {
  const before = detailsOf(await readJob(tx, input.job_id));
  if (input.before && differencesInDetails(input, before).length > 0) {
    const latest = (await changesOf(tx, rowOf(input.job_id))).at(-1);
    refuseIfOutdated('The job was', latest?.member ?? null, differencesInDetails(input.before, before));
  }
  await updateJob(tx, input);
  const job = await readJob(tx, input.job_id);
  if (JSON.stringify(detailsOf(job)) !== JSON.stringify(before)) await log(tx, job, { kind: 'job_changed', before });
  return job;
}

async function restoreCriteria(tx: Transaction, job: number, saved: number, replaced: number): Promise<void> {
  const versions = await readCriteriaVersions(tx, job);
  const [after, before] = [saved, replaced].map((number) => versions.find(({ version }) => version === number));
  if (!before || JSON.stringify(after?.criteria) !== JSON.stringify((await currentCriteria(tx, job)).criteria)) {
    throw new UserError(
      'INVALID_ARGUMENT',
      'The criteria have changed again since. Go back to a version under Criteria.',
    );
  }
  await saveCriteria(tx, job, before.author, before.criteria);
}

/** All the details are put back, which would take a colleague's later change back too. */
async function restoreDetails(tx: Transaction, action: Action, job: number, before: JobDetails): Promise<void> {
  const later = (await changesOf(tx, job)).find(({ id, member }) => id > action.id && member !== action.member);
  if (later) {
    const problem = `${later.member ?? 'A colleague'} has changed the job again since.`;
    throw new UserError('INVALID_ARGUMENT', `${problem} Change its title, folders or rounds by hand.`);
  }
  await updateJob(tx, { job_id: jobId(job), ...before });
}

/** Puts back what the action replaced, if it was a change to a job. Versions are frozen, so criteria return as a new one. */
export async function revertEdit(tx: Transaction, action: Action): Promise<void> {
  const detail = detailOf(action);
  if (action.job_id === null) return;
  if (detail.kind === 'criteria_saved') await restoreCriteria(tx, action.job_id, detail.version, detail.replaced);
  if (detail.kind === 'job_changed') await restoreDetails(tx, action, action.job_id, detail.before);
}
