/** Loads resumes as the identity rule sees them, with all the others that bear on whose they are. */
import { normalContacts } from '../../../common/identity/contacts.ts';
import { Fingerprint } from '../../../common/identity/fingerprint.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import type { Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import type { Traits } from '../identity/comparison.ts';
import type { Resume } from '../identity/grouping.ts';
import { readCorrections } from './people.ts';

/** Nobody has this many versions of a resume. It also bounds the work that an agency's address makes for each batch. */
const MOST_HOLDERS = 100;

/** A resume that is in the history, or on its way in. */
export interface FiledResume extends Resume {
  id: number;
  file: string;
  personId: number | null;
}

export interface StoredResume extends FiledResume {
  personId: number;
  ownerId: number;
}

export function traitsOf(row: Pick<Tables['documents'], 'name' | 'emails' | 'phones' | 'fingerprint'>): Traits {
  return {
    names: [wordsOf(row.name ?? '')],
    contacts: normalContacts({ emails: JSON.parse(row.emails), phones: JSON.parse(row.phones) }),
    fingerprint: row.fingerprint === null ? null : Fingerprint.parse(JSON.parse(row.fingerprint)),
  };
}

/** Those of the owners on whom somebody has decided, noted or corrected anything. */
export async function actedOn({ db }: Transaction, owners: Iterable<number>): Promise<Set<number>> {
  const rows = await db
    .selectFrom('people')
    .select('owner_id')
    .where('owner_id', 'in', among(owners))
    .where(({ or, exists, selectFrom, eb }) =>
      or([
        exists(selectFrom('events').select('action_id').whereRef('person_id', '=', 'people.id')),
        eb('id', 'in', selectFrom('approvals').select('person_id')),
        eb('id', 'in', selectFrom('seeker').select('person_id')),
        eb('id', 'in', selectFrom('kept_apart').select('first_id')),
        eb('id', 'in', selectFrom('kept_apart').select('second_id')),
      ]),
    )
    .execute();
  return new Set(rows.map((row) => row.owner_id));
}

/** In order of id. What the user has acted on stays where it is, since only they know whom they meant. */
export async function readResumes(
  tx: Transaction,
  column: 'documents.id' | 'hash' | 'file' | 'owner_id',
  values: Iterable<string | number>,
): Promise<StoredResume[]> {
  const rows = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .selectAll('documents')
    .select(['owner_id', 'settled'])
    .where(column, 'in', among(values))
    .orderBy('documents.id')
    .execute();
  if (rows.length === 0) return [];
  const corrections = await readCorrections(tx);
  const acted = await actedOn(tx, new Set(rows.map((row) => row.owner_id)));
  return rows.map((row) => {
    const { id, hash, file, same_as: sameAs, person_id: personId, owner_id: ownerId } = row;
    const traits = traitsOf(row);
    const names = [...traits.names, wordsOf(corrections.get(ownerId)?.name ?? '')];
    const fixed = row.settled || acted.has(ownerId) ? { person: personId, owner: ownerId } : null;
    return { ...traits, names, id, hash, file, sameAs, personId, ownerId, fixed };
  });
}

/** How many stored resumes have each contact. */
async function countHolders({ db }: Transaction, contacts: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('contacts')
    .select(({ fn }) => ['contact', fn.countAll<number>().as('holders')])
    .where('contact', 'in', among(contacts))
    .groupBy('contact')
    .execute();
  const counts = new Map(rows.map(({ contact, holders }) => [contact, holders]));
  return new Map(contacts.map((contact) => [contact, counts.get(contact) ?? 0]));
}

/** The documents with one of these contacts, or with the wording or the owner of one of these resumes. */
async function idsNear({ db }: Transaction, resumes: FiledResume[], contacts: string[]): Promise<number[]> {
  const documents = db.selectFrom('documents').select('documents.id');
  const people = resumes.flatMap(({ personId }) => personId ?? []);
  const owners = db.selectFrom('people').select('owner_id').where('id', 'in', among(people));
  const rows = await documents
    .where('wording', 'in', among(resumes.flatMap(({ fingerprint }) => fingerprint?.wording ?? [])))
    .union(documents.where('hash', 'in', among(resumes.flatMap(({ sameAs }) => sameAs ?? []))))
    .union(documents.where('person_id', 'in', db.selectFrom('people').select('id').where('owner_id', 'in', owners)))
    .union(db.selectFrom('contacts').select('document_id as id').where('contact', 'in', among(contacts)))
    .execute();
  return rows.map(({ id }) => id);
}

export interface Neighbourhood {
  resumes: FiledResume[];
  /** The contacts that stand on too many resumes to be anybody's own. */
  crowded: Set<string>;
}

/** These resumes, and all that a chain of contacts, wordings or owners leads to. People being erased are left out. */
export async function neighbourhoodOf(tx: Transaction, seeds: FiledResume[]): Promise<Neighbourhood> {
  const erasures = await tx.db.selectFrom('erasures').select('person_id').execute();
  const erasing = new Set(erasures.map((row) => row.person_id));
  const found = new Map(seeds.map((resume) => [resume.id, resume]));
  const holders = new Map<string, number>();
  const isCrowded = (contact: string): boolean => (holders.get(contact) ?? 0) > MOST_HOLDERS;
  for (let latest = seeds; latest.length > 0; ) {
    const contacts = [...new Set(latest.flatMap((resume) => resume.contacts))].filter((each) => !holders.has(each));
    for (const [contact, count] of await countHolders(tx, contacts)) holders.set(contact, count);
    const near = await idsNear(
      tx,
      latest,
      contacts.filter((contact) => !isCrowded(contact)),
    );
    const fresh = near.filter((id) => !found.has(id));
    latest = (await readResumes(tx, 'documents.id', fresh)).filter(({ ownerId }) => !erasing.has(ownerId));
    for (const resume of latest) found.set(resume.id, resume);
  }
  for (const contact of seeds.flatMap(({ personId, contacts }) => (personId === null ? contacts : []))) {
    holders.set(contact, (holders.get(contact) ?? 0) + 1);
  }
  return { resumes: [...found.values()], crowded: new Set([...holders.keys()].filter(isCrowded)) };
}
