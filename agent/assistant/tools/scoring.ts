/** Scores people outside a ranking, with the ranking's own scorer. Nothing is recorded. */
import { UserError } from '../../../common/errors.ts';
import type { Applicant } from '../../library/store/inventory.ts';
import { anonymise } from '../../matching/resume/mask.ts';
import type { Explanation, Scorer } from '../../matching/score/assessment.ts';
import { requoted } from '../../recruiting/ranking/review.ts';
import type { Desk } from './tool-context.ts';

export function applicantOf({ agent }: Desk, candidateId: string): Applicant {
  const [applicant] = agent.library.find(new Set([candidateId]));
  if (!applicant) throw new UserError('NOT_FOUND', `The resume of ${candidateId} is no longer in the library.`);
  return applicant;
}

/** Its quotes hold no name or contact details. */
export function explainBlind({ agent: { library } }: Desk, scorer: Scorer, { id, document }: Applicant): Explanation {
  const resume = library.load(document.hash);
  const corrections = library.correctionsOf(id);
  const explanation = scorer.explain(resume, { corrections });
  const anonymous = anonymise(resume.text, resume.profile, corrections?.name);
  return { ...explanation, evidence: requoted(explanation.evidence, anonymous) };
}
