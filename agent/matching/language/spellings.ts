/** A spelling takes the place of any other with the same slot, so that a large library does not fill the memory. */
const SLOT_BITS = 17;
const [FIRST_FACTOR, SECOND_FACTOR] = [0x01000193, 0x9e3779b1];
const [NEWLINE, SPACE, COMMA, SMALL_A, SMALL_Z, CASE_BIT] = [0x0a, 0x20, 0x2c, 0x61, 0x7a, 0x20];

/**
 * Finds the words of a text, and remembers what was worked out for each spelling. A spelling is known by 64 bits of
 * hash, taken in place: cutting each word out of its text costs twice as much.
 */
export class Spellings<Value> {
  private readonly values = new Array<Value | undefined>(2 ** SLOT_BITS);
  private readonly hashes = new Int32Array(2 * 2 ** SLOT_BITS);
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
    let first = end - start;
    let second = 0;
    for (let at = start; at < end; at++) {
      first = Math.imul(first ^ text.charCodeAt(at), FIRST_FACTOR);
      second = Math.imul((second ^ (second >>> 15)) + text.charCodeAt(at), SECOND_FACTOR);
    }
    const slot = second >>> (32 - SLOT_BITS);
    const known = this.values[slot];
    if (known !== undefined && this.hashes[2 * slot] === first && this.hashes[2 * slot + 1] === second) return known;
    const value = this.workOut(text.slice(start, end));
    this.hashes.set([first, second], 2 * slot);
    this.values[slot] = value;
    return value;
  }
}

function isSmallLetter(code: number): boolean {
  return code >= SMALL_A && code <= SMALL_Z;
}
