import type { Criterion } from '../../../../common/screening.ts';
import type { Job } from '../../../../servers/history/contract.ts';
import { fetchApplications, fetchJob, type History } from '../../../clients/history.ts';
import { withKnownIds, withTypedCriteria } from '../../jobs/criteria.ts';
import { foldersFor } from '../../jobs/folders.ts';
import { inRoundOrder, UNTITLED } from '../../ranking/brief.ts';
import type { OneOff } from '../../ranking/ranker.ts';
import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

/** A known ad is read again, as a later release may read it better, unless its job has been edited or worked on. */
async function withAdReadAgain(history: History, job: Job, read: Criterion[]): Promise<Job> {
  const { versions } = await history.call('get_job_history', { job_id: job.id });
  const isUntouched =
    versions.every(({ author }) => author !== 'user') && (await fetchApplications(history, job.id)).length === 0;
  if (!isUntouched) return job;
  await history.call('save_criteria', { job_id: job.id, author: 'ad', criteria: withKnownIds(read, job.criteria) });
  return fetchJob(history, job.id);
}

/** Null when the ranking that was asked for is the job's own. */
async function oneOffOf(history: History, job: Job, must: string[], folders: string[]): Promise<OneOff | null> {
  const criteria = inRoundOrder(job, withTypedCriteria(job.criteria, must, 'must'));
  const { version } =
    must.length > 0
      ? await history.call('save_criteria', { job_id: job.id, author: 'command_line', criteria })
      : { version: job.criteria_version };
  const isOwn = version === job.criteria_version && folders.toSorted().join() === job.folders.toSorted().join();
  return isOwn ? null : { criteria, criteria_version: version, folders };
}

/** Settles the criteria and saves the job. With no criterion it saves nothing, and the graph asks. */
export async function extractRequirements(
  { request, ad }: ScreeningState,
  { context: { history, events }, library }: ScreeningParts,
): Promise<ScreeningUpdate> {
  if (!request || !ad) return {};
  const { text, must } = request;
  const withMusts = withTypedCriteria(ad.criteria, must, 'must');
  if (withMusts.length === 0) return {};

  const chosen: string[] = [];
  // A command names a folder on this computer, even where a colleague has one at the same path.
  const take = request.onlyThese ? library.addFolder : library.chooseFolder;
  for (const folder of request.folders) chosen.push(await take(folder));
  // The whole library takes in the folders that colleagues have only just shared.
  await library.team?.follow();
  const { job: known } = await history.call('find_job', { text });
  const folders = foldersFor(known, chosen, library.folders());
  // An ad that asks for nothing has only the extra must-haves to be a job by.
  const criteria = ad.criteria.length > 0 ? ad.criteria : withMusts;
  const title = ad.title ?? UNTITLED;
  const saved = await history.call('save_job', { text, title, company: ad.company, folders, criteria });
  const job = known ? await withAdReadAgain(history, saved.job, criteria) : saved.job;
  const oneOff = await oneOffOf(history, job, must, request.onlyThese && chosen.length > 0 ? chosen : folders);
  events.emit({ type: 'jobs' });
  return { request: null, ad: null, jobId: job.id, oneOff };
}
