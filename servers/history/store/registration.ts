/** Gives each resume to a person, in a few statements however many resumes there are. */

import { normalContacts } from '../../../common/identity/contacts.ts';
import { nameOf } from '../../../common/identity/names.ts';
import type { NewDocument, Ownership } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, insertRows } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { Directory } from '../identity/directory.ts';
import { barDocuments, barredHashes, type Identity, ofErasedPeople } from './erased.ts';
import { candidateId } from './ids.ts';
import { readCorrections } from './people.ts';

const REREAD_COLUMNS = ['file', 'name', 'latest_title', 'latest_month', 'emails', 'phones'] as const;

interface Arrival extends Identity {
  columns: Omit<Tables['documents'], 'id' | 'person_id'>;
}

interface Placed {
  arrival: Arrival;
  id: number;
  personId: number;
  ownerId: number;
}

function arrivalOf(document: NewDocument, now: string): Arrival {
  const { hash, name, emails, phones } = document;
  const columns = { ...document, emails: JSON.stringify(emails), phones: JSON.stringify(phones), added_at: now };
  return { hash, contacts: normalContacts(document), name: nameOf(name), columns };
}

/** Rows are numbered here so that they can be inserted together. No number is used twice, even after an erasure. */
async function lastIdOf({ db }: Transaction, table: 'people' | 'documents'): Promise<number> {
  const row = await db.selectFrom('sqlite_sequence').select('seq').where('name', '=', table).executeTakeFirst();
  return row?.seq ?? 0;
}

async function directoryFor(tx: Transaction, arrivals: Arrival[]): Promise<Directory> {
  const rows = await tx.db
    .selectFrom('contacts')
    .innerJoin('documents', 'documents.id', 'contacts.document_id')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['contact', 'name', 'person_id as personId', 'owner_id as ownerId'])
    .where('contact', 'in', among(new Set(arrivals.flatMap((arrival) => arrival.contacts))))
    .orderBy('documents.id')
    .execute();
  const corrections = await readCorrections(tx);
  const directory = new Directory();
  for (const { contact, name, personId, ownerId } of rows) {
    directory.add([contact], { personId, ownerId, name: nameOf(name), corrected: false });
    const corrected = corrections.get(ownerId)?.name;
    if (corrected) directory.add([contact], { personId, ownerId, name: nameOf(corrected), corrected: true });
  }
  return directory;
}

async function placeWithPeople(tx: Transaction, arrivals: Arrival[]): Promise<Placed[]> {
  const directory = await directoryFor(tx, arrivals);
  const lastPerson = await lastIdOf(tx, 'people');
  const lastDocument = await lastIdOf(tx, 'documents');
  const newPeople: Tables['people'][] = [];
  const placed = arrivals.map((arrival, index) => {
    const newId = lastPerson + newPeople.length + 1;
    const { personId, ownerId } = directory.find(arrival.contacts, arrival.name) ?? { personId: newId, ownerId: newId };
    if (personId === newId) newPeople.push({ id: newId, owner_id: newId });
    directory.add(arrival.contacts, { personId, ownerId, name: arrival.name, corrected: false });
    return { arrival, id: lastDocument + index + 1, personId, ownerId };
  });
  await insertRows(tx.db, 'people', newPeople);
  return placed;
}

async function save({ db }: Transaction, placed: Placed[]): Promise<void> {
  const documents = placed.map(({ arrival, id, personId }) => ({ ...arrival.columns, id, person_id: personId }));
  await insertRows(db, 'documents', documents, 'update');
  await db
    .deleteFrom('contacts')
    .where('document_id', 'in', among(placed.map(({ id }) => id)))
    .execute();
  const contacts = placed.flatMap(({ arrival, id }) =>
    arrival.contacts.map((contact) => ({ document_id: id, contact })),
  );
  await insertRows(db, 'contacts', contacts);
}

export async function registerDocuments(tx: Transaction, documents: NewDocument[]): Promise<Ownership[]> {
  const arrivals = new Map<string, Arrival>();
  for (const document of documents) {
    if (!arrivals.has(document.hash)) arrivals.set(document.hash, arrivalOf(document, tx.now));
  }
  for (const hash of await barredHashes(tx, [...arrivals.keys()])) arrivals.delete(hash);

  const known = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['documents.id', 'hash', 'person_id', 'owner_id', 'dated', 'added_at', ...REREAD_COLUMNS])
    .where('hash', 'in', among(arrivals.keys()))
    .execute();
  const owners = new Map(known.map((row) => [row.hash, row.owner_id]));
  const reread = known.flatMap((row): Placed[] => {
    const arrival = arrivals.get(row.hash);
    if (!arrival || REREAD_COLUMNS.every((column) => arrival.columns[column] === row[column])) return [];
    const columns = { ...arrival.columns, dated: row.dated, added_at: row.added_at };
    return [{ arrival: { ...arrival, columns }, id: row.id, personId: row.person_id, ownerId: row.owner_id }];
  });
  await save(tx, reread);

  const unknown = [...arrivals.values()].filter(({ hash }) => !owners.has(hash));
  const barred = new Set((await ofErasedPeople(tx, unknown)).map(({ hash }) => hash));
  await barDocuments(tx, barred);
  const placed = await placeWithPeople(
    tx,
    unknown.filter(({ hash }) => !barred.has(hash)),
  );
  await save(tx, placed);
  for (const { arrival, ownerId } of placed) owners.set(arrival.hash, ownerId);

  return documents.map(({ hash }) => {
    const owner = owners.get(hash);
    return { hash, candidate_id: owner === undefined ? null : candidateId(owner) };
  });
}
