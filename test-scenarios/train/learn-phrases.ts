/** Learns which runs of words are titles and employers. */

import { stretchChances } from '../../agent/matching/resume/learnt/lattice.ts';
import type { Weights } from '../../agent/matching/resume/learnt/linear.ts';
import { type Noted, written } from '../../agent/matching/resume/learnt/table.ts';
import type { HeadingWord } from '../../agent/matching/resume/roles/heading-words.ts';
import {
  type Candidate,
  candidatesOf,
  FIELDS,
  OUTPUTS,
  PLACES,
  slotOf,
} from '../../agent/matching/resume/roles/phrases.ts';
import { wordDescriber } from '../../agent/matching/resume/roles/word-features.ts';
import type { AlignedRole, Mention } from './align.ts';
import { Learner, type Rows, type Tuning } from './learner.ts';

export interface AlignedCv {
  words: readonly HeadingWord[];
  roles: readonly AlignedRole[];
}

/** The places of the scores that a candidate adds up. */
function slotsOf({ first, last, field }: Omit<Candidate, 'score'>): number[] {
  const later = Array.from({ length: last - first }, (_, offset) => slotOf(first + offset + 1, field, PLACES.later));
  return [slotOf(first, field, PLACES.first), ...later, slotOf(last, field, PLACES.last)];
}

/**
 * A role's own heading must be found. Where its words recur, as in a summary, the labels do not say whether that is a
 * heading too, so either reading is right.
 */
function wantedOf({ roles }: AlignedCv): { allowed: Mention[]; needed: Set<number> } {
  const needed = new Set<number>();
  const headings: Mention[] = [];
  for (const own of roles.flatMap(({ mentions }) => FIELDS.flatMap((field) => mentions[field].slice(0, 1)))) {
    const covered = Array.from({ length: own.last - own.first + 1 }, (_, offset) => own.first + offset);
    if (covered.some((word) => needed.has(word))) continue;
    for (const word of covered) needed.add(word);
    headings.push(own);
  }
  const others = roles
    .flatMap(({ mentions }) => FIELDS.flatMap((field) => mentions[field]))
    .filter(({ first, last }) => !needed.has(first) && !needed.has(last));
  const distinct = new Map([...headings, ...others].map((each) => [`${each.field} ${each.first} ${each.last}`, each]));
  return { allowed: [...distinct.values()].sort((a, b) => a.first - b.first), needed };
}

/** Learnt weights are surer than they should be of a new CV. Scaled down, they leave a second reading a chance. */
const MODESTY = 0.75;

interface Case extends ReturnType<typeof wantedOf> {
  words: readonly HeadingWord[];
  rows: readonly Rows[];
}

function learn(learner: Learner, cases: readonly Case[]): Weights {
  learner.passOver(cases, ({ words, rows: allRows, allowed, needed }) => {
    const rows = allRows.map((each) => learner.thinned(each));
    const scores = new Float64Array(words.length * OUTPUTS);
    for (const [index, each] of rows.entries()) learner.addTo(scores, each, index * OUTPUTS);

    const gradient = new Float64Array(scores.length);
    const pull = (candidates: readonly Candidate[], chances: readonly number[], sign: number): void => {
      for (const [index, candidate] of candidates.entries())
        for (const slot of slotsOf(candidate)) gradient[slot] = (gradient[slot] ?? 0) + sign * (chances[index] ?? 0);
    };
    const wanted = allowed.map((each) => ({
      ...each,
      score: slotsOf(each).reduce((sum, slot) => sum + (scores[slot] ?? 0), 0),
    }));
    const all = candidatesOf(words, scores);
    pull(wanted, stretchChances(wanted, words.length, needed), 1);
    pull(all, stretchChances(all, words.length), -1);
    for (const [slot, each] of gradient.entries())
      learner.step(rows[Math.floor(slot / OUTPUTS)] ?? [], slot % OUTPUTS, each);
  });
  return learner.learnt(MODESTY);
}

function featuresOf(words: readonly HeadingWord[]): string[][] {
  const describe = wordDescriber(words, (part) => part);
  return words.map(({ lineFeatures, piece }, index) => {
    const own: Noted[] = [];
    describe(index, (...feature) => own.push(feature));
    return [...own, ...piece.features, ...lineFeatures].map(written);
  });
}

/** Describes the CVs once. The result learns afresh from those that `isUsed` picks. */
export function phraseLesson(cvs: readonly AlignedCv[], tuning: Tuning): (isUsed?: (cv: number) => boolean) => Weights {
  const features = cvs.map(({ words }) => featuresOf(words));
  const learner = new Learner(features, OUTPUTS, tuning);
  const cases = cvs.map((cv, index) => ({
    ...wantedOf(cv),
    words: cv.words,
    rows: features[index]?.map((each) => learner.rowsOf(each)) ?? [],
  }));
  return (isUsed = () => true) =>
    learn(
      learner,
      cases.filter((_, index) => isUsed(index)),
    );
}
