import type { Standing } from '../../../servers/history/contract.ts';
import type { Review } from '../../recruiting/ranking/review.ts';
import { STATUS_WORDS } from '../../recruiting/reports/wording.ts';

/** Advice for the person who decides. It is never a decision, and it gives way to one. */
export interface Recommendation {
  advice: 'recommended' | 'ask_first' | 'not_recommended' | 'decided';
  summary: string;
  /** What they said on calls, and what the user made of it. */
  answers: string[];
  strengths: string[];
  gaps: string[];
  openQuestions: string[];
}

interface Asked {
  criterionId: string | null;
  question: string;
}

type Advice = Pick<Recommendation, 'advice' | 'summary'>;

function answersIn({ criteria, evidence, given }: Review): string[] {
  return evidence.flatMap(({ criterionId, status, quote }, at) =>
    given[criterionId]?.source === 'said_on_call'
      ? [`${criteria[at]?.text}: ${STATUS_WORDS[status].toLowerCase()}. “${quote}”`]
      : [],
  );
}

/** `unsettled` counts the must-haves about which nobody has asked yet. */
function adviceOn(review: Review, unsettled: number): Advice {
  const musts = review.criteria.flatMap(({ id, text, priority }, at) =>
    priority === 'must' ? [{ text, status: review.statuses[at], source: review.given[id]?.source }] : [],
  );
  const refuted = musts.find(({ status }) => status === 'contradicted');
  const obstacle = review.blockers[0] ?? (refuted && `A must-have is not met: ${refuted.text}.`);
  if (obstacle) return { advice: 'not_recommended', summary: obstacle };
  if (review.verdict === 'no_go') {
    return { advice: 'not_recommended', summary: 'Too little of what the job needs has been shown.' };
  }
  const fit = review.verdict === 'go' ? 'A strong fit' : 'A possible fit';
  if (unsettled > 0) return { advice: 'ask_first', summary: `${fit}, with must-haves still to confirm.` };
  const short = musts.find(({ status }) => status !== 'met');
  if (short) {
    const how = short.source === 'said_on_call' ? 'by what they said on a call' : 'by your correction';
    return { advice: 'ask_first', summary: `${fit}, but ${how} a must-have is not fully met: ${short.text}.` };
  }
  if (review.verdict === 'go') return { advice: 'recommended', summary: `${fit}, with every must-have met.` };
  return { advice: 'ask_first', summary: `${fit}, with gaps to weigh.` };
}

export function recommend(review: Review, standing: Standing, questions: Asked[]): Recommendation {
  const unsettled = review.criteria.filter(({ priority }, index) => {
    const evidence = review.evidence[index];
    return (
      priority === 'must' && evidence?.via !== 'user' && ['partial', 'not_stated'].includes(evidence?.status ?? '')
    );
  });
  const findings = { answers: answersIn(review), strengths: review.strengths, gaps: review.gaps };
  if (standing.finished) {
    const summary = `${standing.stage_name}, so there is nothing left to recommend.`;
    return { advice: 'decided', summary, ...findings, openQuestions: [] };
  }
  const openQuestions = unsettled.map(
    ({ id, text }) => questions.find(({ criterionId }) => criterionId === id)?.question ?? `Still to confirm: ${text}`,
  );
  return { ...adviceOn(review, unsettled.length), ...findings, openQuestions };
}
