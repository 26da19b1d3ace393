import { mapPolitely } from '../../../common/sequences.ts';
import { nearestSentences, outlineNearness, type PlacedVectors } from '../../matching/evidence/meaning/nearness.ts';
import { type BriefTexts, earnsSentences } from '../../matching/evidence/meaning/texts.ts';
import { blend } from '../../matching/evidence/meaning/vector.ts';
import type { Nearness } from '../../matching/score/assessment.ts';
import type { Pool } from '../../models/pool.ts';
import type { MeaningDocument } from './request.ts';
import type { VectorStore } from './store.ts';

/** How near resumes are to one brief, by hash. It holds no vectors, so it stays small. */
export interface BriefNearness {
  texts: BriefTexts;
  nearness: Map<string, Nearness>;
}

const NO_SENTENCES: PlacedVectors = { places: [], vectors: [] };

/** Whatever the earlier comparison has worked out is kept, so an edited criterion costs only its own cosines. */
export async function compare(
  texts: BriefTexts,
  wanted: ReadonlyMap<string, MeaningDocument>,
  { pool, store, earlier }: { pool: Pool; store: VectorStore; earlier: BriefNearness | null },
  signal: AbortSignal,
): Promise<BriefNearness> {
  const [title, work, ...criteria] = await pool
    .run([texts.title, texts.work, ...texts.criteria])
    .finally(() => signal.throwIfAborted());
  if (!title || !work) throw new Error('The embedder left texts unanswered.');
  const job = { title, work: blend([title, work]) };
  const isSameOutline = earlier?.texts.title === texts.title && earlier.texts.work === texts.work;
  const earlierPlaces = texts.criteria.map((text) => earlier?.texts.criteria.indexOf(text) ?? -1);

  function sentencesOf(hash: string, known: Nearness | undefined): Nearness['sentences'] {
    let stored: PlacedVectors | undefined;
    return criteria.map((criterion, at) => {
      const kept = known?.sentences?.[earlierPlaces[at] ?? -1];
      if (kept) return kept;
      stored ??= store.read(hash, 'sentences') ?? NO_SENTENCES;
      return nearestSentences(criterion, stored);
    });
  }

  const nearness = new Map<string, Nearness>();
  await mapPolitely([...wanted.values()], (document) => {
    const { hash } = document;
    signal.throwIfAborted();
    const known = earlier?.nearness.get(hash);
    const { titles, overall } =
      known && isSameOutline ? known : outlineNearness(job, store.read(hash, 'outline')?.vectors ?? []);
    // Sentences that were stored for another job are left out, or a score would depend on what was ranked before.
    nearness.set(hash, { titles, overall, sentences: earnsSentences(document) ? sentencesOf(hash, known) : null });
  });
  // Some may have been forgotten meanwhile.
  for (const hash of nearness.keys()) if (!wanted.has(hash)) nearness.delete(hash);
  return { texts, nearness };
}
