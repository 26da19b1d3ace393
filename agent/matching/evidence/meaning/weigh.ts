/** Where the words, the embedding model and the entailment model are weighed against each other, for one criterion. */
import type { Near } from '../../score/assessment.ts';
import {
  BELIEF,
  BELIEF_FROM,
  ENTAILMENT,
  NEARNESS,
  NEARNESS_FROM,
  RELATED_CREDIT,
  within,
} from '../../score/weights.ts';
import type { Finding, Outcome, Standard } from '../finding.ts';

/** What speaks for or against a criterion's being shown. Each is multiplied by its weight in `BELIEF` or `NEARNESS`. */
export type Signs = Record<keyof typeof BELIEF, number>;

/** Null when the words have settled it, or no sentence was compared. */
export function signsOf({ status, coverage }: Outcome, standard: Standard, nearest: Near[]): Signs | null {
  if (coverage === undefined || nearest.length === 0) return null;
  const entailments = nearest.flatMap(({ entailment }) => entailment ?? []);
  const strongest = Math.min(Math.max(...entailments, -ENTAILMENT.limit), ENTAILMENT.limit);
  return {
    base: 1,
    asksKnowledge: Number(standard === 'knowledge'),
    asksMore: Number(standard !== 'knowledge' && standard !== 'practice'),
    metByWords: Number(status === 'met'),
    coverage,
    cosine: nearest.reduce((sum, { cosine }) => sum + cosine, 0) / nearest.length,
    entailment: entailments.length > 0 ? strongest : ENTAILMENT.unasked,
  };
}

export function weighed(signs: Signs, weights: Signs): number {
  return (
    signs.base * weights.base +
    signs.asksKnowledge * weights.asksKnowledge +
    signs.asksMore * weights.asksMore +
    signs.metByWords * weights.metByWords +
    signs.coverage * weights.coverage +
    signs.cosine * weights.cosine +
    signs.entailment * weights.entailment
  );
}

/** The sentences to put to the entailment model: none unless its answer could change a tick. */
export function worthAsking(byWords: Outcome, standard: Standard, nearest: Near[]): Near[] {
  const signs = signsOf(byWords, standard, nearest);
  if (!signs) return [];
  const beliefAt = (entailment: number): number => weighed({ ...signs, entailment }, BELIEF);
  const isOpen =
    byWords.status === 'met'
      ? beliefAt(-ENTAILMENT.limit) < BELIEF_FROM.kept
      : beliefAt(ENTAILMENT.limit) >= BELIEF_FROM.met;
  return isOpen ? nearest.filter(({ cosine }) => cosine >= ENTAILMENT.fromCosine) : [];
}

/** What the words and the models come to together. */
export function withMeaning<Found extends Outcome>(
  byWords: Found,
  standard: Standard,
  nearest: Near[],
): Found | Finding {
  const signs = signsOf(byWords, standard, nearest);
  if (!signs) return byWords;
  const belief = weighed(signs, BELIEF);
  if (byWords.status === 'met') {
    return belief >= BELIEF_FROM.kept
      ? byWords
      : { ...byWords, status: 'partial', credit: RELATED_CREDIT.most, isDoubted: true };
  }
  const telling = nearest.reduce((best, near) => (forceOf(near) > forceOf(best) ? near : best));
  if (telling.cosine < ENTAILMENT.fromCosine) return byWords;
  const grounds = { kind: 'related', sentence: telling.sentence } as const;
  // Nearness alone proves nothing: it takes a sentence from which the requirement follows.
  if (belief >= BELIEF_FROM.met && (telling.entailment ?? 0) > 0)
    return { status: byWords.lacksItem ? 'partial' : 'met', credit: RELATED_CREDIT.proved, excused: false, grounds };
  const nearness = weighed(signs, NEARNESS);
  if (nearness < NEARNESS_FROM.none) return byWords;
  const { least, most } = RELATED_CREDIT;
  const credit = least + (most - least) * within(nearness, NEARNESS_FROM);
  if (byWords.status === 'partial') return credit > byWords.credit ? { ...byWords, credit } : byWords;
  return { status: 'partial', credit, excused: false, grounds };
}

/** Which sentence to quote: the one from which most follows, or else the nearest. */
function forceOf({ cosine, entailment = 0 }: Near): number {
  return Math.max(entailment, 0) + cosine;
}
