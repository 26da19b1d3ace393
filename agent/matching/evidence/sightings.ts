/** Which passages of a segment may show which concepts. It errs only towards too many. */
import { endOf } from '../index/packed.ts';
import { inAnyForm, type Segment, type Sought } from '../index/segment.ts';
import type { Wording } from './concepts.ts';

/** The ways in which a passage can have a concept: one of some phrases, or both words of a pair anywhere. */
export interface Signs {
  /** The same for the same wordings, which an ad often asks for in several criteria. */
  key: string;
  inRow: Sought[][];
  pairs: [Sought[], Sought[]][];
}

export function signsOf(wordings: Wording[]): Signs {
  const isPair = ({ order, nature }: Wording): boolean => order !== 'fixed' && nature !== 'credential';
  // A credential's list, as in "Series 6, 7 and 63", may run on into the next passage.
  const rows = wordings
    .filter((one) => !isPair(one))
    .map(({ order, keys }) => (order === 'fixed' ? keys : keys.slice(0, 1)));
  const alone = new Set(rows.flatMap((keys) => (keys.length === 1 ? keys : [])));
  const distinct = (all: number[][]): number[][] =>
    [...new Map(all.map((keys) => [keys.join(), keys])).values()].filter(
      (keys) => keys.length === 1 || !keys.some((key) => alone.has(key)),
    );
  const [inRow, pairs] = [distinct(rows), distinct(wordings.filter(isPair).map(({ keys }) => keys.toSorted()))];
  return {
    key: JSON.stringify([inRow, pairs]),
    inRow: inRow.map(inAnyForm),
    pairs: pairs.map((keys) => [inAnyForm(keys.slice(0, 1)), inAnyForm(keys.slice(1))]),
  };
}

export class Sightings {
  private segment: Segment | undefined;
  private readonly found = new Map<string, Uint32Array>();
  /** By passage: the number of the last search that came by it, and a bit for each concept of the phrase in hand. */
  private stamps = new Uint32Array(0);
  private concepts = new Uint16Array(0);
  private passages = new Uint32Array(0);
  private stamp = 0;
  /** By resume: its best credit since `addBestTo`. `resumes` lists those that have any. */
  private best = new Float64Array(0);
  private readonly resumes: number[] = [];

  get size(): number {
    return this.segment?.size ?? 0;
  }

  /** Its arrays serve one segment after another. */
  turnTo(segment: Segment): void {
    if (segment === this.segment) return;
    this.segment = segment;
    this.found.clear();
    if (segment.size > this.best.length) this.best = new Float64Array(segment.size);
    const { length } = segment.passages;
    if (length <= this.stamps.length) return;
    [this.stamps, this.concepts, this.passages] = [
      new Uint32Array(length),
      new Uint16Array(length),
      new Uint32Array(length),
    ];
  }

  /** Of a phrase. `credits` says what a passage earns by the set of its concepts, a bit for each. */
  note(signs: Signs[], credits: Float64Array): void {
    const { segment, concepts, best } = this;
    if (!segment) return;
    const lists = signs.map((one) => this.passagesWith(one, segment));
    lists.forEach((passages, concept) => {
      for (let at = 0; at < passages.length; at++) {
        const passage = passages[at] ?? 0;
        concepts[passage] = (concepts[passage] ?? 0) | (1 << concept);
      }
    });
    for (const passages of lists) {
      for (let at = 0; at < passages.length; at++) {
        const passage = passages[at] ?? 0;
        const credit = credits[concepts[passage] ?? 0] ?? 0;
        concepts[passage] = 0;
        if (credit === 0) continue;
        const resume = endOf(segment.passages[passage] ?? 0);
        if (best[resume] === 0) this.resumes.push(resume);
        if (credit > (best[resume] ?? 0)) best[resume] = credit;
      }
    }
  }

  /** Adds each resume's best credit among the phrases noted, and forgets them. */
  addBestTo(earned: Float64Array, weight: number): void {
    for (const resume of this.resumes) {
      earned[resume] = (earned[resume] ?? 0) + weight * (this.best[resume] ?? 0);
      this.best[resume] = 0;
    }
    this.resumes.length = 0;
  }

  private passagesWith({ key, inRow, pairs }: Signs, segment: Segment): Uint32Array {
    const known = this.found.get(key);
    if (known) return known;
    const has = ++this.stamp;
    let count = 0;
    for (const phrase of inRow) count = this.collect(segment, phrase, has, 0, count);
    for (const [first, second] of pairs) {
      const hasFirst = ++this.stamp;
      this.mark(segment, first, has, hasFirst);
      count = this.collect(segment, second, has, hasFirst, count);
    }
    const found = this.passages.slice(0, count);
    this.found.set(key, found);
    return found;
  }

  /** Stamps each passage that has the phrase, unless it is `spared`. */
  private mark(segment: Segment, phrase: Sought[], spared: number, stamp: number): void {
    const { stamps } = this;
    for (const postings of segment.find(phrase)) {
      for (let at = 0; at < postings.length; at++) {
        const passage = segment.passageAt(postings[at] ?? 0);
        if (stamps[passage] !== spared) stamps[passage] = stamp;
      }
    }
  }

  /** Lists, after the first `count`, each passage that has the phrase and the stamp `needed`, if one is. */
  private collect(segment: Segment, phrase: Sought[], has: number, needed: number, count: number): number {
    const { stamps, passages } = this;
    let listed = count;
    for (const postings of segment.find(phrase)) {
      for (let at = 0; at < postings.length; at++) {
        const passage = segment.passageAt(postings[at] ?? 0);
        if (needed === 0 ? stamps[passage] === has : stamps[passage] !== needed) continue;
        stamps[passage] = has;
        passages[listed++] = passage;
      }
    }
    return listed;
  }
}
