/** Finds every run of words that could be a job title or an employer's name, each with its chance. */

import type { Span } from '../../../../common/document.ts';
import { type Stretch, stretchChances } from '../learnt/lattice.ts';
import type { Weights } from '../learnt/linear.ts';
import { type Note, Table } from '../learnt/table.ts';
import type { HeadingWord } from './heading-words.ts';
import { wordDescriber } from './word-features.ts';

export const FIELDS = ['title', 'employer'] as const;
export type Field = (typeof FIELDS)[number];

/** For each field a word has three scores: as the first of a phrase, as a later one, and as the last. */
export const PLACES = { first: 0, later: 1, last: 2 } as const;
export const OUTPUTS = FIELDS.length * 3;
export const LONGEST_PHRASE = 12;

export interface Candidate extends Stretch {
  field: Field;
}

export interface Phrase extends Span {
  field: Field;
  /** The index of its first line, and of its last. */
  line: number;
  lastLine: number;
  chance: number;
  /** The resume says that this is what it is. */
  isStated: boolean;
}

/** A candidate that scores less has no chance worth working out. */
const HOPELESS = -8;
/** A phrase this unlikely by itself may still be the best one beside a job's dates. */
const LEAST_CHANCE = 0.004;

/** Where a word's score for one field and place is kept. */
export function slotOf(word: number, field: Field, place: number): number {
  return word * OUTPUTS + (field === FIELDS[0] ? 0 : 3) + place;
}

/** Every stretch of words that is not cut and scores above `floor`, in order of its first word. */
export function candidatesOf(words: readonly HeadingWord[], scores: Float64Array, floor = HOPELESS): Candidate[] {
  const candidates: Candidate[] = [];
  for (let first = 0; first < words.length; first++) {
    for (const field of FIELDS) {
      let sum = scores[slotOf(first, field, PLACES.first)] ?? 0;
      let isInBrackets = false;
      for (let last = first; last < first + LONGEST_PHRASE; last++) {
        const score = sum + (scores[slotOf(last, field, PLACES.last)] ?? 0);
        if (score > floor) candidates.push({ first, last, field, score });
        const next = words[last + 1];
        if (
          !next ||
          next.isCut ||
          next.word.key === 'as' ||
          words[last]?.word.key === 'as' ||
          (next.gap === ')' && !isInBrackets)
        )
          break;
        isInBrackets ||= next.gap === '(';
        sum += scores[slotOf(last + 1, field, PLACES.later)] ?? 0;
      }
    }
  }
  return candidates;
}

const tables = new WeakMap<Weights, Table>();

function scoresOf(words: readonly HeadingWord[], weights: Weights): Float64Array {
  const scores = new Float64Array(words.length * OUTPUTS);
  const [ofLine, ofPiece] = [new Float64Array(OUTPUTS), new Float64Array(OUTPUTS)];
  const table = tables.get(weights) ?? new Table(weights, OUTPUTS);
  tables.set(weights, table);
  const describe = wordDescriber(words, table.part);
  let at = 0;
  const note: Note<number> = (name, first, second, third) => table.add(scores, at, name, first, second, third);
  for (const [index, { line, lineFeatures, piece, place }] of words.entries()) {
    if (line !== words[index - 1]?.line) table.addAll(ofLine.fill(0), lineFeatures);
    if (place === 0) table.addAll(ofPiece.fill(0), piece.features);
    at = index * OUTPUTS;
    for (let output = 0; output < OUTPUTS; output++)
      scores[at + output] = (ofLine[output] ?? 0) + (ofPiece[output] ?? 0);
    describe(index, note);
  }
  return scores;
}

/** Rival readings of the same words pool their chances, and the likeliest stands for them. */
export function findPhrases(words: readonly HeadingWord[], weights: Weights): Phrase[] {
  const candidates = candidatesOf(words, scoresOf(words, weights));
  const chances = stretchChances(candidates, words.length);
  const likeliestFirst = candidates
    .map(({ first, last, field }, index) => ({ first, last, field, chance: chances[index] ?? 0 }))
    .filter(({ chance }) => chance > LEAST_CHANCE / 4)
    .sort((a, b) => b.chance - a.chance);

  const owners = new Map<number, Phrase>();
  const phrases: Phrase[] = [];
  for (const { first, last, field, chance } of likeliestFirst) {
    let rival: Phrase | undefined;
    for (let word = first; word <= last; word++) rival ??= owners.get(slotOf(word, field, 0));
    const [from, to] = [words[first], words[last]];
    if (rival) rival.chance = Math.min(1, rival.chance + chance);
    else if (from && to) {
      const [start, end] = [from.word.start, to.word.end];
      const phrase = { field, start, end, line: from.line, lastLine: to.line, chance, isStated: false };
      phrases.push(phrase);
      for (let word = first; word <= last; word++) owners.set(slotOf(word, field, 0), phrase);
    }
  }
  return phrases.filter(({ chance }) => chance > LEAST_CHANCE).sort((a, b) => a.start - b.start);
}
