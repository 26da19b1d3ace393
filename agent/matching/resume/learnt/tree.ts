/** Weights looked up by a feature's parts. Joining the parts into one string for every word costs more than all the rest. */

import type { Weights } from './linear.ts';

/** Takes note of a feature. `note('kinds', 'job', 'firm')` is the feature `kinds=job firm`. */
export type Note = (name: string, first: string, second?: string, third?: string) => void;

export interface Tree {
  row: readonly number[] | undefined;
  /** An object, whose keys V8 compares by address. A `Map` would compare their letters. */
  below: Record<string, Tree | undefined> | undefined;
}

const trees = new WeakMap<Weights, Tree>();

export function treeOf(weights: Weights): Tree {
  const known = trees.get(weights);
  if (known) return known;
  const root: Tree = { row: undefined, below: undefined };
  for (const [feature, row] of weights) {
    let tree = root;
    for (const part of feature.split(/[= ]/)) {
      const below: NonNullable<Tree['below']> = tree.below ?? Object.create(null);
      const next = below[part] ?? { row: undefined, below: undefined };
      below[part] = next;
      tree.below = below;
      tree = next;
    }
    tree.row = row;
  }
  trees.set(weights, root);
  return root;
}

export function rowIn(
  root: Tree,
  name: string,
  first: string,
  second?: string,
  third?: string,
): readonly number[] | undefined {
  let tree = root.below?.[name]?.below?.[first];
  if (second !== undefined) tree = tree?.below?.[second];
  if (third !== undefined) tree = tree?.below?.[third];
  return tree?.row;
}

/** The features that `describe` notes, by name. */
export function noted(describe: (note: Note) => void): string[] {
  const features: string[] = [];
  describe((name, ...parts) => features.push(`${name}=${parts.join(' ')}`));
  return features;
}
