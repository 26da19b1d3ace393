/** Learns a linear model's weights by gradient steps (AdaGrad). */

import { chancesOf, type Features, logSum, type Weights } from '../../agent/matching/resume/learnt/linear.ts';
import { seeded } from './random.ts';

export interface Tuning {
  passes: number;
  rate: number;
  /** The share of features hidden at each step, so that no reading comes to rest on one of them. */
  dropout: number;
  /** A feature that fewer CVs show is not learnt. */
  leastCvs: number;
}

/** Features as the places of their weights. */
export type Rows = readonly number[];

/** Weights this small change no reading, and are left out of the file. */
const NEGLIGIBLE = 0.05;
/** Keeps a rare feature's first steps small. */
const DAMPING = 1;

export class Learner {
  private readonly rows = new Map<string, number>();
  private readonly weights: Float64Array;
  private readonly squares: Float64Array;
  private readonly random = seeded(1);
  private readonly outputs: number;
  private readonly tuning: Tuning;

  /** `cvs` holds all the features of each CV. */
  constructor(cvs: readonly (readonly Features[])[], outputs: number, tuning: Tuning) {
    const counts = new Map<string, number>();
    for (const cv of cvs) {
      const seen = new Set<string>();
      for (const features of cv) for (const feature of features) seen.add(feature);
      for (const feature of seen) counts.set(feature, (counts.get(feature) ?? 0) + 1);
    }
    for (const [feature, count] of counts)
      if (count >= tuning.leastCvs) this.rows.set(feature, this.rows.size * outputs);
    this.weights = new Float64Array(this.rows.size * outputs);
    this.squares = new Float64Array(this.weights.length);
    this.outputs = outputs;
    this.tuning = tuning;
  }

  rowsOf(features: Features): Rows {
    return features.map((feature) => this.rows.get(feature) ?? -1).filter((row) => row >= 0);
  }

  /** Starts from nothing, and calls `learn` on each case, in a new order at each pass. */
  passOver<Case>(cases: readonly Case[], learn: (each: Case) => void): void {
    this.weights.fill(0);
    this.squares.fill(DAMPING);
    const sums = new Float64Array(this.weights.length);
    const { passes } = this.tuning;
    const averaged = Math.ceil(passes / 2);
    for (let pass = 0; pass < passes; pass++) {
      for (const each of this.random.shuffled(cases)) learn(each);
      if (pass >= passes - averaged)
        for (const [at, weight] of this.weights.entries()) sums[at] = (sums[at] ?? 0) + weight / averaged;
    }
    // The mean of the later passes depends less on which cases came last.
    this.weights.set(sums);
  }

  thinned(rows: Rows): Rows {
    return rows.filter(() => !this.random.chance(this.tuning.dropout));
  }

  /** Adds the weights of thinned rows to `sums`, from the place `at` on. */
  addTo(sums: Float64Array, rows: Rows, at = 0): Float64Array {
    for (let output = 0; output < this.outputs; output++) {
      let sum = 0;
      for (const row of rows) sum += this.weights[row + output] ?? 0;
      sums[at + output] = sum / (1 - this.tuning.dropout);
    }
    return sums;
  }

  step(rows: Rows, output: number, gradient: number): void {
    if (Math.abs(gradient) < 3e-3) return;
    for (const row of rows) {
      const square = (this.squares[row + output] ?? 0) + gradient * gradient;
      this.squares[row + output] = square;
      this.weights[row + output] =
        (this.weights[row + output] ?? 0) + (this.tuning.rate * gradient) / Math.sqrt(square);
    }
  }

  learnt(scale = 1): Weights {
    const all = [...this.rows].map(
      ([feature, row]) =>
        [feature, [...this.weights.subarray(row, row + this.outputs)].map((weight) => weight * scale)] as const,
    );
    return new Map(all.filter(([, row]) => row.some((weight) => Math.abs(weight) > NEGLIGIBLE)));
  }
}

/** Candidates, of which any that is right will do. If none is, the answer is "none of them". */
export type Question = readonly { features: Features; isRight: boolean }[];

/** `cvs` holds the questions of each CV. */
export function learnChoices(cvs: readonly (readonly Question[])[], tuning: Tuning): Weights {
  const learner = new Learner(
    cvs.map((cv) => cv.flat().map(({ features }) => features)),
    1,
    tuning,
  );
  const questions = cvs
    .flat()
    .map((question) => question.map(({ features, isRight }) => ({ rows: learner.rowsOf(features), isRight })));
  const sum = new Float64Array(1);
  learner.passOver(questions, (question) => {
    const rows = question.map((candidate) => learner.thinned(candidate.rows));
    const scores = rows.map((each) => learner.addTo(sum, each)[0] ?? 0);
    const right = scores.filter((_, index) => question[index]?.isRight).reduce(logSum, Number.NEGATIVE_INFINITY);
    for (const [index, chance] of chancesOf(scores).entries()) {
      const wanted = question[index]?.isRight ? Math.exp((scores[index] ?? 0) - right) : 0;
      learner.step(rows[index] ?? [], 0, wanted - chance);
    }
  });
  return learner.learnt();
}

/** `cvs` holds the items of each CV, each with its class. */
export function learnClasses(
  cvs: readonly (readonly { features: Features; label: number }[])[],
  classes: number,
  tuning: Tuning,
): Weights {
  const learner = new Learner(
    cvs.map((cv) => cv.map(({ features }) => features)),
    classes,
    tuning,
  );
  const items = cvs.flat().map(({ features, label }) => ({ rows: learner.rowsOf(features), label }));
  const scores = new Float64Array(classes);
  learner.passOver(items, (item) => {
    const rows = learner.thinned(item.rows);
    const total = learner.addTo(scores, rows).reduce(logSum);
    for (const [output, score] of scores.entries())
      learner.step(rows, output, Number(output === item.label) - Math.exp(score - total));
  });
  return learner.learnt();
}
