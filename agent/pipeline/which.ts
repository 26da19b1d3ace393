import { UserError } from '../../common/errors.ts';
import type { TrackedInFull } from '../../servers/history/contract.ts';
import type { History } from '../clients/history.ts';
import { labelOf } from './wording.ts';

const MOST_CHOICES = 8;

/** The one application that an id or some words fit. A write never guesses between two. */
export async function theApplication(history: History, which: string): Promise<TrackedInFull> {
  const { applications, suggestions } = await history.call('get_application', { query: which });
  const [first, second] = applications;
  if (first && !second) return first;
  if (first) {
    const choices = applications.slice(0, MOST_CHOICES).map((each) => `${each.id} (${labelOf(each)})`);
    const more = applications.length > MOST_CHOICES ? '; and more' : '';
    const problem = `"${which}" fits ${applications.length} applications.`;
    throw new UserError('INVALID_ARGUMENT', `${problem} Give one id: ${choices.join('; ')}${more}.`);
  }
  const advice =
    suggestions.length > 0 ? `Did you mean ${suggestions.join(' or ')}?` : 'Look in the pipeline for its id.';
  throw new UserError('NOT_FOUND', `No application in the pipeline fits "${which}". ${advice}`);
}
