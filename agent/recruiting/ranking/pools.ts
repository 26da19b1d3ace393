import type { PackedResume } from '../../matching/score/assessment.ts';
import { PoolScorer } from '../../matching/score/pool.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

/** Keeps the last pool, so that ranking the same people for the same job again judges only what was edited. */
export interface Pools {
  poolFor(jobId: string, resumes: PackedResume[], vocabulary: Vocabulary): PoolScorer;
  forget(): void;
}

export function createPools(): Pools {
  let last: { madeOf: unknown[]; pool: PoolScorer } | null = null;
  return {
    poolFor(jobId, resumes, vocabulary) {
      const madeOf = [jobId, vocabulary, ...resumes];
      if (last?.madeOf.length !== madeOf.length || last.madeOf.some((part, at) => part !== madeOf[at])) {
        last = { madeOf, pool: new PoolScorer(resumes, vocabulary) };
      }
      return last.pool;
    },
    forget() {
      last = null;
    },
  };
}
