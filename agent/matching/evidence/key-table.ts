import { keyOf } from '../index/packed.ts';

const EMPTY = -1;
/** So sparse a table answers "no" at the first look for nearly every word. */
const SLOTS_FOR_A_KEY = 16;
const SIEVE_MASK = 0x3fff;

/** Numbers a job's few hundred word keys, and finds them far faster than a Map: every word of every resume is looked up. */
export class KeyTable {
  /** Each key once; a key's number is its place here. */
  readonly keys: number[];
  private readonly slots: Int32Array;
  private readonly mask: number;
  /** Whether any key has these low bits. */
  private readonly sieve = new Uint8Array(SIEVE_MASK + 1);

  constructor(keys: Iterable<number>) {
    this.keys = [...new Set(keys)];
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2((this.keys.length + 1) * SLOTS_FOR_A_KEY))).fill(EMPTY);
    this.mask = this.slots.length - 1;
    this.keys.forEach((key, number) => {
      let slot = key & this.mask;
      while (this.slots[slot] !== EMPTY) slot = (slot + 1) & this.mask;
      this.slots[slot] = number;
      this.sieve[key & SIEVE_MASK] = 1;
    });
  }

  /** The first place from `from` whose packed token may have one of the keys, or else the end. It passes over most words. */
  nextIn(tokens: Uint32Array, from: number): number {
    const { sieve } = this;
    const end = tokens.length;
    let at = from;
    while (at < end && sieve[keyOf(tokens[at] ?? 0) & SIEVE_MASK] === 0) at++;
    return at;
  }

  /** The key's number, or -1. */
  find(key: number): number {
    for (let slot = key & this.mask; ; slot = (slot + 1) & this.mask) {
      const number = this.slots[slot] ?? EMPTY;
      if (number === EMPTY || this.keys[number] === key) return number;
    }
  }
}
