import type { Library } from '../../library/library.ts';
import type { Ranker } from '../../recruiting/ranking/ranker.ts';
import { type Ranking, refinedTo, standingOf } from '../../recruiting/ranking/ranking.ts';
import type { View } from '../../recruiting/ranking/rankings.ts';
import { type Review, rankedAt, reviewOf } from '../../recruiting/ranking/review.ts';
import { interviewQuestions } from './questions.ts';
import { type Recommendation, recommend } from './recommendation.ts';

export type Question = ReturnType<typeof interviewQuestions>[number];

/** What to ask one person, and where their answers so far leave them. */
export interface CallSheet {
  review: Review;
  /** `answer` is what they said on a call. */
  questions: (Question & { answer: string | null })[];
  recommendation: Recommendation;
}

export type CallSheets = (view: View, candidateId: string) => Promise<CallSheet>;

function callSheetOf(library: Library, ranking: Ranking, candidateId: string, blind = false): CallSheet {
  const review = reviewOf(library, ranking, candidateId, blind);
  const { scorer, extras } = rankedAt(ranking, review.rank - 1);
  const { statuses, ...others } = extras;
  // The questions come from the resume alone, so that one stays on the sheet once it is answered.
  const { evidence } = scorer.explain(library.load(review.hash), others);
  const onPaper = evidence.map((item) =>
    item.span ? { ...item, quote: review.text.slice(item.span.start, item.span.end) } : item,
  );
  const questions = interviewQuestions({
    criteria: review.criteria,
    evidence: onPaper,
    topics: ranking.brief.ad.topics,
  });
  function answerTo({ criterionId }: Question): string | null {
    const wasSaid = statuses?.get(criterionId ?? '')?.source === 'said_on_call';
    return wasSaid ? (review.evidence.find((item) => item.criterionId === criterionId)?.quote ?? null) : null;
  }
  return {
    review,
    questions: questions.map((question) => ({ ...question, answer: answerTo(question) })),
    recommendation: recommend(review, standingOf(ranking, candidateId), questions),
  };
}

export function createCallSheets(library: Library, ranker: Ranker): CallSheets {
  return async ({ jobId, blind }, candidateId) =>
    callSheetOf(library, await refinedTo(await ranker.latest(jobId), { ids: [candidateId] }), candidateId, blind);
}
