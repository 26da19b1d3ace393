import { expect, test } from 'vitest';
import { modelForTests } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { evaluate } from './evaluate.ts';
import { GRADED_ON, goldenSet } from './golden.ts';

const model = await modelForTests();

test.skipIf(!model)(
  'the samples rank as they were graded, with embeddings and without',
  async () => {
    const { bm25, cosine, words, meaning } = await evaluate(goldenSet(), {
      workspace: scratchFolder(),
      asOf: GRADED_ON,
    });
    for (const figures of [words, meaning]) {
      expect(figures.ndcg).toBeGreaterThan(0.95);
      expect(figures.pairsAmongFits).toBeGreaterThan(bm25.pairsAmongFits + 0.1);
      expect(figures.pairs).toBeGreaterThan(cosine.pairs);
      expect(figures.bestKept).toBe(1);
      expect(figures.noFitsDropped).toBeGreaterThan(0.95);
    }
  },
  400_000,
);
