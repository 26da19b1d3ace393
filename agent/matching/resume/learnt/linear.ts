/** Linear models over named features: all the arithmetic that the reader's learnt parts share. */

import { interned } from '../../language/interned.ts';

/** What is true of a word, a line or a candidate: `label=designation`, `bold`, `lines-away>2`. */
export type Features = readonly string[];

/** For each feature, what it adds to each of a model's outputs. */
export type Weights = ReadonlyMap<string, readonly number[]>;

/** A feature that was never learnt adds nothing. */
export function addWeights(weights: Weights, features: Features, sums: number[]): void {
  for (const feature of features) {
    const row = weights.get(feature);
    if (row)
      for (let output = 0; output < row.length; output++) sums[output] = (sums[output] ?? 0) + (row[output] ?? 0);
  }
}

/** The score of a model with one output. */
export function scoreOf(weights: Weights, features: Features): number {
  return features.reduce((sum, feature) => sum + (weights.get(feature)?.[0] ?? 0), 0);
}

/** log(exp(a) + exp(b)), without overflow. */
export function logSum(a: number, b: number): number {
  const most = Math.max(a, b);
  return most === Number.NEGATIVE_INFINITY ? most : most + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** The chance that each candidate is the right one. "None of them" scores 0, and has the chance that is left. */
export function chancesOf(scores: readonly number[]): number[] {
  const total = scores.reduce(logSum, 0);
  return scores.map((score) => Math.exp(score - total));
}

/** The chance of yes, for a question with one candidate. */
export function chanceOf(weights: Weights, features: Features, prior = 0): number {
  return 1 / (1 + Math.exp(-prior - scoreOf(weights, features)));
}

/** A number as features, one for each bound that it passes, so that near values share most of their weights. */
export function steps(name: string, value: number, bounds: readonly number[]): string[] {
  return bounds.filter((bound) => value > bound).map((bound) => `${name}>${bound}`);
}

/** `steps` for what is asked hundreds of times a resume: its features are named once. The bounds rise. */
export function stepsOver(name: string, bounds: readonly number[]): (value: number) => Features {
  const features = bounds.map((bound) => steps(name, bound, bounds).map(interned));
  const all = steps(name, Number.POSITIVE_INFINITY, bounds).map(interned);
  return (value) => features[bounds.findIndex((bound) => value <= bound)] ?? all;
}

/** The names of the facts that hold. */
export function flags(facts: Readonly<Record<string, unknown>>): string[] {
  const names: string[] = [];
  for (const name in facts) if (facts[name]) names.push(name);
  return names;
}
