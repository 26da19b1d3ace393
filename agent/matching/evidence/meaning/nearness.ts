import type { Near, Nearness } from '../../score/assessment.ts';
import { cosine, type Vector } from './vector.ts';

/** `places` says what each vector stands for: of sentences, its place among the profile's. */
export interface PlacedVectors {
  places: number[];
  vectors: Vector[];
}

/** Work that is told of several times is surer than work that one line hints at. */
const NEAREST = 3;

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

/** The earlier of two equally near sentences comes first. */
export function nearestSentences(criterion: Vector, { places, vectors }: PlacedVectors): Near[] {
  return vectors
    .map((vector, at) => ({ sentence: places[at] ?? 0, cosine: cosine(criterion, vector) }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, NEAREST);
}
