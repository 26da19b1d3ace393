/** People as their documents, merges and corrections leave them. An "owner" is a person who was not merged away. */
import { UserError } from '../../../common/errors.ts';
import { type Contacts, distinctContacts } from '../../../common/identity/contacts.ts';
import { isNewer } from '../../../common/identity/versions.ts';
import type { ProfileCorrections } from '../../../common/screening.ts';
import { type Candidate, EventDetail, PAGE_SIZE } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import { candidateId, rowOf } from './ids.ts';

export interface Person {
  id: number;
  name: string | null;
  latestTitle: string | null;
  corrections: ProfileCorrections;
  /** Newest first. */
  documents: Document[];
}

interface Document {
  id: number;
  hash: string;
  file: string;
  dated: string;
  added_at: string;
  name: string | null;
  emails: string;
  phones: string;
}

function unknownCandidate(id: string): UserError {
  return new UserError('NOT_FOUND', `There is no candidate ${id}. Look the person up by name.`);
}

/** Whom these ids now stand for, each once. */
export async function requireOwners({ db }: Transaction, ids: string[]): Promise<number[]> {
  const rows = await db
    .selectFrom('people')
    .selectAll()
    .where('id', 'in', among(ids.map(rowOf)))
    .orderBy('id')
    .execute();
  const known = new Set(rows.map((row) => row.id));
  const unknown = ids.find((id) => !known.has(rowOf(id)));
  if (unknown !== undefined) throw unknownCandidate(unknown);
  return [...new Set(rows.map((row) => row.owner_id))];
}

export async function requireOwner(tx: Transaction, id: string): Promise<number> {
  const [owner] = await requireOwners(tx, [id]);
  if (owner === undefined) throw unknownCandidate(id);
  return owner;
}

export async function requirePerson(tx: Transaction, id: string): Promise<Person> {
  const [person] = await readPeople(tx, [await requireOwner(tx, id)]);
  if (!person) throw unknownCandidate(id);
  return person;
}

/** The owners' own ids, and those that were merged into them. */
export async function idsOwnedBy({ db }: Transaction, owners: number[]): Promise<number[]> {
  const rows = await db
    .selectFrom('people')
    .select('id')
    .where('owner_id', 'in', among(owners))
    .orderBy('id')
    .execute();
  return rows.map((row) => row.id);
}

/** By owner. Of each field, the latest correction stands. */
export async function readCorrections({ db }: Transaction): Promise<Map<number, ProfileCorrections>> {
  const events = await db
    .selectFrom('timeline')
    .select(['owner_id', 'detail'])
    .where('kind', '=', 'profile_corrected')
    .where('undone', '=', 0)
    .orderBy('action_id')
    .execute();
  const corrections = new Map<number, ProfileCorrections>();
  for (const event of events) {
    const detail = detailOf(event);
    if (detail.kind !== 'profile_corrected') continue;
    corrections.set(event.owner_id, { ...corrections.get(event.owner_id), ...detail.corrections });
  }
  return corrections;
}

export function detailOf(row: { detail: string }): EventDetail {
  return EventDetail.parse(JSON.parse(row.detail));
}

/** In order of id. */
export async function readPeople(tx: Transaction, owners: number[]): Promise<Person[]> {
  const rows = await tx.db
    .selectFrom('people')
    .innerJoin('documents', 'documents.person_id', 'people.id')
    .selectAll('documents')
    .select(['owner_id', 'latest_month as latestMonth'])
    .where('owner_id', 'in', among(owners))
    .orderBy('owner_id')
    .orderBy('documents.id', 'desc')
    .execute();
  const corrected = await readCorrections(tx);
  return [...groupBy(rows, (row) => row.owner_id)].map(([id, versions]) => {
    const documents = versions.toSorted((a, b) => Number(isNewer(b, a)) - Number(isNewer(a, b)));
    const corrections = corrected.get(id) ?? {};
    const name = corrections.name ?? documents.find((each) => each.name)?.name ?? null;
    const latestTitle = corrections.latest_title ?? documents[0]?.latest_title ?? null;
    return { id, name, latestTitle, corrections, documents };
  });
}

/** Every name that anybody goes by, on any of their documents or by a correction. */
export async function readNames(tx: Transaction): Promise<{ owner: number; name: string }[]> {
  const written = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['owner_id as owner', 'name'])
    .where('name', 'is not', null)
    .orderBy('documents.id')
    .$narrowType<{ name: string }>()
    .execute();
  const corrected = [...(await readCorrections(tx))].flatMap(([owner, { name }]) => (name ? [{ owner, name }] : []));
  return [...written, ...corrected];
}

export function candidateOf({ id, name, latestTitle, corrections, documents }: Person): Candidate {
  return {
    id: candidateId(id),
    name,
    latest_title: latestTitle,
    corrections,
    documents: documents.map(({ hash, file, dated, added_at }) => ({ hash, file, dated, added_at })),
  };
}

export function contactsOf({ documents }: Person): Contacts {
  return distinctContacts(
    documents.map((each) => ({ emails: JSON.parse(each.emails), phones: JSON.parse(each.phones) })),
  );
}

/** The range of owners that one page of a list covers. With a `job`, only those with an event in it fill a page. */
export async function pageOfPeople(
  { db }: Transaction,
  cursor = '0',
  job?: number,
): Promise<{ first: number; last: number; next_cursor: string | undefined }> {
  if (!/^\d{1,15}$/.test(cursor)) throw new UserError('INVALID_ARGUMENT', 'Give the cursor that the last page gave.');
  const first = Number(cursor);
  const next = await db
    .selectFrom('people')
    .select('id')
    .$if(job !== undefined, (query) =>
      query.where(
        'id',
        'in',
        db
          .selectFrom('timeline')
          .select('owner_id')
          .where('job_id', '=', job ?? 0),
      ),
    )
    .where('id', '>=', first)
    .orderBy('id')
    .limit(1)
    .offset(PAGE_SIZE)
    .executeTakeFirst();
  return { first, last: next ? next.id - 1 : Number.MAX_SAFE_INTEGER, next_cursor: next && String(next.id) };
}
