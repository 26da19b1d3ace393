import { contactReplacer, contactSign } from '../../common/identity/contact-mentions.ts';
import { loadLexicon } from '../../common/identity/lexicon.ts';
import { nameReplacer, nameSign } from '../../common/identity/name-mentions.ts';
import { ERASED } from '../../common/identity/placeholders.ts';
import type { Identifiers, Subject } from '../../servers/history/contract.ts';
import type { History } from '../clients/history.ts';

export type { Subject };

/** Finds some people in text that does not carry their ids. */
export interface Mentions {
  subjects: Subject[];
  /** What points at them and at nobody else. */
  identifiers: Identifiers;
  areIn(text: string): boolean;
  removeFrom(text: string): string;
}

/** A first name alone is passed over, since in a file or a chat it is as likely a stranger's. */
export async function mentionsOf(history: History, people: Subject[]): Promise<Mentions> {
  const subjects = people.map(({ candidate_id, names, emails, phones }) => ({ candidate_id, names, emails, phones }));
  const identifiers = await history.call('get_identifiers', { subjects });
  const withoutContacts = contactReplacer(identifiers.contacts, ERASED);
  const withoutNames = nameReplacer({ ...identifiers, loneWords: [] }, await loadLexicon(), ERASED);
  // Every text of the library and every report is asked about.
  const signs = [contactSign(identifiers.contacts), nameSign(identifiers.names)];
  const removeFrom = (text: string): string =>
    signs.some((isIn) => isIn(text)) ? withoutNames(withoutContacts(text)) : text;
  return { subjects, identifiers, removeFrom, areIn: (text) => removeFrom(text) !== text };
}
