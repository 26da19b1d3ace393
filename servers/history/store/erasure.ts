/** Erasing people, in two steps with the other stores between them, so that an interruption loses no trace of whom. */
import { sql } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import { namesMeant } from '../../../common/identity/names.ts';
import { ERASURES_AT_ONCE, type Erasure } from '../contract.ts';
import type { History, Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import { BULKY_TABLES } from '../database/tables.ts';
import { appendChange } from '../team/changes.ts';
import { barDocuments, barResumes } from './erased.ts';
import { candidateId, rowOf } from './ids.ts';
import { contactsOf, idsOwnedBy, type Person, readPeople, requireOwners } from './people.ts';
import { redactMentions } from './redaction.ts';
import { readResumes } from './resumes.ts';
import { raiseRevisions } from './revisions.ts';

function namesOf({ corrections, documents }: Person): string[] {
  return namesMeant(
    documents.flatMap(({ name }) => name || []),
    corrections.name,
  );
}

/** The unfinished erasures of these people, or else the oldest. One that had only the sweep left lists nothing. */
export async function readErasures(tx: Transaction, owners?: number[]): Promise<Erasure[]> {
  const unfinished = tx.db
    .selectFrom('erasures')
    .selectAll()
    .orderBy('begun_at')
    .orderBy('person_id')
    .limit(ERASURES_AT_ONCE);
  const rows = await (owners ? unfinished.where('person_id', 'in', among(owners)) : unfinished).execute();
  const people = await readPeople(
    tx,
    rows.map((row) => row.person_id),
  );
  const erasures: Erasure[] = [];
  for (const { person_id, begun_at } of rows) {
    const person = people.find(({ id }) => id === person_id);
    const documents = person?.documents ?? [];
    const ids = await idsOwnedBy(tx, [person_id]);
    erasures.push({
      candidate_id: candidateId(person_id),
      begun_at,
      merged_ids: ids.filter((id) => id !== person_id).map(candidateId),
      hashes: documents.map(({ hash }) => hash),
      files: [...new Set(documents.map(({ file }) => file))],
      names: person ? namesOf(person) : [],
      ...(person ? contactsOf(person) : { emails: [], phones: [] }),
    });
  }
  return erasures;
}

export async function beginErasures(tx: Transaction, owners: number[]): Promise<void> {
  for (const person of await readPeople(tx, owners)) {
    await tx.db
      .insertInto('erasures')
      .values({ person_id: person.id, begun_at: tx.now, removing: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const hashes = person.documents.map(({ hash }) => hash);
    const merged_ids = (await idsOwnedBy(tx, [person.id])).filter((id) => id !== person.id).map(candidateId);
    await appendChange(tx, {
      kind: 'erased',
      candidate_id: candidateId(person.id),
      begun_at: tx.now,
      merged_ids,
      hashes,
    });
    await barDocuments(tx, hashes);
  }
  await barResumes(tx, await readResumes(tx, 'owner_id', owners));
  await raiseRevisions(tx, 'people');
}

/** An id that is nobody's was erased by an earlier try, so it is passed over. */
async function erasuresMeant(tx: Transaction, ids: string[]): Promise<Erasure[]> {
  const present = await tx.db.selectFrom('people').select('id').where('id', 'in', ids.map(rowOf)).execute();
  const owners = await requireOwners(
    tx,
    present.map(({ id }) => candidateId(id)),
  );
  const erasures = await readErasures(tx, [...owners, ...ids.map(rowOf)]);
  const notBegun = owners.map(candidateId).find((id) => !erasures.some(({ candidate_id }) => candidate_id === id));
  if (notBegun) throw new UserError('INVALID_ARGUMENT', `The erasure of ${notBegun} has not begun. Begin it first.`);
  return erasures;
}

/** The bulky tables have no index by person, so each ranking and each job is asked by its key. */
export async function deletePeople({ db }: Transaction, people: number[]): Promise<void> {
  const idsOf = async (table: 'recordings' | 'jobs'): Promise<number[]> =>
    (await db.selectFrom(table).select('id').execute()).map(({ id }) => id);
  const [recordings, jobs, theirs] = [among(await idsOf('recordings')), among(await idsOf('jobs')), among(people)];
  await db.deleteFrom('verdicts').where('recording_id', 'in', recordings).where('person_id', 'in', theirs).execute();
  await db.deleteFrom('applications').where('job_id', 'in', jobs).where('person_id', 'in', theirs).execute();
  await db.deleteFrom('people').where('id', 'in', theirs).execute();
}

/** Returns whether the bulky tables may hold a word about them. */
async function remove(tx: Transaction, erasures: Erasure[]): Promise<boolean> {
  const { db } = tx;
  const owners = erasures.map(({ candidate_id }) => rowOf(candidate_id));
  const people = await idsOwnedBy(tx, owners);
  await db.updateTable('erasures').set({ removing: 1 }).where('person_id', 'in', owners).execute();

  await db
    .deleteFrom('supplied_texts')
    .where('hash', 'in', among(erasures.flatMap(({ hashes }) => hashes)))
    .execute();
  await deletePeople(tx, people);
  const undoneMerges = db
    .selectFrom('actions')
    .select('id')
    .where('kind', '=', 'merged')
    .where(sql<string>`detail ->> 'other_id'`, 'in', among(people.map(candidateId)));
  await db.deleteFrom('events').where('action_id', 'in', undoneMerges).execute();
  await db
    .deleteFrom('actions')
    .where('kind', 'not in', ['undo', 'criteria_saved', 'job_changed'])
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('events').select('action_id').whereRef('action_id', '=', 'actions.id'))),
    )
    .execute();
  const { inVerdicts } = await redactMentions(tx, erasures);

  await db.updateTable('erasures').set({ removing: 0 }).execute();
  await raiseRevisions(tx, 'people', 'jobs');
  // Of those whom an interrupted try removed, that is no longer known.
  return inVerdicts || owners.some((owner) => !people.includes(owner));
}

export async function finishErasures(history: History, ids: string[]): Promise<void> {
  const { owners, inBulk } = await history.transact('read write', async (tx) => {
    const erasures = await erasuresMeant(tx, ids);
    const inBulk = erasures.length > 0 && (await remove(tx, erasures));
    return { owners: erasures.map(({ candidate_id }) => rowOf(candidate_id)), inBulk };
  });
  if (owners.length === 0) return;
  await history.use((engine) => engine.scrub(inBulk ? [] : BULKY_TABLES));
  await history.transact('read write', ({ db }) =>
    db.deleteFrom('erasures').where('person_id', 'in', owners).execute(),
  );
}

/** Where no other store waits to be cleared first. */
export async function finishAllErasures(history: History): Promise<void> {
  for (;;) {
    const erasures = await history.transact('read only', (tx) => readErasures(tx));
    if (erasures.length === 0) return;
    await finishErasures(
      history,
      erasures.map(({ candidate_id }) => candidate_id),
    );
  }
}
