import { hash } from './hash.ts';
import { interned } from './interned.ts';

/** A spelling takes the place of any other with the same slot, so that a large library does not fill the memory. */
const SLOTS = 2 ** 17;
const [NEWLINE, SPACE, COMMA, SMALL_A, SMALL_Z, CASE_BIT] = [0x0a, 0x20, 0x2c, 0x61, 0x7a, 0x20];

/**
 * Finds the words of a text, and remembers what was worked out for each spelling. A word is looked up by a hash that is
 * taken in place: cutting each out of its text costs twice as much.
 */
export class Spellings<Value> {
  private readonly known = new Array<{ written: string; value: Value } | undefined>(SLOTS);
  private readonly word: RegExp;

  /** `word` is not asked about a plain word, such as "Payroll" before a space, and must agree on those. */
  constructor(
    word: RegExp,
    private readonly workOut: (written: string) => Value,
  ) {
    this.word = new RegExp(word.source, 'yu');
  }

  each(text: string, visit: (value: Value, start: number, end: number) => void): void {
    for (let start = 0; start < text.length; ) {
      const end = text.charCodeAt(start) === SPACE ? start : this.endOfWord(text, start);
      if (end > start) visit(this.valueAt(text, start, end), start, end);
      start = Math.max(end, start + 1);
    }
  }

  private endOfWord(text: string, start: number): number {
    let end = start + 1;
    while (end < text.length && isSmallLetter(text.charCodeAt(end))) end++;
    const next = end < text.length ? text.charCodeAt(end) : SPACE;
    const opensWithLetter = isSmallLetter(text.charCodeAt(start) | CASE_BIT);
    if (opensWithLetter && end > start + 1 && (next === SPACE || next === COMMA || next === NEWLINE)) return end;
    this.word.lastIndex = start;
    return this.word.test(text) ? this.word.lastIndex : start;
  }

  private valueAt(text: string, start: number, end: number): Value {
    const slot = hash(text, start, end) & (SLOTS - 1);
    const entry = this.known[slot];
    if (entry && isWrittenAt(entry.written, text, start, end)) return entry.value;
    const written = interned(text.slice(start, end));
    const value = this.workOut(written);
    this.known[slot] = { written, value };
    return value;
  }
}

function isSmallLetter(code: number): boolean {
  return code >= SMALL_A && code <= SMALL_Z;
}

function isWrittenAt(written: string, text: string, start: number, end: number): boolean {
  if (written.length !== end - start) return false;
  for (let at = start; at < end; at++) if (text.charCodeAt(at) !== written.charCodeAt(at - start)) return false;
  return true;
}
