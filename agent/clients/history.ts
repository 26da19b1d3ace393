import { allPages } from '../../common/sequences.ts';
import type { Application, historyContract, Job } from '../../servers/history/contract.ts';
import type { ServerClient } from '../workspace/server-client.ts';

export type History = ServerClient<typeof historyContract>;

export async function fetchJob(history: History, jobId: string): Promise<Job> {
  return (await history.call('get_job', { job_id: jobId })).job;
}

export async function fetchApplications(history: History, jobId: string): Promise<Application[]> {
  const pages = await allPages((cursor) => history.call('get_job_progress', { job_id: jobId, cursor }));
  return pages.flatMap((page) => page.applications);
}
