/** A line of `plainsift fit --json`. Its keys are a promise: add to them, never rename or remove. */

import type { JobAd } from '../../agent/matching/job/ad.ts';
import type { CriterionEvidence, Fit } from '../../agent/recruiting/fit/fit.ts';
import { jobJson } from './match.ts';

export interface FittedAd {
  ad: JobAd;
  file: string | null;
  /** Of a posting in the inbox. */
  postingId: string | null;
  fit: Fit | null;
}

function findingJson({ criterionId, criterion, priority, status, via, quote, reason }: CriterionEvidence): object {
  return { id: criterionId, criterion, priority, status, via, quote, reason };
}

export function fitJson({ ad, file, postingId, fit }: FittedAd, rank: number): object {
  const about = { job: jobJson(null, file, ad), posting_id: postingId };
  if (!fit) return { status: 'needs_clarification', ...about };
  return {
    status: 'scored',
    rank,
    ...about,
    score: fit.score,
    verdict: fit.verdict,
    blockers: fit.blockers,
    direct: fit.direct.map(findingJson),
    adjacent: fit.adjacent.map(findingJson),
    gaps: fit.gaps.map(findingJson),
    confidence: fit.confidence,
  };
}
