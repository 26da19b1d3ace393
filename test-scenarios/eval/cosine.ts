import { blend, cosine, type Vector } from '../../agent/matching/evidence/meaning/vector.ts';
import { EMBEDDING, obtainModel } from '../../agent/models/model.ts';
import { createPool } from '../../agent/models/pool.ts';
import { chunksOf } from '../../common/sequences.ts';

/** In words: about as much as the model takes at once. */
const PIECE = 150;

/** The other baseline: each whole text is one vector, the mean of its pieces', and resumes are ranked by their cosine to the ad. */
export async function cosinesOf(
  ads: ReadonlyMap<string, string>,
  resumes: ReadonlyMap<string, string>,
): Promise<(ad: string) => Map<string, number>> {
  const pool = createPool(await obtainModel(EMBEDDING, {}, { signal: new AbortController().signal, onBytes() {} }));
  const vectorOf = async ([file, text]: [string, string]): Promise<[string, Vector]> => {
    const pieces = chunksOf(text.split(/\s+/), PIECE).map((words) => words.join(' '));
    return [file, blend(await pool.run(pieces))];
  };
  const vectors = new Map(await Promise.all([...ads, ...resumes].map(vectorOf)).finally(pool.close));
  const at = (file: string): Vector => vectors.get(file) ?? blend([]);
  return (ad) => new Map([...resumes.keys()].map((file) => [file, cosine(at(ad), at(file))]));
}
