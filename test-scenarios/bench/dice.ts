import { hash } from '../../agent/matching/language/hash.ts';

/** Choices that look random, and are the same for the same seed. */
export interface Dice {
  /** A whole number; both ends are included. */
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Between `least` and `most` things, each made anew. */
  several<Item>(least: number, most: number, make: () => Item): Item[];
}

export function createDice(seed: string): Dice {
  let throws = 0;
  const roll = (): number => hash(`${throws++} ${seed}`) >>> 0;
  const between = (least: number, most: number): number => least + (roll() % (most - least + 1));
  return {
    between,
    pick(items) {
      const item = items[between(0, items.length - 1)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
    several: (least, most, make) => Array.from({ length: between(least, most) }, make),
  };
}
