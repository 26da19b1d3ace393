/** A user's changes to a job itself. Each is an action that holds what it replaced, so that it can be undone. */
import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import type { EventDetail, Job, JobDetails } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { type Action, appendAction } from './actions.ts';
import { currentCriteria, readCriteriaVersions, saveCriteria } from './criteria.ts';
import { type Input, jobId, rowOf } from './ids.ts';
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

export async function editCriteria(tx: Transaction, input: Input<'save_criteria'>): Promise<number> {
  const job = await readJob(tx, input.job_id);
  const version = await saveCriteria(tx, rowOf(job.id), input.author, input.criteria);
  if (input.author === 'user' && version !== job.criteria_version) {
    await log(tx, job, { kind: 'criteria_saved', version, replaced: job.criteria_version });
  }
  return version;
}

export async function editJob(tx: Transaction, input: Input<'update_job'>): Promise<Job> {
  const before = detailsOf(await readJob(tx, input.job_id));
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

/** Puts back what the action replaced, if it was a change to a job. Versions are frozen, so criteria return as a new one. */
export async function revertEdit(tx: Transaction, action: Action): Promise<void> {
  const detail = detailOf(action);
  if (action.job_id === null) return;
  if (detail.kind === 'criteria_saved') await restoreCriteria(tx, action.job_id, detail.version, detail.replaced);
  if (detail.kind === 'job_changed') await updateJob(tx, { job_id: jobId(action.job_id), ...detail.before });
}
