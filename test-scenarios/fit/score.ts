/** Fits the score's weights and its two thresholds to graded resumes. It changes the weights in place, in this process alone. */
import { ScoreSheet } from '../../agent/matching/score/sheet.ts';
import {
  COSINES,
  KIND_WEIGHTS,
  MEANING_SHARE,
  PART_POINTS,
  PRIORITY_WEIGHTS,
  TITLE_FIT,
  VERDICT_FROM,
  WORD_COSINES,
} from '../../agent/matching/score/weights.ts';
import { BEST_GRADE, mean, type Outcome } from '../eval/measures.ts';
import type { GradedJob } from './sets.ts';

/** One weight, and the values that it may take. */
interface Weight {
  name: string;
  values: number[];
  get(): number;
  set(value: number): void;
}

function weight<Key extends string>(name: string, of: Record<Key, number>, key: Key, ...values: number[]): Weight {
  return {
    name: `${name}.${key}`,
    values,
    get: () => of[key],
    set(value) {
      of[key] = value;
    },
  };
}

/** So few briefs can settle only a few weights, and those only roughly. The search starts from the middle of each range. */
const WEIGHTS = [
  weight('PART_POINTS', PART_POINTS, 'title', 10, 15, 20, 25, 30, 35, 40),
  weight('PART_POINTS', PART_POINTS, 'similarity', 15, 20, 25, 30, 40, 50, 60),
  weight('PRIORITY_WEIGHTS', PRIORITY_WEIGHTS, 'duty', 0.5, 1, 1.5),
  weight('KIND_WEIGHTS', KIND_WEIGHTS, 'years', 0.75, 1, 1.5, 2, 3),
  weight('KIND_WEIGHTS', KIND_WEIGHTS, 'degree', 0.5, 0.8, 1.2),
  weight('MEANING_SHARE', MEANING_SHARE, 'title', 0, 0.2, 0.4, 0.6, 0.8),
  weight('MEANING_SHARE', MEANING_SHARE, 'similarity', 0, 0.2, 0.4, 0.6, 0.8),
  weight('TITLE_FIT', TITLE_FIT, 'byWork', 0, 0.3, 0.5, 0.7, 0.9),
  weight('WORD_COSINES', WORD_COSINES, 'full', 0.28, 0.32, 0.36, 0.42, 0.5),
  weight('COSINES.overall', COSINES.overall, 'none', 0.05, 0.15, 0.3),
  weight('COSINES.overall', COSINES.overall, 'full', 0.7, 0.75, 0.85),
];
const ROUNDS = 2;
/** Two scores this far apart, as a share of their brief's spread, are told apart. Stretching all scores so gains nothing. */
const CLEAR_LEAD = 0.15;
/** A weight moves only for a gain that chance would not give. */
const LEAST_GAIN = 0.002;
/** Losing a good candidate is worse than reading a poor one's resume. */
const LOST_CANDIDATE = 1.5;
const THRESHOLDS = Array.from({ length: 41 }, (_, step) => 35 + step);

export function outcomesOf({ brief, prepared, matcher, people }: GradedJob, withModels = true): Outcome[] {
  const sheet = new ScoreSheet(brief, prepared, matcher);
  return people.map(({ grade, resume, overview, findings, nearness }) => {
    const { score, verdict } = sheet.tally(
      resume.packed,
      overview,
      findings,
      withModels ? { nearness } : {},
    ).assessment;
    return { grade, score, verdict };
  });
}

/** Each set counts alike, however many briefs it has. */
function meanBySet(jobs: GradedJob[], measure: (jobs: GradedJob[]) => number | null): number {
  const sets = [...new Set(jobs.map(({ set }) => set))];
  return mean(sets.map((name) => measure(jobs.filter(({ set }) => set === name)))) ?? 0;
}

/** Like "pairs in order", but smooth: a pair counts by how clearly it is in order. */
function order(job: GradedJob): number | null {
  const outcomes = outcomesOf(job);
  const pairs = outcomes.flatMap((better) =>
    outcomes.filter(({ grade }) => grade < better.grade).map(({ score }) => better.score - score),
  );
  const spread = mean(pairs.map(Math.abs)) || 1;
  return mean(pairs.map((lead) => 1 / (1 + Math.exp(-lead / (CLEAR_LEAD * spread)))));
}

function best(values: number[], worth: (value: number) => number): number {
  const worths = values.map(worth);
  const leaders = values.filter((_, at) => worths[at] === Math.max(...worths));
  return leaders[Math.floor(leaders.length / 2)] ?? 0;
}

/** `maybe` parts the best fits from the no-fits, and `go` the best fits from those a grade or two below. */
function fitThresholds(jobs: GradedJob[]): void {
  const outcomes = new Map(jobs.map((job) => [job, outcomesOf(job)]));
  const shareFrom = (from: number, ...grades: number[]): number =>
    meanBySet(jobs, (set) =>
      mean(
        set
          .flatMap((job) => outcomes.get(job) ?? [])
          .map(({ grade, score }) => (grades.includes(grade) ? Number(score >= from) : null)),
      ),
    );
  VERDICT_FROM.maybe = best(THRESHOLDS, (from) => LOST_CANDIDATE * shareFrom(from, BEST_GRADE) - shareFrom(from, 0));
  VERDICT_FROM.go = best(THRESHOLDS, (from) => shareFrom(from, BEST_GRADE) - shareFrom(from, 1, 2));
}

/** Leaves the weights at the values that it finds, and returns them by name. */
export function fitScore(jobs: GradedJob[]): Record<string, number> {
  const worth = (): number => meanBySet(jobs, (set) => mean(set.map(order)));
  for (const { values, set } of WEIGHTS) set(values[Math.floor(values.length / 2)] ?? 0);
  let reached = worth();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { values, get, set } of WEIGHTS) {
      for (const value of values) {
        const before = get();
        set(value);
        const tried = worth();
        if (tried > reached + LEAST_GAIN) reached = tried;
        else set(before);
      }
    }
  }
  fitThresholds(jobs);
  return { ...Object.fromEntries(WEIGHTS.map(({ name, get }) => [name, get()])), ...VERDICT_FROM };
}
