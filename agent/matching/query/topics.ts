/** Search by meaning: the few vectors that a resume is found by, and then how near it really is. */
import type { Span } from '../../../common/document.ts';
import type { PlacedVectors } from '../evidence/meaning/nearness.ts';
import { blend, cosine, type Vector } from '../evidence/meaning/vector.ts';
import type { Profile } from '../resume/profile.ts';

/** `outline` is the digest, then the title of each role. */
export interface ResumeVectors {
  outline: Vector[];
  sentences: PlacedVectors;
}

/** A role's title or a sentence, by its place in the profile. */
export type Passage = { role: number } | { sentence: number };

export interface Closeness {
  score: number;
  /** The nearest, other than the latest title, which is shown anyway. Null for a resume that says nothing of work. */
  passage: Passage | null;
}

/** A resume has about forty sentences. A vector for each would make the index five times as large. */
export const MOST_TOPICS = 8;
/** Of the three nearest passages; the rest is the digest's. By the nearest alone, a stray line would beat a career. */
const SHARES = [0.3, 0.2, 0.2];

export function saysSomething(vector: Vector): boolean {
  return vector.some((value) => value !== 0);
}

function nearestOf(vector: Vector, others: Vector[]): number {
  const cosines = others.map((other) => cosine(vector, other));
  return cosines.indexOf(Math.max(...cosines));
}

/** Each next seed is the vector least like any before it, so that a subject which one line touches has its own. */
function seedsOf(vectors: Vector[], most: number): Vector[] {
  const seeds: Vector[] = [];
  let likeness = vectors.map(() => -1);
  while (seeds.length < Math.min(most, vectors.length)) {
    const seed = vectors[likeness.indexOf(Math.min(...likeness))];
    if (!seed) break;
    seeds.push(seed);
    likeness = vectors.map((vector, at) => Math.max(likeness[at] ?? -1, cosine(vector, seed)));
  }
  return seeds;
}

/** The digest, and a blend of each group of like passages. */
export function topicsOf({ outline: [digest, ...titles], sentences }: ResumeVectors): Vector[] {
  const passages = [...titles, ...sentences.vectors].filter(saysSomething);
  const seeds = seedsOf(passages, MOST_TOPICS - 1);
  const groups = seeds.map((): Vector[] => []);
  for (const passage of passages) groups[nearestOf(passage, seeds)]?.push(passage);
  return [...(digest ? [digest] : []), ...groups.map(blend)].filter(saysSomething);
}

export function closenessOf(sought: Vector, { outline: [digest, ...titles], sentences }: ResumeVectors): Closeness {
  const nearness = (vector: Vector, passage: Passage): { near: number; passage: Passage }[] =>
    saysSomething(vector) ? [{ near: cosine(sought, vector), passage }] : [];
  const passages = [
    ...sentences.vectors.flatMap((vector, at) => nearness(vector, { sentence: sentences.places[at] ?? 0 })),
    ...titles.flatMap((vector, role) => nearness(vector, { role })),
  ].sort((a, b) => b.near - a.near);
  const whole = digest ? cosine(sought, digest) : 0;
  const latestTitle = titles[0] && cosine(sought, titles[0]);
  return {
    score: SHARES.reduce((score, share, at) => score + share * ((passages[at]?.near ?? whole) - whole), whole),
    passage: (passages.find(({ near }) => near !== latestTitle) ?? passages[0])?.passage ?? null,
  };
}

export function spanOf(passage: Passage, { roles, sentences }: Profile): Span | undefined {
  return 'role' in passage ? roles[passage.role]?.titleSpan : sentences[passage.sentence];
}
