/** Scores people outside a ranking, with the ranking's own scorer. Nothing is recorded. */
import { UserError } from '../../../common/errors.ts';
import type { Candidate } from '../../library/store/inventory.ts';
import { anonymise } from '../../matching/masking/mask.ts';
import type { Explanation, Scorer } from '../../matching/score/assessment.ts';
import { requoted } from '../../recruiting/ranking/review.ts';
import type { ToolContext } from './tool-context.ts';

export function libraryCandidateOf({ agent }: ToolContext, candidateId: string): Candidate {
  const [candidate] = agent.library.find(new Set([candidateId]));
  if (!candidate) throw new UserError('NOT_FOUND', `The resume of ${candidateId} is no longer in the library.`);
  return candidate;
}

/** Its quotes hold no name or contact details. */
export function explainBlind(
  { agent: { library } }: ToolContext,
  scorer: Scorer,
  { id, document }: Candidate,
): Explanation {
  const resume = library.load(document.hash);
  const corrections = library.correctionsOf(id);
  const explanation = scorer.explain(resume, { corrections });
  const anonymous = anonymise(resume.text, resume.profile, corrections?.name);
  return { ...explanation, evidence: requoted(explanation.evidence, anonymous) };
}
