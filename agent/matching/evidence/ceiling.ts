/**
 * The most credit that a judge could give each resume of a segment, worked out from the postings alone.
 *
 * It rests on one rule of the judges of words: a choice earns no more than its best single passage shows of a phrase.
 */
import { endOf, Place, packPassage } from '../index/packed.ts';
import { inAnyForm, type Segment, type Sought } from '../index/segment.ts';
import { type Requirement, simplePartsOf } from '../requirement/requirement.ts';
import { CREDIT, PHRASE_SHOWN } from '../score/weights.ts';
import type { Concept, Wording } from './concepts.ts';
import { bearsOn } from './matches.ts';
import { type Phrase, phrasesOf, type Subject } from './subject.ts';

/** Ceilings are kept in bytes, and this is a credit of 1. */
export const WHOLE = 255;

const JUDGED_BY_WORDS: readonly Requirement['kind'][] = ['skill', 'duty', 'credential', 'post', 'sector'];
/** A longer phrase has too many combinations to list, and any of its words is taken to meet it. */
const MOST_CONCEPTS = 10;
const BEST_PASSAGE = packPassage(0, { place: Place.other, role: -1, listed: false, credential: true });

/** The ways in which a passage can have a concept: one of some phrases, or both of two words anywhere. */
interface Signs {
  inRow: Sought[][];
  together: [Sought[], Sought[]][];
}

interface Prepared {
  signs: Signs[];
  /** By the set of concepts that a passage has, a bit for each. */
  credits: Float64Array;
}

export function isJudgedByWords(requirement: Requirement): boolean {
  return simplePartsOf(requirement).every(({ kind }) => JUDGED_BY_WORDS.includes(kind));
}

function signsOf({ wordings }: Concept): Signs {
  const isPair = ({ order, nature }: Wording): boolean => order !== 'fixed' && nature !== 'credential';
  // A credential's list, as in "Series 6, 7 and 63", may run on into the next passage.
  const rows = wordings.flatMap((one) =>
    isPair(one) ? [] : [one.order === 'fixed' ? one.keys : one.keys.slice(0, 1)],
  );
  const pairs = new Map(wordings.filter(isPair).map(({ keys }) => [keys.toSorted().join(), keys]));
  const alone = new Set(rows.flatMap((keys) => (keys.length === 1 ? keys : [])));
  const addsNothing = (keys: number[]): boolean => keys.length > 1 && keys.some((key) => alone.has(key));
  return {
    inRow: rows.filter((keys) => !addsNothing(keys)).map(inAnyForm),
    together: [...pairs.values()]
      .filter((keys) => !addsNothing(keys))
      .map((keys) => [inAnyForm(keys.slice(0, 1)), inAnyForm(keys.slice(1))]),
  };
}

function creditFor(phrase: Phrase, concepts: number): number {
  if (concepts === 0) return 0;
  // The judge adds the shares up in another order.
  const shown = phrase.shares.reduce((sum, share, at) => ((concepts >> at) & 1 ? sum + share : sum), 1e-9);
  if (shown >= PHRASE_SHOWN.met) return 1;
  return bearsOn(phrase, { shown, concepts, marks: BEST_PASSAGE }) ? CREDIT.inPart * shown : 0;
}

function prepare(phrase: Phrase): Prepared {
  const signs = phrase.concepts.map(signsOf);
  if (signs.length > MOST_CONCEPTS) return anyOf(signs);
  return { signs, credits: Float64Array.from({ length: 2 ** signs.length }, (_, set) => creditFor(phrase, set)) };
}

function anyOf(signs: Signs[]): Prepared {
  const one = { inRow: signs.flatMap(({ inRow }) => inRow), together: signs.flatMap(({ together }) => together) };
  return { signs: [one], credits: Float64Array.of(0, 1) };
}

/** Notes, for one phrase at a time, which of its concepts each passage of a segment has. */
export class Sightings {
  private readonly concepts: Uint16Array;
  private readonly touched: Uint32Array;
  private count = 0;

  constructor(readonly segment: Segment) {
    this.concepts = new Uint16Array(segment.passages.length);
    this.touched = new Uint32Array(segment.passages.length);
  }

  /** Raises each resume's credit to what its best passage could earn. */
  raise(best: Float64Array, { signs, credits }: Prepared): void {
    const { segment, concepts, touched } = this;
    const firstOfPair = 1 << MOST_CONCEPTS;
    signs.forEach(({ inRow, together }, at) => {
      for (const phrase of inRow) this.mark(phrase, 1 << at, 0);
      // Pairs may take each other's first word for their own, which only raises the ceiling.
      for (const [first, second] of together) {
        this.mark(first, firstOfPair, 0);
        this.mark(second, 1 << at, firstOfPair);
      }
    });
    for (let at = 0; at < this.count; at++) {
      const passage = touched[at] ?? 0;
      const credit = credits[(concepts[passage] ?? 0) & (firstOfPair - 1)] ?? 0;
      concepts[passage] = 0;
      if (credit === 0) continue;
      const resume = endOf(segment.passages[passage] ?? 0);
      if (credit > (best[resume] ?? 0)) best[resume] = credit;
    }
    this.count = 0;
  }

  /** Sets the bit of each passage that has the phrase, and that has the bits `needed` already. */
  private mark(phrase: Sought[], bit: number, needed: number): void {
    const { segment, concepts, touched } = this;
    for (const postings of segment.find(phrase)) {
      for (let at = 0; at < postings.length; at++) {
        const passage = segment.passageAt(postings[at] ?? 0);
        const before = concepts[passage] ?? 0;
        if ((before & needed) !== needed) continue;
        if (before === 0) touched[this.count++] = passage;
        concepts[passage] = before | bit;
      }
    }
  }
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
      : [[{ weight: 1, phrases: [anyOf(phrasesOf(subjects).flatMap(({ concepts }) => concepts.map(signsOf)))] }]];
  }

  /** For each resume, from 0 to `WHOLE`. */
  in(sightings: Sightings): Uint8ClampedArray {
    const { size } = sightings.segment;
    const ceilings = new Uint8ClampedArray(size);
    const [best, earned] = [new Float64Array(size), new Float64Array(size)];
    for (const choices of this.parts) {
      earned.fill(0);
      for (const { weight, phrases } of choices) {
        best.fill(0);
        for (const phrase of phrases) sightings.raise(best, phrase);
        for (let resume = 0; resume < size; resume++)
          earned[resume] = (earned[resume] ?? 0) + weight * (best[resume] ?? 0);
      }
      for (let resume = 0; resume < size; resume++) {
        ceilings[resume] = Math.max(ceilings[resume] ?? 0, Math.ceil((earned[resume] ?? 0) * WHOLE));
      }
    }
    return ceilings;
  }
}
