/** Weights looked up by a feature's parts. Joining the parts into one string for every word costs more than all the rest. */

import type { Weights } from './linear.ts';

/** Takes note of a feature. `note('kinds', 'job', 'firm')` is the feature `kinds=job firm`. */
export type Note = (name: string, first: string, second?: string, third?: string) => void;

export interface Tree {
  row: readonly number[] | undefined;
  below: Map<string, Tree> | undefined;
}

const trees = new WeakMap<Weights, Tree>();

export function treeOf(weights: Weights): Tree {
  const known = trees.get(weights);
  if (known) return known;
  const root: Tree = { row: undefined, below: undefined };
  for (const [feature, row] of weights) {
    let tree = root;
    for (const part of feature.split(/[= ]/)) {
      tree.below ??= new Map();
      const next = tree.below.get(part) ?? { row: undefined, below: undefined };
      tree.below.set(part, next);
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
  let tree = root.below?.get(name)?.below?.get(first);
  if (second !== undefined) tree = tree?.below?.get(second);
  if (third !== undefined) tree = tree?.below?.get(third);
  return tree?.row;
}

/** The features that `describe` notes, by name. */
export function noted(describe: (note: Note) => void): string[] {
  const features: string[] = [];
  describe((name, ...parts) => features.push(`${name}=${parts.join(' ')}`));
  return features;
}
