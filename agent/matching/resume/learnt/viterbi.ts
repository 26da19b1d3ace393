/** For each label: how well it fits an item, what it costs to keep it from the item before, and what to change to it. */
export interface Step {
  fits: readonly number[];
  keep: readonly number[];
  change: readonly number[];
}

/** The best label for each item of a sequence. The label before the first item is 0. */
export function bestLabels(steps: readonly Step[], labels: number): number[] {
  const totals = new Float64Array(labels).fill(Number.NEGATIVE_INFINITY, 1);
  const sources = new Uint8Array(steps.length * labels);
  const leader = (): number => {
    let best = 0;
    for (let label = 1; label < labels; label++) if ((totals[label] ?? 0) > (totals[best] ?? 0)) best = label;
    return best;
  };
  for (const [item, { fits, keep, change }] of steps.entries()) {
    const best = leader();
    const most = totals[best] ?? 0;
    for (let label = 0; label < labels; label++) {
      const kept = (totals[label] ?? 0) - (keep[label] ?? 0);
      const changed = most - (change[label] ?? 0);
      sources[item * labels + label] = kept >= changed ? label : best;
      totals[label] = Math.max(kept, changed) + (fits[label] ?? 0);
    }
  }
  const chosen: number[] = [];
  for (let item = steps.length - 1, label = leader(); item >= 0; item--) {
    chosen.push(label);
    label = sources[item * labels + label] ?? 0;
  }
  return chosen.reverse();
}
