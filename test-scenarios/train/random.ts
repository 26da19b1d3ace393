/** Seeded, so that the same CVs and labels give the same weights. */
export interface Random {
  chance: (of: number) => boolean;
  /** From `least` to `most`, both included. */
  between: (least: number, most: number) => number;
  pick: <Each>(all: readonly Each[]) => Each;
  shuffled: <Each>(all: readonly Each[]) => Each[];
}

const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;

export function seeded(seed: number): Random {
  let state = (seed * MULTIPLIER + 1) % MODULUS;
  const next = (): number => {
    state = (state * MULTIPLIER) % MODULUS;
    return state / MODULUS;
  };
  const between = (least: number, most: number): number => least + Math.floor(next() * (most - least + 1));
  return {
    chance: (of) => next() < of,
    between,
    pick: (all) => {
      const picked = all[between(0, all.length - 1)];
      if (picked === undefined) throw new Error('There is nothing to pick from.');
      return picked;
    },
    shuffled: (all) =>
      all
        .map((each) => ({ each, order: next() }))
        .sort((a, b) => a.order - b.order)
        .map(({ each }) => each),
  };
}
