/** Makes a segment of packed resumes. segment.ts describes it. */
import type { PackedResume } from '../score/assessment.ts';
import { outlineOf } from './outline.ts';
import {
  endOf,
  formsOf,
  keyOf,
  type PackedText,
  Place,
  packPassage,
  passagesOf,
  placeOf,
  tokensOf,
  withEnd,
} from './packed.ts';
import { PARTS, type Parts, packPosting } from './segment.ts';

/** A segment is written at one go, which must not keep the window waiting. One resume may be longer by itself. */
export const MOST_TOKENS = 2 ** 20;

export interface Indexed {
  packed: PackedResume;
  /** It is searched, as a passage that counts for nothing in a score. */
  name: PackedText;
}

const NAME = packPassage(0, { place: Place.aside, role: -1, listed: false, credential: false });
/** A position is left empty after each text, so that no phrase runs on into the next. */
const GAP = -1;
const FORMS_OF_A_KEY = 2 ** 16;

export function tokensIn({ packed, name }: Indexed): number {
  return tokensOf(packed).length + name.tokens.length + 2;
}

/** Numbers each pair of key and form as it is first met. A Map takes five times as long. */
class Words {
  readonly pairs: number[] = [];
  private slots = new Int32Array(2 ** 16).fill(GAP);

  numberOf(key: number, form: number): number {
    const pair = key * FORMS_OF_A_KEY + form;
    const slot = this.slotFor(key, pair);
    const known = this.slots[slot] ?? GAP;
    if (known !== GAP) return known;
    this.slots[slot] = this.pairs.length;
    if (this.pairs.push(pair) * 2 > this.slots.length) this.grow();
    return this.pairs.length - 1;
  }

  private slotFor(key: number, pair: number): number {
    const { slots, pairs } = this;
    let slot = key & (slots.length - 1);
    while (slots[slot] !== GAP && pairs[slots[slot] ?? 0] !== pair) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 2).fill(GAP);
    this.pairs.forEach((pair, number) => {
      this.slots[this.slotFor(Math.floor(pair / FORMS_OF_A_KEY), pair)] = number;
    });
  }
}

function wordParts(resumes: Indexed[], length: number): Pick<Parts, 'keys' | 'forms' | 'listStarts' | 'postings'> {
  const words = new Words();
  const wordAt = new Int32Array(length).fill(GAP);
  const postingAt = new Uint32Array(length);
  let position = 0;
  function add({ tokens, forms }: PackedText, from: number, to: number, inTitle: boolean): void {
    for (let at = from; at < to; at++, position++) {
      const token = tokens[at] ?? 0;
      wordAt[position] = words.numberOf(keyOf(token), forms[at] ?? 0);
      const nextKey = at + 1 < tokens.length ? keyOf(tokens[at + 1] ?? 0) : 0;
      postingAt[position] = packPosting(position, token, nextKey, inTitle);
    }
  }
  for (const { packed, name } of resumes) {
    const text = { tokens: tokensOf(packed), forms: formsOf(packed) };
    let start = 0;
    for (const marks of passagesOf(packed)) {
      add(text, start, endOf(marks), placeOf(marks) === Place.title);
      start = endOf(marks);
    }
    position++;
    add(name, 0, name.tokens.length, false);
    position++;
  }

  const pairs = Float64Array.from(words.pairs).sort();
  const keys = Uint32Array.from(pairs, (pair) => Math.floor(pair / FORMS_OF_A_KEY));
  const forms = Uint32Array.from(pairs, (pair) => pair % FORMS_OF_A_KEY);
  const order = keys.map((key, at) => words.numberOf(key, forms[at] ?? 0));
  return { keys, forms, ...sortedByWord(postingAt, wordAt, order) };
}

/** A counting sort, which keeps each list in order of position. */
function sortedByWord(
  postingAt: Uint32Array,
  wordAt: Int32Array,
  order: Uint32Array,
): Pick<Parts, 'listStarts' | 'postings'> {
  const counts = new Uint32Array(order.length);
  for (let position = 0; position < wordAt.length; position++) {
    const word = wordAt[position] ?? GAP;
    if (word !== GAP) counts[word] = (counts[word] ?? 0) + 1;
  }
  const listStarts = startsOf(order.map((word) => counts[word] ?? 0));
  const next = new Uint32Array(order.length);
  for (const [place, word] of order.entries()) next[word] = listStarts[place] ?? 0;

  const postings = new Uint32Array(listStarts.at(-1) ?? 0);
  for (let position = 0; position < wordAt.length; position++) {
    const word = wordAt[position] ?? GAP;
    if (word === GAP) continue;
    const at = next[word] ?? 0;
    postings[at] = postingAt[position] ?? 0;
    next[word] = at + 1;
  }
  return { listStarts, postings };
}

function passageParts(resumes: Indexed[], length: number): Pick<Parts, 'passages' | 'passageStarts'> {
  const passages: number[] = [];
  const passageStarts = new Uint32Array(2 * Math.ceil(length / 32));
  let counted = 0;
  function add(marks: number, position: number): void {
    for (; counted <= position >>> 5; counted++) passageStarts[2 * counted + 1] = passages.length;
    passages.push(marks);
    const at = 2 * (position >>> 5);
    passageStarts[at] = (passageStarts[at] ?? 0) | (1 << (position & 31));
  }

  let first = 0;
  for (const [number, resume] of resumes.entries()) {
    let start = 0;
    for (const marks of passagesOf(resume.packed)) {
      if (endOf(marks) > start) add(withEnd(marks, number), first + start);
      start = endOf(marks);
    }
    add(withEnd(NAME, number), first + start + 1);
    first += tokensIn(resume);
  }
  for (; 2 * counted < passageStarts.length; counted++) passageStarts[2 * counted + 1] = passages.length;
  return { passages: new Uint32Array(passages), passageStarts };
}

/** Where each of several runs starts when they are laid end to end from `first`, and where the last ends. */
function startsOf(lengths: ArrayLike<number>, first = 0): Uint32Array {
  const starts = new Uint32Array(lengths.length + 1).fill(first);
  for (let at = 0; at < lengths.length; at++) starts[at + 1] = (starts[at] ?? 0) + (lengths[at] ?? 0);
  return starts;
}

/** Returns where each starts, too. The first `spare` integers are left empty. */
function joined(runs: Uint32Array[], spare = 0): { starts: Uint32Array; whole: Uint32Array } {
  const starts = startsOf(
    runs.map(({ length }) => length),
    spare,
  );
  const whole = new Uint32Array(starts.at(-1) ?? 0);
  for (const [at, run] of runs.entries()) whole.set(run, starts[at]);
  return { starts, whole };
}

export function writeSegment(resumes: Indexed[]): Uint32Array {
  const resumeStarts = startsOf(resumes.map(tokensIn));
  const length = resumeStarts.at(-1) ?? 0;
  const { starts: outlineStarts, whole: outlines } = joined(resumes.map(({ packed }) => outlineOf(packed)));
  const parts: Parts = {
    ...wordParts(resumes, length),
    ...passageParts(resumes, length),
    resumeStarts,
    outlineStarts,
    outlines,
  };
  const { starts, whole } = joined(
    PARTS.map((name) => parts[name]),
    PARTS.length + 1,
  );
  whole.set(starts);
  return whole;
}
