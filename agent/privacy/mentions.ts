import { contactReplacer } from '../../common/identity/contact-mentions.ts';
import { normalContacts } from '../../common/identity/contacts.ts';
import { nameReplacer } from '../../common/identity/name-mentions.ts';
import { type Name, nameOf, spellingOf } from '../../common/identity/names.ts';
import type { Erasure } from '../../servers/history/contract.ts';
import type { History } from '../clients/history.ts';

/** A person, by all that they can be recognised by. */
export type Subject = Pick<Erasure, 'candidate_id' | 'names' | 'emails' | 'phones'>;

/** Finds some people in text that does not carry their ids. */
export interface Mentions {
  areIn(text: string): boolean;
  removeFrom(text: string): string;
}

export const ERASED = '[erased]';

/** A name that somebody else has too proves nothing, so only these people's contacts count then. */
async function unsharedNames(history: History, subjects: Subject[]): Promise<Name[]> {
  const ids = new Set(subjects.map(({ candidate_id }) => candidate_id));
  const names: Name[] = [];
  for (const written of new Set(subjects.flatMap((subject) => subject.names))) {
    const name = nameOf(written);
    const { candidates } = await history.call('get_candidate_history', { name: written });
    const isShared = candidates.some(
      (other) => !ids.has(other.id) && spellingOf(nameOf(other.name)) === spellingOf(name),
    );
    if (!isShared) names.push(name);
  }
  return names;
}

export async function mentionsOf(history: History, subjects: Subject[]): Promise<Mentions> {
  const withoutContacts = contactReplacer(subjects.flatMap(normalContacts), ERASED);
  const withoutNames = nameReplacer(await unsharedNames(history, subjects), new Set(), ERASED);
  const removeFrom = (text: string): string => withoutNames(withoutContacts(text));
  return { removeFrom, areIn: (text) => removeFrom(text) !== text };
}
