/** An explanation quotes the resume in its evidence, and again within its sentences. */
import type { Evidence, Explanation } from '../score/assessment.ts';
import type { Job, Mask } from './resume-mask.ts';

const QUOTED = /“([^“”]*)”/;

/** The job's own words stay: a criterion with a hole in it would tell what the person is called. */
function maskSentence(sentence: string, mask: Mask, { criteria }: Job): string {
  const isCriterion = (quoted: string): boolean => criteria.some(({ text }) => text === quoted);
  return sentence
    .split(QUOTED)
    .map((part, at) => (at % 2 === 0 ? mask.line(part) : `“${isCriterion(part) ? part : mask.quote(part)}”`))
    .join('');
}

/** A quote without a span is what the user noted, or what was said on a call. */
export function maskEvidence(evidence: Evidence[], mask: Mask, job: Job): Evidence[] {
  return evidence.map(({ quote, reason, ...item }) => ({
    ...item,
    quote: item.span ? mask.text.slice(item.span.start, item.span.end) : quote && mask.line(quote),
    reason: reason && maskSentence(reason, mask, job),
  }));
}

export function maskExplanation<Given extends Explanation>(explanation: Given, mask: Mask, job: Job): Given {
  const masked = (sentences: string[]): string[] => sentences.map((sentence) => maskSentence(sentence, mask, job));
  const { evidence, strengths, gaps, adjacent, blockers } = explanation;
  return {
    ...explanation,
    evidence: maskEvidence(evidence, mask, job),
    strengths: masked(strengths),
    gaps: masked(gaps),
    adjacent: masked(adjacent),
    blockers: masked(blockers),
  };
}
