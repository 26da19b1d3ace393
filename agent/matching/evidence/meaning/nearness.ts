import type { Nearness } from '../../score/assessment.ts';
import { cosine, type Vector } from './vector.ts';

/** `places` says what each vector stands for: of sentences, its place among the profile's. */
export interface PlacedVectors {
  places: number[];
  vectors: Vector[];
}

type NearestSentence = NonNullable<Nearness['sentences']>[number];

/** How near the whole of a resume is, given its outline: the vector of its digest, then those of its titles. */
export function outlineNearness(
  brief: { title: Vector; work: Vector },
  [digest, ...titles]: Vector[],
): Omit<Nearness, 'sentences'> {
  return {
    titles: titles.map((title) => cosine(brief.title, title)),
    overall: digest ? cosine(brief.work, digest) : 0,
  };
}

/** The earlier of two equally near sentences wins. With nothing near at all, the cosine is 0. */
export function nearestSentence(criterion: Vector, { places, vectors }: PlacedVectors): NearestSentence {
  const nearest = { sentence: 0, cosine: 0 };
  vectors.forEach((vector, at) => {
    const nearness = cosine(criterion, vector);
    if (nearness <= nearest.cosine) return;
    nearest.sentence = places[at] ?? 0;
    nearest.cosine = nearness;
  });
  return nearest;
}
