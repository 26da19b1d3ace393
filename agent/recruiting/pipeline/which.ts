import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { ApplicationId, JOINING_WORDS, type TrackedInFull } from '../../../servers/history/contract.ts';
import type { History } from '../../clients/history.ts';
import { labelOf } from './wording.ts';

const MOST_CHOICES = 8;
/** How "J-3/C-7" and "c7" begin. */
const ID_OPENS = /^[jc]-?\d/i;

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

/** For a change that no approval shows first. A look-up finds "Ana" in "Manager", but this takes only whole words. */
export async function idOfExactApplication(history: History, which: string): Promise<string> {
  // An id can also be of somebody who is not in the job yet, whom no look-up finds.
  const typedId = ApplicationId.safeParse(which.trim().toUpperCase());
  if (typedId.success) return typedId.data;
  const application = await theApplication(history, which);
  const label = labelOf(application);
  const known = new Set([...JOINING_WORDS, ...wordsOf(label)]);
  if (ID_OPENS.test(which.trim()) || wordsOf(which).every((word) => known.has(word))) return application.id;
  const advice = `Did you mean ${application.id} (${label})? If so, give that id.`;
  throw new UserError('NOT_FOUND', `No application in the pipeline is called "${which}". ${advice}`);
}
