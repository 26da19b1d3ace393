import type { Criterion } from '../../../common/screening.ts';
import type { Job } from '../../../servers/history/contract.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import type { Brief } from '../../matching/score/assessment.ts';

/** The name of a job whose ad gives none. It is never matched against anybody's title. */
export const UNTITLED = 'Untitled job';

export function roundIndex(job: Job, roundId: string | null): number {
  return job.rounds.findIndex((round) => round.id === roundId);
}

/** A round's own criteria count in that round and in every later one. */
export function criteriaInRound(job: Job, roundId: string, criteria: Criterion[] = job.criteria): Criterion[] {
  return criteria.filter((criterion) => roundIndex(job, criterion.round) <= roundIndex(job, roundId));
}

export function briefOf(job: Job, roundId: string, asOf: string): Brief & { ad: JobAd } {
  const title = job.title === UNTITLED ? '' : job.title;
  return { title, criteria: criteriaInRound(job, roundId), ad: readAd(job.text), asOf };
}
