import { Recent } from '../../../common/recent.ts';
import type { Brief } from '../../matching/score/assessment.ts';
import { PoolScorer } from '../../matching/score/pool.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

/** Keeps the last pool of a few jobs, so that ranking one again judges only what was edited, and whoever is new. */
export interface Pools {
  poolFor(jobId: string, brief: Brief, vocabulary: Vocabulary): PoolScorer;
  forget(): void;
}

export function createPools(jobs: number): Pools {
  const pools = new Recent<string, { vocabulary: Vocabulary; pool: PoolScorer }>(jobs);
  return {
    poolFor(jobId, brief, vocabulary) {
      const last = pools.get(jobId);
      const pool = new PoolScorer(brief, vocabulary, last?.vocabulary === vocabulary ? last.pool : undefined);
      pools.set(jobId, { vocabulary, pool });
      return pool;
    },
    forget: () => pools.clear(),
  };
}
