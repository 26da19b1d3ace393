import type { Verdict } from '../../common/screening.ts';
import type { CandidateHistory } from '../../servers/history/contract.ts';
import { fetchJob } from '../clients/history.ts';
import { type Context, today } from '../context.ts';
import type { Library } from '../library/library.ts';
import { briefOf } from '../ranking/brief.ts';
import type { Ranker } from '../ranking/ranker.ts';

/** How a person would score, on words alone, in a job for which they have not been ranked. */
export interface OtherJob {
  jobId: string;
  title: string;
  score: number;
  verdict: Verdict;
}

/** The newest are looked at: an agency's hundreds of old briefs are not open, whatever their round. */
const JOBS_TRIED = 50;

/** The jobs that are still in their first round and that this person may fit, best first. */
export async function otherJobsFor(
  context: Context,
  library: Library,
  ranker: Ranker,
  person: CandidateHistory,
): Promise<OtherJob[]> {
  const [applicant] = library.find(new Set([person.id]));
  if (!applicant) return [];
  const known = new Set(
    [...person.screenings, ...person.events.filter(({ undone }) => !undone)].map(({ job_id }) => job_id),
  );
  const { jobs } = await context.history.call('search_jobs', {});
  const fits: OtherJob[] = [];
  for (const { id } of jobs.filter((job) => !known.has(job.id)).slice(0, JOBS_TRIED)) {
    const job = await fetchJob(context.history, id);
    if (job.round_id !== job.rounds[0]?.id) continue;
    const scorer = ranker.scorerFor(briefOf(job, job.round_id, today(context)));
    const { score, verdict } = scorer.assess(applicant.document.packed, { corrections: person.corrections });
    if (verdict !== 'no_go') fits.push({ jobId: id, title: job.title, score, verdict });
  }
  return fits.sort((a, b) => b.score - a.score);
}
