import type { Vector } from '../../agent/matching/evidence/meaning/vector.ts';
import { createDice } from './dice.ts';

const DIMENSIONS = 384;
/** Values spread evenly up to this give a vector about the usual length. */
const LARGEST = 22;
/** Vectors are cut from one long row of values, which is far quicker than throwing dice for each. */
const ROW = 2 ** 18;

/** Gives vectors that have nothing to do with each other, the same ones for the same seed. */
export function randomVectors(seed: number): () => Vector {
  const dice = createDice(`vectors ${seed}`);
  const row = Int8Array.from({ length: ROW }, () => dice.between(-LARGEST, LARGEST));
  const part = (): Int8Array => row.subarray(dice.between(0, ROW - DIMENSIONS)).subarray(0, DIMENSIONS / 2);
  return () => {
    const vector = new Int8Array(DIMENSIONS);
    vector.set(part());
    vector.set(part(), DIMENSIONS / 2);
    return vector;
  };
}
