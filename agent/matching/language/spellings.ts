/** A spelling takes the place of any other with the same slot, so that a large library does not fill the memory. */
const SLOT_BITS = 17;
/** A slot holds two hashes, and where the spelling's value is. */
const SLOT_WIDTH = 3;
const [FIRST_FACTOR, SECOND_FACTOR] = [0x01000193, 0x9e3779b1];
const [NEWLINE, SPACE, COMMA, SMALL_A, SMALL_Z, CASE_BIT] = [0x0a, 0x20, 0x2c, 0x61, 0x7a, 0x20];

/** V8 has many kinds of string, and `text.charCodeAt` looks the method up anew for each letter once it has seen five. */
const { charCodeAt } = String.prototype;

/**
 * Finds the words of a text, and remembers what was worked out for each spelling. A spelling is known by 64 bits of
 * hash, taken in place: cutting each word out of its text costs twice as much.
 */
export class Spellings<Value> {
  private readonly slots = new Int32Array(SLOT_WIDTH * 2 ** SLOT_BITS);
  /** In the order in which they were met, which keeps the common words together in memory. The first place is unused. */
  private readonly values: (Value | undefined)[] = [undefined];
  private readonly word: RegExp;

  /** `word` is not asked about a plain word, such as "Payroll" before a space, and must agree on those. */
  constructor(
    word: RegExp,
    private readonly workOut: (written: string) => Value,
  ) {
    this.word = new RegExp(word.source, 'yu');
  }

  each(text: string, visit: (value: Value, start: number, end: number) => void): void {
    const { length } = text;
    for (let start = 0; start < length; ) {
      const code = charCodeAt.call(text, start);
      const end = partsWords(code) ? start : this.endOfWord(text, length, start, code);
      if (end > start) visit(this.valueAt(text, start, end), start, end);
      start = Math.max(end, start + 1);
    }
  }

  private endOfWord(text: string, length: number, start: number, first: number): number {
    let end = start + 1;
    while (end < length && isSmallLetter(charCodeAt.call(text, end))) end++;
    const next = end < length ? charCodeAt.call(text, end) : SPACE;
    if (isSmallLetter(first | CASE_BIT) && end > start + 1 && partsWords(next)) return end;
    this.word.lastIndex = start;
    return this.word.test(text) ? this.word.lastIndex : start;
  }

  private valueAt(text: string, start: number, end: number): Value {
    let first = end - start;
    let second = 0;
    for (let at = start; at < end; at++) {
      const code = charCodeAt.call(text, at);
      first = Math.imul(first ^ code, FIRST_FACTOR);
      second = Math.imul((second ^ (second >>> 15)) + code, SECOND_FACTOR);
    }
    const { slots, values } = this;
    const slot = (second >>> (32 - SLOT_BITS)) * SLOT_WIDTH;
    const known = slots[slot] === first && slots[slot + 1] === second ? values[slots[slot + 2] ?? 0] : undefined;
    if (known !== undefined) return known;
    const value = this.workOut(text.slice(start, end));
    const place = slots[slot + 2] || values.length;
    values[place] = value;
    slots[slot] = first;
    slots[slot + 1] = second;
    slots[slot + 2] = place;
    return value;
  }
}

function partsWords(code: number): boolean {
  return code === SPACE || code === COMMA || code === NEWLINE;
}

function isSmallLetter(code: number): boolean {
  return code >= SMALL_A && code <= SMALL_Z;
}
