import type { Brief } from '../../matching/score/assessment.ts';
import { PoolScorer } from '../../matching/score/pool.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

/** Keeps the last pool, so that ranking the same job again judges only what was edited, and whoever is new. */
export interface Pools {
  poolFor(brief: Brief, vocabulary: Vocabulary): PoolScorer;
  forget(): void;
}

export function createPools(): Pools {
  let last: { vocabulary: Vocabulary; pool: PoolScorer } | null = null;
  return {
    poolFor(brief, vocabulary) {
      const pool = new PoolScorer(brief, vocabulary, last?.vocabulary === vocabulary ? last.pool : undefined);
      last = { vocabulary, pool };
      return pool;
    },
    forget() {
      last = null;
    },
  };
}
