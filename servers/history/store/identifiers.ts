import { normalContacts } from '../../../common/identity/contacts.ts';
import { nameOf, spelledOut, spellingOf } from '../../../common/identity/names.ts';
import type { Identifiers, Subject } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import { rowOf } from './ids.ts';
import { readNames } from './people.ts';

/** A name or a contact that somebody else has too, as a namesake or through an agency, does not point at these people. */
export async function identifiersOf(tx: Transaction, subjects: Subject[]): Promise<Identifiers> {
  const owners = new Set(subjects.map(({ candidate_id }) => rowOf(candidate_id)));
  const written = subjects.flatMap((each) => each.names.map(nameOf));
  const theirWords = new Set(written.flat());
  const others = (await readNames(tx))
    .filter(({ owner }) => !owners.has(owner))
    .map(({ name }) => nameOf(name))
    .filter((name) => name.length === 0 || name.some((word) => theirWords.has(word)));
  const otherNames = new Map(others.map((name) => [spellingOf(name), name]));
  const otherWords = new Set(others.flat());
  const names = written.filter((name) => !otherNames.has(spellingOf(name)));
  const words = new Set(names.flatMap(spelledOut));

  const contacts = new Set(subjects.flatMap(normalContacts));
  const shared = await tx.db
    .selectFrom('contacts')
    .innerJoin('documents', 'documents.id', 'contacts.document_id')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select('contact')
    .distinct()
    .where('contact', 'in', among(contacts))
    .where('owner_id', 'not in', among(owners))
    .execute();
  for (const { contact } of shared) contacts.delete(contact);

  return {
    contacts: [...contacts],
    names,
    loneWords: [...words].filter((word) => !otherWords.has(word)),
    similarNames: [...otherNames.values()].filter((name) => name.filter((word) => words.has(word)).length >= 2),
  };
}
