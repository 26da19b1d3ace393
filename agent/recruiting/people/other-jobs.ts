import type { CandidateHistory } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import { bestFitFirst, type Fit } from '../fit/fit.ts';
import type { Fits } from '../fit/fits.ts';
import { admitting } from '../jobs/folders.ts';
import { openJobs } from '../jobs/open.ts';

/** How a person fits a job for which they have not been ranked. */
export interface OtherJob {
  jobId: string;
  title: string;
  company: string | null;
  fit: Fit;
}

/** The open jobs, best first. */
export async function otherJobsFor(context: Context, fits: Fits, person: CandidateHistory): Promise<OtherJob[]> {
  const subject = await fits.person(person.id, { blind: context.settings.read().blind });
  if (!subject) return [];
  const known = new Set(person.applications.map(({ job_id }) => job_id));
  const open = (await openJobs(context, ({ id }) => !known.has(id))).filter((job) => admitting(job)(subject));
  return bestFitFirst(
    open.map((job) => ({ jobId: job.id, title: job.title, company: job.company, fit: fits.toJob(subject, job) })),
  );
}
