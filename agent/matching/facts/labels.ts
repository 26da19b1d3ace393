/** Finds "Label : value", however it is punctuated. */
import type { Span } from '../../../common/document.ts';
import { matchesOf, overlaps, type Passage, passage, trim } from '../document/spans.ts';
import { anyWord } from './words.ts';

const KINDS = [
  'present home',
  'family home',
  'not home',
  'home',
  'address part',
  'signed at',
  'employer',
  'notice',
  'pay',
  'visa',
] as const;

export interface Label extends Span {
  /** `other` is a label that we have no use for, such as "Father's name :". It still ends the value before it. */
  kind: (typeof KINDS)[number] | 'other';
  /** It opens a line or a cell, or a colon follows. Else it may be a word in a sentence. */
  standsOut: boolean;
  /** The rest of its line or cell, or the next line if that is empty. */
  value: Passage;
}

const KNOWN = KINDS.map((kind) => ({ kind, pattern: new RegExp(`^${anyWord(kind)}$`, 'i') }));
const ANY_KNOWN = new RegExp(`\\b${anyWord(...KINDS)}(?![a-z])`, 'gi');
/** "Father's name :" at the start of a line or a cell. */
const ANY_OTHER = /(?<=^|[\t|•] ?)[a-z][a-z.'’/& -]{1,28}(?=[ \t]*:)/gim;
const OPENS_CELL = /(?:^|[\n\t|•·;(]| {2})[^\p{L}\d\n]{0,4}$/u;
const COLON_AFTER = /^[ \t.]*:/;
const BEFORE_VALUE = /[\s:=.>•–—-]*/y;
const VALUE = /[^\n|•]{0,120}/y;
const LOOK_AROUND = 8;

function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return from + (pattern.exec(text)?.[0].length ?? 0);
}

function opensCell(text: string, start: number): boolean {
  return OPENS_CELL.test(
    start < LOOK_AROUND ? `\n${text.slice(0, start)}` : `x${text.slice(start - LOOK_AROUND, start)}`,
  );
}

/** In order. */
export function findLabels(text: string): Label[] {
  const known = matchesOf(text, ANY_KNOWN).map(({ index: start, 0: words }) => {
    const end = start + words.length;
    const kind = KNOWN.find(({ pattern }) => pattern.test(words))?.kind ?? ('other' as const);
    return {
      start,
      end,
      kind,
      standsOut: opensCell(text, start) || COLON_AFTER.test(text.slice(end, end + LOOK_AROUND)),
    };
  });
  const others = matchesOf(text, ANY_OTHER)
    .map(({ index: start, 0: words }) => ({
      start,
      end: start + words.length,
      kind: 'other' as const,
      standsOut: true,
    }))
    .filter((other) => !overlaps(known, other));
  const labels = [...known, ...others].sort((a, b) => a.start - b.start);
  return labels.map((label, at) => {
    const start = endOf(BEFORE_VALUE, text, label.end);
    const next = labels
      .slice(at + 1, at + 4)
      .find((later) => later.start >= start && COLON_AFTER.test(text.slice(later.end, later.end + LOOK_AROUND)));
    const end = Math.min(endOf(VALUE, text, start), next?.start ?? text.length);
    return { ...label, value: trim(passage(text, start, end), /[\s,;]/) };
  });
}

/** From a label to the end of its value. */
export function quoteOf({ start, value }: Label): Span {
  return { start, end: value.end };
}

/** In a role, a label's words describe the work, unless they are set out as in a form: "Notice period: 30 days". */
export function describesWork(text: string, label: Label, work: readonly Span[]): boolean {
  const isSetOff = /[:\t–-]/.test(text.slice(label.end, label.value.start));
  return overlaps(work, label) && !(isSetOff && opensCell(text, label.start));
}
