import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { inTemporaryFolder, printTable } from '../support/measuring.ts';
import { evaluate, type LabelledSet } from './evaluate.ts';
import { goldenSet } from './golden.ts';
import type { Figures } from './measures.ts';

export const HEADINGS = ['Method', 'nDCG@10', 'Pairs in order', 'Among fits', 'Best kept', 'No-fits dropped'];

async function setIn(folder: string): Promise<LabelledSet> {
  const inside = (name: string): Promise<string> =>
    realpath(join(folder, name)).catch(() => {
      throw new UserError('NOT_FOUND', `${folder} has no ${name}. It must hold resumes/, jobs/ and grades.tsv.`);
    });
  return { resumes: await inside('resumes'), jobs: await inside('jobs'), grades: await inside('grades.tsv') };
}

export function rowOf(method: string, { ndcg, pairs, pairsAmongFits, bestKept, noFitsDropped }: Figures): string[] {
  return [method, ...[ndcg, pairs, pairsAmongFits, bestKept, noFitsDropped].map((share) => share?.toFixed(3) ?? '')];
}

/** Prints how well each method ranks a labelled folder, by default the samples. */
export async function reportRanking(folder: string | undefined, asOf: string): Promise<void> {
  const set = folder ? await setIn(folder) : goldenSet();
  const { bm25, cosine, words, meaning } = await inTemporaryFolder((workspace) => evaluate(set, { workspace, asOf }));
  printTable(`Ranking of ${folder ?? 'the samples'}, as of ${asOf}`, HEADINGS, [
    rowOf('BM25', bm25),
    ...(cosine ? [rowOf('Embedding cosine', cosine)] : []),
    rowOf('Plainsift on words', words),
    ...(meaning ? [rowOf('Plainsift with embeddings', meaning)] : []),
  ]);
  if (!meaning) console.log('The embedding model could not be had, so nothing was measured with it.\n');
}
