const EMPTY = -1;
/** So sparse a table answers "no" at the first look for nearly every word. */
const SLOTS_FOR_A_KEY = 16;

/** Numbers a job's few hundred word keys, and finds them far faster than a Map: every word of every resume is looked up. */
export class KeyTable {
  /** Each key once; a key's number is its place here. */
  readonly keys: number[];
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(keys: Iterable<number>) {
    this.keys = [...new Set(keys)];
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2((this.keys.length + 1) * SLOTS_FOR_A_KEY))).fill(EMPTY);
    this.mask = this.slots.length - 1;
    this.keys.forEach((key, number) => {
      let slot = key & this.mask;
      while (this.slots[slot] !== EMPTY) slot = (slot + 1) & this.mask;
      this.slots[slot] = number;
    });
  }

  /** The key's number, or -1. */
  find(key: number): number {
    for (let slot = key & this.mask; ; slot = (slot + 1) & this.mask) {
      const number = this.slots[slot] ?? EMPTY;
      if (number === EMPTY || this.keys[number] === key) return number;
    }
  }
}
