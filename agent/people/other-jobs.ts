import type { CandidateHistory } from '../../servers/history/contract.ts';
import { fetchJob } from '../clients/history.ts';
import type { Context } from '../context.ts';
import { bestFitFirst, type Fit } from '../fit/fit.ts';
import type { Fits } from '../fit/fits.ts';

/** How a person fits a job for which they have not been ranked. */
export interface OtherJob {
  jobId: string;
  title: string;
  company: string | null;
  fit: Fit;
}

/** The newest are looked at: an agency's hundreds of old briefs are not open, whatever their round. */
const JOBS_TRIED = 50;

/** The jobs that are still in their first round, best first. */
export async function otherJobsFor(context: Context, fits: Fits, person: CandidateHistory): Promise<OtherJob[]> {
  const subject = await fits.person(person.id, { blind: context.settings.read().blind });
  if (!subject) return [];
  const known = new Set(
    [...person.screenings, ...person.events.filter(({ undone }) => !undone)].map(({ job_id }) => job_id),
  );
  const { jobs } = await context.history.call('search_jobs', {});
  const open: OtherJob[] = [];
  for (const { id, title, company } of jobs.filter((job) => !known.has(job.id)).slice(0, JOBS_TRIED)) {
    const job = await fetchJob(context.history, id);
    if (job.round_id === job.rounds[0]?.id) open.push({ jobId: id, title, company, fit: fits.toJob(subject, job) });
  }
  return bestFitFirst(open);
}
