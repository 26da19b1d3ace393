import type { Criterion } from '../../../common/screening.ts';
import type { Job } from '../../../servers/history/contract.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { adOf } from '../../matching/job/recent-ads.ts';
import type { Brief } from '../../matching/score/assessment.ts';

/** The name of a job whose ad gives none. It is never matched against anybody's title. */
export const UNTITLED = 'Untitled job';

export type JobBrief = Brief & { ad: JobAd };

export function roundIndex(job: Job, roundId: string | null): number {
  return job.rounds.findIndex((round) => round.id === roundId);
}

/** Each round's own criteria follow those of the rounds before, so an earlier round's list is the start of a later one's. */
export function inRoundOrder(job: Job, criteria: Criterion[]): Criterion[] {
  return criteria.toSorted((a, b) => roundIndex(job, a.round) - roundIndex(job, b.round));
}

/** A round's own criteria count in that round and in every later one. Null is the first, where a newcomer starts. */
export function criteriaInRound(job: Job, roundId: string | null): Criterion[] {
  const reached = Math.max(0, roundIndex(job, roundId));
  return inRoundOrder(job, job.criteria).filter((criterion) => roundIndex(job, criterion.round) <= reached);
}

export function briefOf(job: Job, roundId: string | null, asOf: string): JobBrief {
  const title = job.title === UNTITLED ? '' : job.title;
  return { title, criteria: criteriaInRound(job, roundId), ad: adOf(job.text), asOf };
}
