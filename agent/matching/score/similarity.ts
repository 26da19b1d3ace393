/** How like the job's work a resume's is, as the cosine of their words. No word is weighed by its rarity in any pool. */

import { KeyTable } from '../evidence/key-table.ts';
import {
  endOf,
  isListed,
  KINDS_OF_PASSAGE,
  keyOf,
  MOST_ROLES,
  marksOf,
  normOf,
  Place,
  passagesOf,
  placeOf,
  roleOf,
  shortKey,
  tokensOf,
} from '../index/packed.ts';
import type { Passage } from '../index/passages.ts';
import { inAnyForm, type Segment, type Sought } from '../index/segment.ts';
import type { Token, Tokeniser } from '../language/tokeniser.ts';
import { forceOf } from '../requirement/wording.ts';
import type { PackedResume } from './assessment.ts';
import { COPIED, EARLIER_ROLE, WORD_WEIGHTS } from './weights.ts';

export interface Likeness {
  cosine: number;
  /** The resume repeats stretches of the ad word for word. */
  copiesAd: boolean;
}

const NUMBER = /^\d/;
const RUN_PRIME = 31;
const RECENCY_BY_ROLE = Array.from({ length: MOST_ROLES }, (_, role) =>
  Math.max(EARLIER_ROLE.least, EARLIER_ROLE.share ** role),
);

function weightOf(token: Token): number {
  const force = NUMBER.test(token.word) ? 'none' : forceOf(token);
  return force === 'specific' ? 1 : force === 'general' ? WORD_WEIGHTS.general : 0;
}

/** What one use of a word counts for. Employers' names and hobbies say nothing of the work. */
function countIn(place: number, listed: boolean, role: number): number {
  if (place === Place.employer || place === Place.aside) return 0;
  if (place === Place.title && role === 0) return WORD_WEIGHTS.inLatestTitle;
  const recency = RECENCY_BY_ROLE[Math.max(0, role)] ?? EARLIER_ROLE.least;
  return listed ? WORD_WEIGHTS.listed * recency : recency;
}

const COUNTS_BY_MARKS = Float64Array.from({ length: KINDS_OF_PASSAGE }, (_, marks) =>
  countIn(placeOf(marks), isListed(marks), roleOf(marks)),
);

/** A word's part in a resume's vector is its weight times the root of its count, so repeating it gains less and less. */
export function vectorLength(passages: Passage[]): number {
  let squares = 0;
  for (const { tokens, place, listed, role } of passages) {
    for (const token of tokens) squares += weightOf(token) ** 2 * countIn(place, listed, role);
  }
  return Math.sqrt(squares);
}

export class Similarity {
  private readonly words: KeyTable;
  private readonly sought: Sought[][];
  /** For each word: its part in the job's unit vector, times its weight in a resume's. */
  private readonly factors: Float64Array;
  private readonly counts: Float64Array;
  private readonly runs = new Set<number>();

  constructor(title: string, work: string, tokeniser: Tokeniser) {
    const workTokens = tokeniser.tokenise(work);
    const uses = [
      ...tokeniser.tokenise(title).map((token) => ({ token, count: WORD_WEIGHTS.inJobTitle })),
      ...workTokens.map((token) => ({ token, count: 1 })),
    ];
    this.words = new KeyTable(uses.map(({ token }) => shortKey(token.key)));
    this.sought = this.words.keys.map((key) => inAnyForm([key]));
    const words = this.words.keys.map(() => ({ weight: 0, count: 0 }));
    for (const { token, count } of uses) {
      const number = this.words.find(shortKey(token.key));
      words[number] = { weight: weightOf(token), count: (words[number]?.count ?? 0) + count };
    }
    // Unlike a resume, an ad has no reason to repeat a word but that it matters, so every use counts in full.
    const length = Math.sqrt(words.reduce((sum, { weight, count }) => sum + (weight * count) ** 2, 0)) || 1;
    this.factors = Float64Array.from(words, ({ weight, count }) => (weight ** 2 * count) / length);
    this.counts = new Float64Array(words.length);

    const keys = Uint32Array.from(workTokens, ({ key }) => key);
    for (let end = COPIED.run; end <= keys.length; end++) this.runs.add(runEndingAt(keys, end));
  }

  measure(packed: PackedResume): Likeness {
    const tokens = tokensOf(packed);
    const { words, counts, factors } = this;
    counts.fill(0);
    let at = 0;
    let run = 0;
    let copied = 0;
    let copiedTo = 0;
    for (const marks of passagesOf(packed)) {
      const count = COUNTS_BY_MARKS[marksOf(marks)] ?? 0;
      for (const end = endOf(marks); at < end; at++) {
        const number = words.find(keyOf(tokens[at] ?? 0));
        run = number < 0 ? 0 : run + 1;
        if (number < 0) continue;
        counts[number] = (counts[number] ?? 0) + count;
        if (run < COPIED.run || !this.runs.has(runEndingAt(tokens, at + 1))) continue;
        copied += Math.min(COPIED.run, at + 1 - copiedTo);
        copiedTo = at + 1;
      }
    }
    let product = 0;
    for (let word = 0; word < counts.length; word++) product += (factors[word] ?? 0) * Math.sqrt(counts[word] ?? 0);
    return { cosine: product / (normOf(packed) || 1), copiesAd: copied >= COPIED.words };
  }

  /** What `measure` would give each resume of a segment. */
  cosinesIn(segment: Segment): Float64Array {
    const [cosines, counts] = [new Float64Array(segment.size), new Float64Array(segment.size)];
    const users = new Uint32Array(segment.size);
    for (const [word, sought] of this.sought.entries()) {
      const factor = this.factors[word] ?? 0;
      for (let at = factor === 0 ? 0 : countUses(segment, sought, counts, users); at-- > 0; ) {
        const resume = users[at] ?? 0;
        cosines[resume] = (cosines[resume] ?? 0) + factor * Math.sqrt(counts[resume] ?? 0);
        counts[resume] = 0;
      }
    }
    return cosines.map((product, resume) => product / (normOf(segment.outline(resume)) || 1));
  }
}

/** Lists the resumes for which the word counts in `users`, and returns how many they are. */
function countUses(segment: Segment, word: Sought[], counts: Float64Array, users: Uint32Array): number {
  const { passages } = segment;
  let listed = 0;
  for (const postings of segment.find(word)) {
    for (let at = 0; at < postings.length; at++) {
      const passage = passages[segment.passageAt(postings[at] ?? 0)] ?? 0;
      const before = counts[endOf(passage)] ?? 0;
      const count = COUNTS_BY_MARKS[marksOf(passage)] ?? 0;
      if (before === 0 && count > 0) users[listed++] = endOf(passage);
      counts[endOf(passage)] = before + count;
    }
  }
  return listed;
}

/** A hash of the last few words, which may be packed tokens or whole keys: they share their top bits. */
function runEndingAt(tokens: Uint32Array, end: number): number {
  let value = 0;
  for (let at = end - COPIED.run; at < end; at++) value = (Math.imul(value, RUN_PRIME) + keyOf(tokens[at] ?? 0)) | 0;
  return value;
}
