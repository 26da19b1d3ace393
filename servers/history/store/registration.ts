/** Takes resumes into the history, in a few statements however many there are. */
import type { NewDocument, Ownership } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy, insertRows, lastIdOf } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { isEdit } from '../identity/comparison.ts';
import { barDocuments, barResumes, barredHashes, ofErasedPeople } from './erased.ts';
import { candidateId } from './ids.ts';
import { placeResumes } from './placement.ts';
import { type FiledResume, readResumes, traitsOf } from './resumes.ts';

type Row = Tables['documents'];
type Reading = Omit<Row, 'id' | 'person_id' | 'same_as' | 'added_at'>;

const IDENTITY_COLUMNS = ['name', 'emails', 'phones', 'fingerprint'] as const;
const REREAD_COLUMNS = [...IDENTITY_COLUMNS, 'file', 'latest_title', 'latest_month'] as const;

function readingOf({ emails, phones, fingerprint, ...rest }: NewDocument): Reading {
  return {
    ...rest,
    emails: JSON.stringify(emails),
    phones: JSON.stringify(phones),
    fingerprint: fingerprint ? JSON.stringify(fingerprint) : null,
    wording: fingerprint?.wording ?? null,
  };
}

async function save({ db }: Transaction, rows: Row[]): Promise<void> {
  await insertRows(db, 'documents', rows, 'update');
  await db
    .deleteFrom('contacts')
    .where('document_id', 'in', among(rows.map(({ id }) => id)))
    .execute();
  const contacts = rows.flatMap((row) => traitsOf(row).contacts.map((contact) => ({ document_id: row.id, contact })));
  await insertRows(db, 'contacts', contacts);
}

/** A better reader reaches a person's resumes one by one, and perhaps never the oldest. That must not part them. */
async function settleThoseWithVersions({ db }: Transaction, people: number[]): Promise<void> {
  const withVersions = db
    .selectFrom('documents')
    .select('person_id')
    .where('person_id', 'in', among(people))
    .groupBy('person_id')
    .having(({ fn }) => fn.countAll(), '>', 1);
  await db.updateTable('people').set({ settled: 1 }).where('id', 'in', withVersions).execute();
}

/** Saves what has changed of known documents. Returns those that are now read differently. */
async function saveReadAgain(tx: Transaction, known: Row[], readings: Map<string, Reading>): Promise<FiledResume[]> {
  const changed = known.flatMap((before) => {
    const after = { ...before, ...readings.get(before.hash), dated: before.dated };
    return REREAD_COLUMNS.some((column) => after[column] !== before[column]) ? [{ before, after }] : [];
  });
  await save(
    tx,
    changed.map(({ after }) => after),
  );
  const reread = changed.filter(({ before, after }) => IDENTITY_COLUMNS.some((each) => after[each] !== before[each]));
  await settleThoseWithVersions(
    tx,
    reread.map(({ after }) => after.person_id),
  );
  return readResumes(
    tx,
    'hash',
    reread.map(({ after }) => after.hash),
  );
}

/** Numbers the new documents, ties each to the one that it is an edit of, and turns away those of erased people. */
async function admit(tx: Transaction, readings: Reading[]): Promise<(FiledResume & { reading: Reading })[]> {
  const arrivals = readings.map((reading) => ({
    ...traitsOf(reading),
    hash: reading.hash,
    file: reading.file,
    reading,
  }));
  const barred = new Set(await ofErasedPeople(tx, arrivals));
  await barDocuments(
    tx,
    [...barred].map(({ hash }) => hash),
  );
  // A row may have been known by an initial, which would then turn a relative away too.
  await barResumes(
    tx,
    [...barred].filter(({ fingerprint }) => fingerprint),
  );

  const files = arrivals.flatMap(({ file, fingerprint }) => (fingerprint ? [file] : []));
  const savedOver = groupBy(await readResumes(tx, 'file', files), ({ file }) => file);
  const lastDocument = await lastIdOf(tx.db, 'documents');
  return arrivals
    .filter((arrival) => !barred.has(arrival))
    .map((arrival, index) => {
      const sameAs = savedOver.get(arrival.file)?.findLast((before) => isEdit(before, arrival))?.hash ?? null;
      return { ...arrival, id: lastDocument + index + 1, sameAs, personId: null, fixed: null };
    });
}

export async function registerDocuments(tx: Transaction, documents: NewDocument[]): Promise<Ownership[]> {
  const readings = new Map<string, Reading>();
  for (const document of documents) if (!readings.has(document.hash)) readings.set(document.hash, readingOf(document));
  for (const hash of await barredHashes(tx, [...readings.keys()])) readings.delete(hash);
  const hashes = among(readings.keys());

  const known = await tx.db.selectFrom('documents').selectAll().where('hash', 'in', hashes).execute();
  const reread = await saveReadAgain(tx, known, readings);
  for (const { hash } of known) readings.delete(hash);
  const arrivals = await admit(tx, [...readings.values()]);
  const people = await placeResumes(tx, [...reread, ...arrivals]);
  await save(
    tx,
    arrivals.flatMap(({ reading, id, sameAs }) => {
      const person_id = people.get(reading.hash);
      return person_id === undefined ? [] : [{ ...reading, id, person_id, same_as: sameAs, added_at: tx.now }];
    }),
  );

  const rows = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['hash', 'owner_id'])
    .where('hash', 'in', hashes)
    .execute();
  const owners = new Map(rows.map(({ hash, owner_id }) => [hash, candidateId(owner_id)]));
  return documents.map(({ hash }) => ({ hash, candidate_id: owners.get(hash) ?? null }));
}
