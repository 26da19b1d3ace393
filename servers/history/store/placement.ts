/** Gives each group of resumes a person, keeping the ids that there are. */
import { sql } from 'kysely';
import type { Transaction } from '../database/history.ts';
import { among, groupBy, insertRows } from '../database/queries.ts';
import { groupByWriter } from '../identity/grouping.ts';
import { idsOwnedBy } from './people.ts';
import { type FiledResume, neighbourhoodOf } from './resumes.ts';
import { raiseRevisions } from './revisions.ts';

/** Rows are numbered here so that they can be inserted together. No number is used twice, even after an erasure. */
export async function lastIdOf({ db }: Transaction, table: 'people' | 'documents'): Promise<number> {
  const row = await db.selectFrom('sqlite_sequence').select('seq').where('name', '=', table).executeTakeFirst();
  return row?.seq ?? 0;
}

export async function addPeople(tx: Transaction, ids: number[]): Promise<void> {
  await insertRows(
    tx.db,
    'people',
    ids.map((id) => ({ id, owner_id: id, joined_to: null, settled: 0 })),
  );
}

/** In each job where one of the documents was the last of theirs to be scored, that score is not theirs any more. */
async function moveScores({ db }: Transaction, hashes: string[], people: number[], to: number): Promise<void> {
  const latest = await db
    .selectFrom('runs')
    .crossJoin('verdicts')
    // With `max`, SQLite takes the other columns from the row that has it.
    .select(({ fn }) => ['job_id', 'person_id', 'document_hash', fn.max('runs.id').as('run')])
    .whereRef('verdicts.recording_id', '=', 'runs.recording_id')
    .where('person_id', 'in', among(people))
    .groupBy(['job_id', 'person_id'])
    .execute();
  for (const { job_id, person_id } of latest.filter(({ document_hash }) => hashes.includes(document_hash))) {
    await sql`UPDATE OR IGNORE applications SET person_id = ${to} WHERE job_id = ${job_id} AND person_id = ${person_id}`.execute(
      db,
    );
  }
}

/** Past rankings go with the documents, except where the person has a place of their own in them. */
export async function moveDocuments(tx: Transaction, hashes: string[], owner: number, to: number): Promise<void> {
  const people = await idsOwnedBy(tx, [owner]);
  await tx.db.updateTable('documents').set({ person_id: to }).where('hash', 'in', among(hashes)).execute();
  await moveScores(tx, hashes, people, to);
  await sql`UPDATE OR IGNORE verdicts SET person_id = ${to} WHERE recording_id IN (SELECT id FROM recordings)
    AND person_id IN ${among(people)} AND document_hash IN ${among(hashes)}`.execute(tx.db);
}

/** Makes `person`, and whoever they own, one with `other`. */
export async function joinTo({ db }: Transaction, person: number, other: number): Promise<void> {
  const { owner_id } = await db.selectFrom('people').selectAll().where('id', '=', other).executeTakeFirstOrThrow();
  await db.updateTable('people').set({ joined_to: other }).where('id', '=', person).execute();
  await db.updateTable('people').set({ owner_id }).where('owner_id', '=', person).execute();
}

/** By resume. Where a person's resumes part, the id stays with the one that came first. */
function choosePeople(groups: FiledResume[][], newPerson: () => number): Map<FiledResume, number> {
  const chosen = new Map<FiledResume, number>();
  const taken = new Set<number | null>([null]);
  const oldestFirst = groups
    .map((group) => group.toSorted((a, b) => a.id - b.id))
    .sort(([a], [b]) => (a?.id ?? 0) - (b?.id ?? 0));
  for (const group of oldestFirst) {
    const keeper = group.find(({ fixed }) => fixed) ?? group.find(({ personId }) => !taken.has(personId));
    const person = keeper?.personId ?? newPerson();
    taken.add(person);
    for (const resume of group) chosen.set(resume, resume.fixed?.person ?? person);
  }
  return chosen;
}

async function moveStored(tx: Transaction, chosen: Map<FiledResume, number>): Promise<void> {
  const moves = [...chosen].flatMap(([{ hash, personId: from }, to]) =>
    from === null || from === to ? [] : [{ hash, from, to }],
  );
  for (const { hash, from, to } of moves) await moveDocuments(tx, [hash], from, to);
  const staying = new Set(chosen.values());
  for (const [from, [move]] of groupBy(moves, ({ from }) => from)) {
    if (move && !staying.has(from)) await joinTo(tx, from, move.to);
  }
  if (moves.length > 0) await raiseRevisions(tx, 'people', 'jobs');
}

/**
 * Applies the identity rule to these resumes and to all that they bear on, since a new one can join two people, or show
 * that a contact was an agency's. Stored resumes are moved. Returns the person of each, by hash, for saving the new ones.
 */
export async function placeResumes(tx: Transaction, seeds: FiledResume[]): Promise<Map<string, number>> {
  const { resumes, crowded } = await neighbourhoodOf(tx, seeds);
  const lastPerson = await lastIdOf(tx, 'people');
  const added: number[] = [];
  const chosen = choosePeople(groupByWriter(resumes, crowded), () => {
    added.push(lastPerson + added.length + 1);
    return lastPerson + added.length;
  });
  await addPeople(tx, added);
  await moveStored(tx, chosen);
  return new Map([...chosen].map(([{ hash }, person]) => [hash, person]));
}
