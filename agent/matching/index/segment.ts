/**
 * Some resumes, turned inside out: for each word, every place at which it stands.
 *
 * A segment is one array of integers, so it is saved and loaded as it is. It starts with where each of its parts does.
 * Its tokens are numbered straight through, resume after resume, and that number is a token's position.
 */
import type { PackedResume } from '../score/assessment.ts';
import { continuesTerm, isAfterBreak } from './packed.ts';

/** Raise it whenever the same resumes would give another segment. Segments are then made again from the packed resumes. */
export const SEGMENT_VERSION = 2;

export const PARTS = [
  /** Of each word, in order of key. */
  'keys',
  'forms',
  /** Where each word's list starts among the postings, and where the last ends. */
  'listStarts',
  'postings',
  /** As in a packed resume, but with the resume's number in place of the passage's end. */
  'passages',
  /** For every 32 positions: a bit for each at which a passage starts, then how many passages start before them. */
  'passageStarts',
  /** The first position of each resume, and the end of the last. */
  'resumeStarts',
  'outlineStarts',
  'outlines',
] as const;
export type Parts = Record<(typeof PARTS)[number], Uint32Array>;

// A posting: 21 bits for its position, 6 of the next token's key, its own stance where a token has it, then two marks.
const POSITION_SHIFT = 11;
const NEXT_SHIFT = 5;
const NEXT_MASK = 0b111111;
const STANCE = 0b11100;
const AFTER_BREAK = 0b10;
const IN_TITLE = 0b01;

export function packPosting(position: number, token: number, nextKey: number, inTitle: boolean): number {
  const marks = (isAfterBreak(token) && !continuesTerm(token) ? AFTER_BREAK : 0) | (inTitle ? IN_TITLE : 0);
  return ((position << POSITION_SHIFT) | ((nextKey & NEXT_MASK) << NEXT_SHIFT) | (token & STANCE) | marks) >>> 0;
}

export const isInTitle = (posting: number): boolean => (posting & IN_TITLE) !== 0;
const positionOf = (posting: number): number => posting >>> POSITION_SHIFT;

/** The resume at the start of every so many positions is noted, as a power of 2. Few resumes are shorter. */
const STRETCH_SHIFT = 8;

/** Keys are hashes of 27 bits, and so evenly spread. The first word of each band of them is noted, which leaves little to search. */
const BAND_SHIFT = 17;
const BANDS = 2 ** (27 - BAND_SHIFT);

/** Looking a position up in a list costs as much as passing over this many postings. */
const LOOKUP_COST = 50;

/** One word of a phrase. */
export interface Sought {
  /** The keys that may stand here, each with its forms. Null is any form. */
  forms: ReadonlyMap<number, ReadonlySet<number> | null>;
  mayFollowBreak: boolean;
}

/** How far a word's list has been read. Positions are sought in rising order, so each search goes on from the last. */
interface Cursor {
  at: number;
  end: number;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The first place from `from` up to `to` whose value, less its `shift` low bits, is not under the wanted one. */
function seek(values: Uint32Array, from: number, to: number, wanted: number, shift: number): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? 0) >>> shift < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Segment {
  /** How many resumes it has. They are numbered from 0. */
  readonly size: number;
  /** `placeOf` and its like read them, and `endOf` gives the resume. */
  readonly passages: Uint32Array;
  private readonly parts: Parts;
  private readonly passageStarts: Uint32Array;
  private readonly resumeStarts: Uint32Array;
  private readonly resumeByStretch: Uint32Array;
  private readonly wordByBand = new Uint32Array(BANDS + 1);
  private readonly mayFollow = new Uint8Array(NEXT_MASK + 1);

  constructor(data: Uint32Array) {
    const part = (name: keyof Parts): Uint32Array =>
      data.subarray(data[PARTS.indexOf(name)], data[PARTS.indexOf(name) + 1]);
    this.parts = {
      keys: part('keys'),
      forms: part('forms'),
      listStarts: part('listStarts'),
      postings: part('postings'),
      passages: part('passages'),
      passageStarts: part('passageStarts'),
      resumeStarts: part('resumeStarts'),
      outlineStarts: part('outlineStarts'),
      outlines: part('outlines'),
    };
    this.size = this.parts.outlineStarts.length - 1;
    this.passages = this.parts.passages;
    this.passageStarts = this.parts.passageStarts;
    this.resumeStarts = this.parts.resumeStarts;
    const { keys } = this.parts;
    for (let band = 1; band <= BANDS; band++) this.wordByBand[band] = seek(keys, 0, keys.length, band, BAND_SHIFT);
    this.resumeByStretch = new Uint32Array(((this.resumeStarts.at(-1) ?? 0) >>> STRETCH_SHIFT) + 1);
    for (let resume = 0; resume < this.size; resume++) {
      const [from = 0, to = 0] = [this.resumeStarts[resume], this.resumeStarts[resume + 1]];
      this.resumeByStretch.fill(resume, Math.ceil(from / 2 ** STRETCH_SHIFT), Math.ceil(to / 2 ** STRETCH_SHIFT));
    }
  }

  outline(resume: number): PackedResume {
    const { outlines, outlineStarts } = this.parts;
    return outlines.subarray(outlineStarts[resume], outlineStarts[resume + 1]);
  }

  /** The number of the passage in which a posting stands. */
  passageAt(posting: number): number {
    const position = positionOf(posting);
    const at = (position >>> 5) * 2;
    const upToIt = (this.passageStarts[at] ?? 0) << (31 - (position & 31));
    return (this.passageStarts[at + 1] ?? 0) + countBits(upToIt) - 1;
  }

  /** Quicker than by its passage, since it reads only what stays in the processor's cache. */
  resumeAt(posting: number): number {
    const position = positionOf(posting);
    let resume = this.resumeByStretch[position >>> STRETCH_SHIFT] ?? 0;
    while ((this.resumeStarts[resume + 1] ?? 0) <= position) resume++;
    return resume;
  }

  /** Wherever these words stand in a row, the posting of the first. They come as several lists, in no order. */
  find(phrase: readonly Sought[]): Uint32Array[] {
    const slots: number[][] = [];
    for (const sought of phrase) {
      const words = this.wordsFor(sought);
      if (words.length === 0) return [];
      slots.push(words);
    }
    if (slots.length > 1) return [new Uint32Array(this.findInRow(phrase, slots))];
    const { postings, listStarts } = this.parts;
    return (slots[0] ?? []).map((word) => postings.subarray(listStarts[word], listStarts[word + 1]));
  }

  private wordsFor({ forms: sought }: Sought): number[] {
    const { keys, forms } = this.parts;
    const words: number[] = [];
    for (const [key, wanted] of sought) {
      const band = key >>> BAND_SHIFT;
      const first = seek(keys, this.wordByBand[band] ?? 0, this.wordByBand[band + 1] ?? 0, key, 0);
      for (let word = first; keys[word] === key; word++) {
        if (wanted === null || wanted.has(forms[word] ?? 0)) words.push(word);
      }
    }
    return words;
  }

  /** Goes through the lists of one word. Most postings are passed over for the word that follows them, and the rest looked up. */
  private findInRow(phrase: readonly Sought[], slots: number[][]): number[] {
    const { keys, postings, listStarts } = this.parts;
    const lead = this.cheapestOf(slots);
    const mayFollow = this.mayFollow.fill(lead === slots.length - 1 ? 1 : 0);
    for (const word of slots[lead + 1] ?? []) mayFollow[(keys[word] ?? 0) & NEXT_MASK] = 1;

    const found: number[] = [];
    for (const word of slots[lead] ?? []) {
      const cursors = slots.map((words) => words.map((other) => this.cursorOf(other)));
      for (let at = listStarts[word] ?? 0, end = listStarts[word + 1] ?? 0; at < end; at++) {
        const posting = postings[at] ?? 0;
        if (mayFollow[(posting >>> NEXT_SHIFT) & NEXT_MASK] === 0) continue;
        const first = this.rowAround(posting, lead, phrase, cursors);
        if (first >= 0) found.push(first);
      }
    }
    return found;
  }

  private cursorOf(word: number): Cursor {
    const { listStarts } = this.parts;
    return { at: listStarts[word] ?? 0, end: listStarts[word + 1] ?? 0 };
  }

  private cheapestOf(slots: number[][]): number {
    const { listStarts } = this.parts;
    const costs = slots.map((words, step) => {
      const length = words.reduce((sum, word) => sum + (listStarts[word + 1] ?? 0) - (listStarts[word] ?? 0), 0);
      return step === slots.length - 1 ? length * LOOKUP_COST : length;
    });
    return costs.indexOf(Math.min(...costs));
  }

  /** The first posting of the phrase that has this one in its `lead` slot, or -1. */
  private rowAround(posting: number, lead: number, phrase: readonly Sought[], slots: Cursor[][]): number {
    const start = positionOf(posting) - lead;
    let first = -1;
    for (let step = 0; step < slots.length; step++) {
      const here = step === lead ? posting : this.postingAt(start + step, slots[step] ?? []);
      if (here < 0) return -1;
      if (step === 0) first = here;
      else if ((here & AFTER_BREAK) !== 0 && !phrase[step]?.mayFollowBreak) return -1;
    }
    return first;
  }

  /** -1 when none of the words stands there. */
  private postingAt(position: number, words: Cursor[]): number {
    const { postings } = this.parts;
    for (const cursor of words) {
      const { end } = cursor;
      let stride = 1;
      while (cursor.at + stride < end && positionOf(postings[cursor.at + stride] ?? 0) < position) {
        cursor.at += stride;
        stride *= 2;
      }
      const at = seek(postings, cursor.at, Math.min(end, cursor.at + stride), position, POSITION_SHIFT);
      cursor.at = at;
      if (at < end && positionOf(postings[at] ?? 0) === position) return postings[at] ?? 0;
    }
    return -1;
  }
}

/** A phrase of keys, each in any of its forms. */
export function inAnyForm(keys: readonly number[]): Sought[] {
  return keys.map((key) => ({ forms: new Map([[key, null]]), mayFollowBreak: false }));
}
