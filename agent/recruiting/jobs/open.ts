import type { Application, Job, JobSummary } from '../../../servers/history/contract.ts';
import { fetchApplications, fetchJob } from '../../clients/history.ts';
import type { Context } from '../../workspace/context.ts';

/** The newest are looked at: an agency's hundreds of old briefs are not open, whatever their stage. */
export const JOBS_TRIED = 50;

export interface OpenJob extends Job {
  applications: Application[];
}

/** The wanted jobs that are not closed and for which nobody is hired yet, newest first. */
export async function openJobs({ history }: Context, isWanted: (job: JobSummary) => boolean): Promise<OpenJob[]> {
  const { jobs } = await history.call('search_jobs', {});
  const open: OpenJob[] = [];
  for (const { id } of jobs.filter((job) => isWanted(job) && !job.closed).slice(0, JOBS_TRIED)) {
    const [job, applications] = await Promise.all([fetchJob(history, id), fetchApplications(history, id)]);
    if (!applications.some(({ stage }) => stage === 'hired')) open.push({ ...job, applications });
  }
  return open;
}
