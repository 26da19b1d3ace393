import type { Verdict } from '../../common/screening.ts';

/** One graded resume, as a method placed it for one job. */
export interface Outcome {
  grade: number;
  score: number;
  /** Null for a method that gives no verdicts. */
  verdict: Verdict | null;
}

export const BEST_GRADE = 3;
const TOP = 10;

/** Null when there is nothing to average. */
export function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value, 0) / known.length;
}

function gainOf(ordered: Outcome[]): number {
  return ordered.slice(0, TOP).reduce((sum, { grade }, place) => sum + grade / Math.log2(place + 2), 0);
}

/** How near the top ten come to the best possible ten. A tie is settled against the method. */
export function ndcg(outcomes: Outcome[]): number | null {
  const ideal = gainOf(outcomes.toSorted((a, b) => b.grade - a.grade));
  return ideal === 0 ? null : gainOf(outcomes.toSorted((a, b) => b.score - a.score || a.grade - b.grade)) / ideal;
}

/** Of the pairs with different grades, the share in which the better one scores higher. A tie counts half. */
export function pairsInOrder(outcomes: Outcome[]): number | null {
  return mean(
    outcomes.flatMap((better) =>
      outcomes
        .filter(({ grade }) => grade < better.grade)
        .map(({ score }) => (Math.sign(better.score - score) + 1) / 2),
    ),
  );
}

/** Of those with this grade, the share that got one of these verdicts. */
export function shareWithVerdict(outcomes: Outcome[], wanted: number, verdicts: Verdict[]): number | null {
  return mean(
    outcomes.map(({ grade, verdict }) => (verdict && grade === wanted ? Number(verdicts.includes(verdict)) : null)),
  );
}

/** Each from 0 to 1; null where the grades or the method give nothing to measure. */
export interface Figures {
  ndcg: number | null;
  pairs: number | null;
  pairsAmongFits: number | null;
  bestKept: number | null;
  noFitsDropped: number | null;
}

export function figuresOf(byJob: Outcome[][]): Figures {
  return {
    ndcg: mean(byJob.map(ndcg)),
    pairs: mean(byJob.map(pairsInOrder)),
    pairsAmongFits: mean(byJob.map((outcomes) => pairsInOrder(outcomes.filter(({ grade }) => grade > 0)))),
    bestKept: shareWithVerdict(byJob.flat(), BEST_GRADE, ['go', 'maybe']),
    noFitsDropped: shareWithVerdict(byJob.flat(), 0, ['no_go']),
  };
}
