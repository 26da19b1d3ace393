/** Weights looked up by a feature's parts. Joining the parts into one string for every word costs more than all the rest. */

import { interned } from '../../language/interned.ts';
import type { Weights } from './linear.ts';

/** Takes note of a feature: `note('kinds', part('job'), part('firm'))` is the feature `kinds=job firm`. */
export type Note<Part> = (name: string, first: Part, second?: Part, third?: Part) => void;

/** The parts of a feature that has fewer than three, and a part that no feature has. */
const [ABSENT, UNKNOWN] = [0, 1];
const PARTS_OF_FEATURE = 4;
/** Slots for each feature. With most of them free, a search soon ends. */
const ROOM = 3;

/** A hash table from the numbers of a feature's parts to its weights. */
export class Table {
  private readonly numbers = new Map<string, number>();
  private readonly parts: Int32Array;
  private readonly rows: Float32Array;
  private readonly lastSlot: number;

  constructor(
    weights: Weights,
    private readonly outputs: number,
  ) {
    const slots = 2 ** Math.ceil(Math.log2(weights.size * ROOM + 1));
    this.lastSlot = slots - 1;
    this.parts = new Int32Array(slots * PARTS_OF_FEATURE);
    this.rows = new Float32Array(slots * outputs);
    for (const [feature, row] of weights) {
      const parts = feature.split(/[= ]/).map((part) => this.numbered(part));
      const [name = ABSENT, first = ABSENT, second = ABSENT, third = ABSENT] = parts;
      const slot = this.slotOf(name, first, second, third);
      this.parts.set([name, first, second, third], slot * PARTS_OF_FEATURE);
      this.rows.set(row, slot * outputs);
    }
  }

  readonly part = (text: string): number => this.numbers.get(text) ?? UNKNOWN;

  /** Adds a feature's weights to `sums`, from the place `at` on. A free slot's weights are all 0. */
  add(sums: Float64Array, at: number, name: string, first: number, second = ABSENT, third = ABSENT): void {
    const { rows, outputs } = this;
    const row = this.slotOf(this.part(name), first, second, third) * outputs;
    for (let output = 0; output < outputs; output++)
      sums[at + output] = (sums[at + output] ?? 0) + (rows[row + output] ?? 0);
  }

  private numbered(part: string): number {
    if (!this.numbers.has(part)) this.numbers.set(interned(part), UNKNOWN + 1 + this.numbers.size);
    return this.part(part);
  }

  /** Where the feature is, or else the free slot where it would be. */
  private slotOf(name: number, first: number, second: number, third: number): number {
    const { parts, lastSlot } = this;
    const mixed = Math.imul(Math.imul(Math.imul(name, 8191) + first, 131_071) + second * 509 + third, 0x9e3779b1);
    for (let slot = (mixed >>> 12) & lastSlot; ; slot = (slot + 1) & lastSlot) {
      const at = slot * PARTS_OF_FEATURE;
      if (parts[at] === ABSENT) return slot;
      if (parts[at] === name && parts[at + 1] === first && parts[at + 2] === second && parts[at + 3] === third)
        return slot;
    }
  }
}
