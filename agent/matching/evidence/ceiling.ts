/**
 * The most credit that a judge could give each resume of a segment, worked out from the postings alone.
 *
 * It rests on one rule of the judges of words: a choice earns no more than its best single passage shows of a phrase.
 */
import { Place, packPassage } from '../index/packed.ts';
import { type Requirement, simplePartsOf } from '../requirement/requirement.ts';
import { CREDIT, PHRASE_SHOWN } from '../score/weights.ts';
import type { Concept } from './concepts.ts';
import { bearsOn } from './matches.ts';
import { type Sightings, type Signs, signsOf } from './sightings.ts';
import { type Phrase, phrasesOf, type Subject } from './subject.ts';

/** Ceilings are kept in bytes, and this is a credit of 1. */
export const WHOLE = 255;

const JUDGED_BY_WORDS: readonly Requirement['kind'][] = ['skill', 'duty', 'credential', 'post', 'sector'];
/** A longer phrase has too many combinations to list, and any of its words is taken to meet it. */
const MOST_CONCEPTS = 10;
const BEST_PASSAGE = packPassage(0, { place: Place.other, role: -1, listed: false, credential: true });

interface Prepared {
  signs: Signs[];
  /** By the set of concepts that a passage has, a bit for each. */
  credits: Float64Array;
}

export function isJudgedByWords(requirement: Requirement): boolean {
  return simplePartsOf(requirement).every(({ kind }) => JUDGED_BY_WORDS.includes(kind));
}

function creditFor(phrase: Phrase, concepts: number): number {
  if (concepts === 0) return 0;
  // The judge adds the shares up in another order.
  const shown = phrase.shares.reduce((sum, share, at) => ((concepts >> at) & 1 ? sum + share : sum), 1e-9);
  if (shown >= PHRASE_SHOWN.met) return 1;
  return bearsOn(phrase, { shown, concepts, marks: BEST_PASSAGE }) ? CREDIT.inPart * shown : 0;
}

const bitsOf = (places: number[]): number => places.reduce((bits, at) => bits | (1 << at), 0);

/** General words have the longest lists and tell the least. If they earn nothing by themselves, every passage is granted them. */
function prepare(phrase: Phrase): Prepared {
  if (phrase.concepts.length > MOST_CONCEPTS) return anyOf(phrase.concepts);
  const places = [...phrase.concepts.keys()];
  const general = places.filter((at) => phrase.concepts[at]?.nature === 'general');
  const granted = creditFor(phrase, bitsOf(general)) === 0 ? general : [];
  const sought = places.filter((at) => !granted.includes(at));
  const creditOf = (set: number): number =>
    creditFor(phrase, bitsOf([...granted, ...sought.filter((_, bit) => (set >> bit) & 1)]));
  return {
    signs: sought.map((at) => signsOf(phrase.concepts[at]?.wordings ?? [])),
    credits: Float64Array.from({ length: 2 ** sought.length }, (_, set) => creditOf(set)),
  };
}

function anyOf(concepts: Concept[]): Prepared {
  return { signs: [signsOf(concepts.flatMap(({ wordings }) => wordings))], credits: Float64Array.of(0, 1) };
}

/** For a judge of words, the most credit. For any other, all or nothing: whether the resume has a word that it looks for. */
export class Ceiling {
  /** The parts of the requirement. Whether any or all of them are wanted, the best one bounds the whole. */
  private readonly parts: { weight: number; phrases: Prepared[] }[][];

  constructor(requirement: Requirement, subjects: Subject[]) {
    const choicesOf = (subject: Subject) => {
      const total = subject.reduce((sum, { weight }) => sum + weight, 0);
      return subject.map(({ weight, phrases }) => ({ weight: weight / total, phrases: phrases.map(prepare) }));
    };
    this.parts = isJudgedByWords(requirement)
      ? subjects.map(choicesOf)
      : [[{ weight: 1, phrases: [anyOf(phrasesOf(subjects).flatMap(({ concepts }) => concepts))] }]];
  }

  /** For each resume, from 0 to `WHOLE`. */
  in(sightings: Sightings): Uint8ClampedArray {
    const ceilings = new Uint8ClampedArray(sightings.size);
    const earned = new Float64Array(sightings.size);
    for (const choices of this.parts) {
      for (const { weight, phrases } of choices) {
        for (const { signs, credits } of phrases) sightings.note(signs, credits);
        sightings.addBestTo(earned, weight);
      }
      for (let resume = 0; resume < earned.length; resume++) {
        const ceiling = Math.ceil((earned[resume] ?? 0) * WHOLE);
        if (ceiling > (ceilings[resume] ?? 0)) ceilings[resume] = ceiling;
      }
      earned.fill(0);
    }
    return ceilings;
  }
}
