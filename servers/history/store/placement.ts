/** Gives each group of resumes a person, keeping the ids that there are. */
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

/** The verdicts on the documents go with them, unless the person has one of their own in that ranking. */
export async function moveDocuments(tx: Transaction, hashes: string[], owner: number, to: number): Promise<void> {
  const { db } = tx;
  await db.updateTable('documents').set({ person_id: to }).where('hash', 'in', among(hashes)).execute();
  await db
    .updateTable('verdicts')
    .set({ person_id: to })
    .where('recording_id', 'in', db.selectFrom('recordings').select('id'))
    .where('person_id', 'in', among(await idsOwnedBy(tx, [owner])))
    .where('document_hash', 'in', among(hashes))
    .where('recording_id', 'not in', (query) =>
      query
        .selectFrom('recordings')
        .crossJoin('verdicts as own')
        .select('recordings.id')
        .whereRef('own.recording_id', '=', 'recordings.id')
        .where('own.person_id', '=', to),
    )
    .execute();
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
