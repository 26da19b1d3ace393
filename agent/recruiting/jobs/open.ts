import type { Job, JobSummary } from '../../../servers/history/contract.ts';
import { fetchJob } from '../../clients/history.ts';
import type { Context } from '../../workspace/context.ts';
import { closedIn } from './closed.ts';

/** The newest are looked at: an agency's hundreds of old briefs are not open, whatever their round. */
export const JOBS_TRIED = 50;

/** The wanted jobs that are not closed and still in their first round, newest first. */
export async function openJobs({ history, settings }: Context, isWanted: (job: JobSummary) => boolean): Promise<Job[]> {
  const { jobs } = await history.call('search_jobs', {});
  const isClosed = closedIn(settings);
  const open: Job[] = [];
  for (const { id } of jobs.filter((job) => isWanted(job) && !isClosed(job)).slice(0, JOBS_TRIED)) {
    const job = await fetchJob(history, id);
    if (job.round_id === job.rounds[0]?.id) open.push(job);
  }
  return open;
}
