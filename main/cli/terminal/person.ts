import type { People } from '../../../agent/recruiting/people/people.ts';
import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import type { Candidate } from '../../../servers/history/contract.ts';

/** For what cannot be taken back. A look-up finds Joanna Leeds for "Ann Lee", but this takes only whole words or an id. */
export async function namedPerson(people: People, words: string[]): Promise<Candidate> {
  const typed = words.join(' ');
  const person = await people.theOne(typed);
  const { id, name } = person;
  const known = wordsOf(`${id} ${name}`);
  // Somebody with no name is found only by their id or their file's whole name.
  if (name === null || wordsOf(typed).every((word) => known.includes(word))) return person;
  throw new UserError('NOT_FOUND', `Nobody is known as "${typed}". Did you mean ${name} (${id})? If so, give that id.`);
}
