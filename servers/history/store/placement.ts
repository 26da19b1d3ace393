/** Gives each group of resumes a person, keeping the ids that there are. */
import type { Transaction } from '../database/history.ts';
import { among, groupBy, insertRows, lastIdOf } from '../database/queries.ts';
import { groupByWriter } from '../identity/grouping.ts';
import { idsOwnedBy } from './people.ts';
import { type FiledResume, neighbourhoodOf } from './resumes.ts';
import { raiseRevisions } from './revisions.ts';

/** Rows are numbered by the caller, so that they can be inserted together. */
export async function addPeople(tx: Transaction, ids: number[]): Promise<void> {
  await insertRows(
    tx.db,
    'people',
    ids.map((id) => ({ id, owner_id: id, joined_to: null, settled: 0 })),
  );
}

interface Scoring {
  job_id: number;
  recording_id: number;
  person_id: number;
  document_hash: string;
}

/** In each job where one of the documents was the last of theirs to be scored, that score is not theirs any more. */
async function moveScores({ db }: Transaction, theirs: Scoring[], hashes: string[], to: number): Promise<void> {
  const latest = new Map(theirs.map((scoring) => [`${scoring.job_id} ${scoring.person_id}`, scoring]));
  for (const { job_id, person_id, document_hash } of latest.values()) {
    if (!hashes.includes(document_hash)) continue;
    const own = db.selectFrom('applications').select('job_id').where('job_id', '=', job_id).where('person_id', '=', to);
    await db
      .updateTable('applications')
      .set({ person_id: to })
      .where(({ and, not, exists }) => and({ job_id, person_id }).and(not(exists(own))))
      .execute();
  }
}

/** Past rankings go with the documents, except where the person has a place of their own in them. */
export async function moveDocuments(tx: Transaction, hashes: string[], owner: number, to: number): Promise<void> {
  const people = await idsOwnedBy(tx, [owner]);
  await tx.db.updateTable('documents').set({ person_id: to }).where('hash', 'in', among(hashes)).execute();
  const scorings = await tx.db
    .selectFrom('recordings')
    .crossJoin('verdicts')
    .leftJoin('runs', 'runs.recording_id', 'recordings.id')
    .select(['recordings.job_id', 'verdicts.recording_id', 'person_id', 'document_hash', 'runs.id as run'])
    .whereRef('verdicts.recording_id', '=', 'recordings.id')
    .where('person_id', 'in', among([...people, to]))
    .orderBy('runs.id')
    .orderBy('person_id')
    .execute();
  const theirs = scorings.filter(({ run, person_id }) => run !== null && person_id !== to);
  await moveScores(tx, theirs, hashes, to);
  for (const [recording, placed] of groupBy(scorings, ({ recording_id }) => recording_id)) {
    const moving = placed.find(({ document_hash }) => hashes.includes(document_hash));
    if (!moving || placed.some(({ person_id }) => person_id === to)) continue;
    await tx.db
      .updateTable('verdicts')
      .set({ person_id: to })
      .where('recording_id', '=', recording)
      .where('person_id', '=', moving.person_id)
      .execute();
  }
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
  const lastPerson = await lastIdOf(tx.db, 'people');
  const added: number[] = [];
  const chosen = choosePeople(groupByWriter(resumes, crowded), () => {
    added.push(lastPerson + added.length + 1);
    return lastPerson + added.length;
  });
  await addPeople(tx, added);
  await moveStored(tx, chosen);
  return new Map([...chosen].map(([{ hash }, person]) => [hash, person]));
}
