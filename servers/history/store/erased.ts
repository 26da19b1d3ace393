/** What is left of erased people: hashes, by which their resumes are known if they come again. */
import { createHash } from 'node:crypto';
import { areCompatible, type Name } from '../../../common/identity/names.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy, insertRows } from '../database/queries.ts';

export interface Identity {
  hash: string;
  contacts: string[];
  name: Name;
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Word by word, so that names can still be compared, and each with the contact, so that no list of names reveals it. */
function hashedName(contact: string, name: Name): Name {
  return name.map((word) => hashOf(`${contact} ${word}`));
}

export async function barDocuments({ db }: Transaction, hashes: Iterable<string>): Promise<void> {
  await insertRows(
    db,
    'erased_documents',
    [...hashes].map((hash) => ({ hash })),
    'skip',
  );
}

export async function barIdentities({ db }: Transaction, contacts: string[], names: Name[]): Promise<void> {
  const rows = contacts.flatMap((contact) =>
    names.map((name) => ({ contact_hash: hashOf(contact), name_hashes: hashedName(contact, name).join(' ') })),
  );
  await insertRows(db, 'erased_identities', rows, 'skip');
}

export async function barredHashes({ db }: Transaction, hashes: string[]): Promise<Set<string>> {
  const rows = await db.selectFrom('erased_documents').select('hash').where('hash', 'in', among(hashes)).execute();
  return new Set(rows.map((row) => row.hash));
}

/** Those of the documents that the identity rule would give to an erased person. */
export async function ofErasedPeople<Each extends Identity>({ db }: Transaction, documents: Each[]): Promise<Each[]> {
  const erased = groupBy(await db.selectFrom('erased_identities').selectAll().execute(), (row) => row.contact_hash);
  if (erased.size === 0) return [];
  return documents.filter(({ contacts, name }) =>
    contacts.some((contact) =>
      erased.get(hashOf(contact))?.some((row) => areCompatible(row.name_hashes.split(' '), hashedName(contact, name))),
    ),
  );
}
