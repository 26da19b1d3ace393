/** Weights looked up by a feature's parts. Joining the parts into one string for every word costs more than all the rest. */

import { interned } from '../../language/interned.ts';
import type { Weights } from './linear.ts';

/** Takes note of a feature: `note('kinds', part('job'), part('firm'))` is the feature `kinds=job firm`. */
export type Note<Part> = (name: string, first: Part, second?: Part, third?: Part) => void;

/** The same, kept for later. */
export type Noted = readonly [name: string, ...parts: (string | undefined)[]];

export function written([name, ...parts]: Noted): string {
  return parts.length === 0 ? name : `${name}=${parts.map(String).join(' ')}`;
}

/** The parts of a feature that has fewer than three, and a part that no feature has. */
const [ABSENT, UNKNOWN] = [0, 1];
/** A feature's name and three parts take 16 bits each. */
const KEY_WIDTH = 2;
/** Slots for each feature. With most of them free, a search soon ends. */
const ROOM = 3;

/** A hash table from the numbers of a feature's parts to its weights, which lie beside them and so are fetched with them. */
export class Table {
  private readonly numbers = new Map<string, number>();
  /** Two views of the slots. */
  private readonly keys: Int32Array;
  private readonly rows: Float32Array;
  private readonly lastSlot: number;

  constructor(
    weights: Weights,
    private readonly outputs: number,
  ) {
    const slots = 2 ** Math.ceil(Math.log2(weights.size * ROOM + 1));
    this.lastSlot = slots - 1;
    this.keys = new Int32Array(slots * (KEY_WIDTH + outputs));
    this.rows = new Float32Array(this.keys.buffer);
    for (const [feature, row] of weights) {
      const parts = feature.split(/[= ]/).map((part) => this.numbered(part));
      const [name = ABSENT, first = ABSENT, second = ABSENT, third = ABSENT] = parts;
      const key = [name | (first << 16), second | (third << 16)] as const;
      const place = this.placeOf(...key);
      this.keys.set(key, place);
      this.rows.set(row, place + KEY_WIDTH);
    }
  }

  readonly part = (text: string): number => this.numbers.get(text) ?? UNKNOWN;

  /** Adds a feature's weights to `sums`, from the place `at` on. */
  add(sums: Float64Array, at: number, name: string, first = ABSENT, second = ABSENT, third = ABSENT): void {
    const { rows, outputs } = this;
    const place = this.placeOf(this.part(name) | (first << 16), second | (third << 16));
    if (this.keys[place] === ABSENT) return;
    for (let output = 0; output < outputs; output++)
      sums[at + output] = (sums[at + output] ?? 0) + (rows[place + KEY_WIDTH + output] ?? 0);
  }

  addAll(sums: Float64Array, features: readonly Noted[]): void {
    const partOf = (feature: Noted, at: number): number =>
      at < feature.length ? this.part(feature[at] ?? 'undefined') : ABSENT;
    for (const feature of features)
      this.add(sums, 0, feature[0], partOf(feature, 1), partOf(feature, 2), partOf(feature, 3));
  }

  private numbered(part: string): number {
    if (!this.numbers.has(part)) this.numbers.set(interned(part), UNKNOWN + 1 + this.numbers.size);
    return this.part(part);
  }

  /** Where the feature is, or else the free slot where it would be. */
  private placeOf(low: number, high: number): number {
    const { keys, lastSlot } = this;
    const mixed = Math.imul(Math.imul(low ^ (low >>> 15), 0x85ebca6b) + (high ^ (high >>> 13)), 0x9e3779b1);
    for (let slot = (mixed >>> 12) & lastSlot; ; slot = (slot + 1) & lastSlot) {
      const place = slot * (KEY_WIDTH + this.outputs);
      if (keys[place] === ABSENT || (keys[place] === low && keys[place + 1] === high)) return place;
    }
  }
}
