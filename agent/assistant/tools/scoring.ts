/** Scores people outside a ranking, with the ranking's own scorer. Nothing is recorded. */
import { UserError } from '../../../common/errors.ts';
import type { Document } from '../../library/store/document.ts';
import type { Candidate } from '../../library/store/stock.ts';
import { maskExplanation } from '../../matching/masking/evidence.ts';
import { type Job, type Mask, maskOf } from '../../matching/masking/resume-mask.ts';
import type { Explanation, Extras, Scorer } from '../../matching/score/assessment.ts';
import type { ToolContext } from './tool-context.ts';

export function libraryCandidateOf({ agent }: ToolContext, candidateId: string): Candidate {
  const [candidate] = agent.library.find(new Set([candidateId]));
  if (!candidate) throw new UserError('NOT_FOUND', `The resume of ${candidateId} is no longer in the library.`);
  return candidate;
}

/** It hides nothing where the answer is for the user's eyes alone. */
export function maskFor(
  { agent: { library }, masks }: ToolContext,
  { id, file, document }: Candidate,
  job?: Job,
): Mask {
  const load = (): Document => library.load(document.hash);
  if (masks) return maskOf({ names: [library.correctionsOf(id)?.name], file, resume: load() }, job);
  return {
    get text() {
      return load().text;
    },
    line: (words) => words,
    quote: (words) => words,
  };
}

export function explain(
  context: ToolContext,
  scorer: Scorer,
  job: Job,
  candidate: Candidate,
  statuses?: Extras['statuses'],
): Explanation {
  const { library } = context.agent;
  const corrections = library.correctionsOf(candidate.id);
  const explanation = scorer.explain(library.load(candidate.document.hash), { corrections, statuses });
  return maskExplanation(explanation, maskFor(context, candidate, job), job);
}
