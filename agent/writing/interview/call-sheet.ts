import type { Library } from '../../library/library.ts';
import type { Ranker } from '../../recruiting/ranking/ranker.ts';
import type { Ranking } from '../../recruiting/ranking/ranking.ts';
import type { View } from '../../recruiting/ranking/rankings.ts';
import { type Review, reviewOf } from '../../recruiting/ranking/review.ts';
import { interviewQuestions } from './questions.ts';

export type Question = ReturnType<typeof interviewQuestions>[number];

/** Advice for the person who decides. It is never a decision. */
export interface Recommendation {
  advice: 'recommended' | 'ask_first' | 'not_recommended';
  summary: string;
  strengths: string[];
  gaps: string[];
  openQuestions: string[];
}

/** What to ask one person, and where their answers so far leave them. */
export interface CallSheet {
  review: Review;
  /** `answer` is what they said on a call. */
  questions: (Question & { answer: string | null })[];
  recommendation: Recommendation;
}

export type CallSheets = (view: View, candidateId: string) => Promise<CallSheet>;

function recommend(review: Review, questions: Question[]): Recommendation {
  const unsettled = review.criteria.filter(({ priority }, index) => {
    const evidence = review.evidence[index];
    return (
      priority === 'must' && evidence?.via !== 'user' && ['partial', 'not_stated'].includes(evidence?.status ?? '')
    );
  });
  const refuted = review.criteria.find(
    ({ priority }, index) => priority === 'must' && review.statuses[index] === 'contradicted',
  );
  const openQuestions = unsettled.map(
    ({ id, text }) =>
      questions.find((question) => question.criterionId === id)?.question ?? `Still to confirm: ${text}`,
  );
  const findings = { strengths: review.strengths, gaps: review.gaps, openQuestions };
  const obstacle = review.blockers[0] ?? (refuted && `A must-have is not met: ${refuted.text}.`);
  if (obstacle) return { advice: 'not_recommended', summary: obstacle, ...findings };
  if (review.verdict === 'no_go') {
    return { advice: 'not_recommended', summary: 'Too little of what the job needs has been shown.', ...findings };
  }
  if (review.verdict === 'go' && unsettled.length === 0) {
    return { advice: 'recommended', summary: 'A strong fit, with no must-have left open.', ...findings };
  }
  const fit = review.verdict === 'go' ? 'A strong fit' : 'A possible fit';
  const rest = unsettled.length > 0 ? 'with must-haves still to confirm' : 'with gaps to weigh';
  return { advice: 'ask_first', summary: `${fit}, ${rest}.`, ...findings };
}

function callSheetOf(library: Library, ranking: Ranking, candidateId: string, blind = false): CallSheet {
  const review = reviewOf(library, ranking, candidateId, blind);
  const { statuses, ...others } = ranking.people[review.rank - 1]?.extras ?? {};
  // The questions come from the resume alone, so that one stays on the sheet once it is answered.
  const { evidence } = ranking.scorer.explain(library.load(review.hash), others);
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
    recommendation: recommend(review, questions),
  };
}

export function createCallSheets(library: Library, ranker: Ranker): CallSheets {
  return async ({ jobId, roundId, blind }, candidateId) =>
    callSheetOf(library, await ranker.latest(jobId, roundId), candidateId, blind);
}
