import { UserError } from '../../../common/errors.ts';
import type { Criterion, Priority } from '../../../common/screening.ts';
import { squeeze } from '../language/writing.ts';
import { kindOf } from '../requirement/kind.ts';

const LONGEST_TYPED = 500;

/** A criterion in the user's own words. Ask `protectedWording` first whether it may be used. */
export function draftCriterion(text: string, priority: Priority, id: string): Criterion {
  const wording = squeeze(text.normalize());
  if (wording === '') throw new UserError('INVALID_ARGUMENT', 'The criterion is empty. Type what the job needs.');
  if (wording.length > LONGEST_TYPED) {
    throw new UserError('INVALID_ARGUMENT', `Keep a criterion to one requirement, within ${LONGEST_TYPED} characters.`);
  }
  const kind = priority === 'duty' ? 'duty' : kindOf(wording.replaceAll('’', "'"));
  return { id, text: wording, priority, kind, source: null, weight: 1, knockout: false, alternatives: [], round: null };
}
