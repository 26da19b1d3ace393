/** Resumes that are filed under one person and may be several people's, and what the user says about them. */
import { UserError } from '../../../common/errors.ts';
import type { EventDetail } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy, lastIdOf } from '../database/queries.ts';
import { reasonToDoubt } from '../identity/comparison.ts';
import { groupByWriter } from '../identity/grouping.ts';
import { appendAction, earlierAction } from './actions.ts';
import { actionId, candidateId, type Input, type Output, rowOf } from './ids.ts';
import { refuseIfErasing } from './merges.ts';
import { candidateOf, detailOf, readPeople, requireOwner } from './people.ts';
import { addPeople, joinTo, moveDocuments } from './placement.ts';
import { actedOn, neighbourhoodOf, readResumes, type StoredResume } from './resumes.ts';

/** How the identity rule would sort each person's resumes. Nothing that the user merged is called in question. */
async function sortByWriter(tx: Transaction, stored: StoredResume[]): Promise<StoredResume[][][]> {
  const { resumes, crowded } = await neighbourhoodOf(tx, stored);
  const groups = groupByWriter(resumes, crowded);
  const writers = new Map(groups.flatMap((group, writer) => group.map(({ hash }) => [hash, writer])));
  return [...groupBy(stored, ({ personId }) => personId).values()].map((theirs) => [
    ...groupBy(theirs, ({ hash }) => writers.get(hash)).values(),
  ]);
}

/** Anybody else's resumes are parted as soon as the rule says so. */
async function fixedWithVersions(tx: Transaction): Promise<number[]> {
  const rows = await tx.db
    .selectFrom('people')
    .innerJoin('documents', 'documents.person_id', 'people.id')
    .select(['owner_id', 'settled'])
    .where('owner_id', 'not in', tx.db.selectFrom('erasures').select('person_id'))
    .groupBy('people.id')
    .having(({ fn }) => fn.count(fn.coalesce('wording', 'hash')).distinct(), '>', 1)
    .execute();
  const acted = await actedOn(
    tx,
    rows.map((row) => row.owner_id),
  );
  return rows.filter((row) => row.settled || acted.has(row.owner_id)).map((row) => row.owner_id);
}

export async function listDoubtfulJoins(
  tx: Transaction,
  { candidate_id }: Input<'list_doubtful_joins'>,
): Promise<Output<'list_doubtful_joins'>['joins']> {
  const owners = candidate_id ? [await requireOwner(tx, candidate_id)] : await fixedWithVersions(tx);
  const sorted = await sortByWriter(tx, await readResumes(tx, 'owner_id', owners));
  const doubts = sorted.flatMap((groups) => {
    const [first, second] = groups.map(([resume]) => resume);
    return first && second ? [{ owner: first.ownerId, groups, reason: reasonToDoubt(first, second) }] : [];
  });
  const byOwner = groupBy(doubts, ({ owner }) => owner);
  return (await readPeople(tx, [...byOwner.keys()])).flatMap((person) =>
    (byOwner.get(person.id) ?? []).map(({ groups, reason }) => ({
      candidate: candidateOf(person),
      reason,
      groups: groups.map((group) =>
        person.documents
          .filter(({ id }) => group.some((resume) => resume.id === id))
          .map(({ hash, file, name }) => ({ hash, file, name })),
      ),
    })),
  );
}

export async function confirmJoin(tx: Transaction, { candidate_id }: Input<'confirm_join'>): Promise<void> {
  const resumes = await readResumes(tx, 'owner_id', [await requireOwner(tx, candidate_id)]);
  for (const [first, ...others] of groupBy(resumes, ({ personId }) => personId).values()) {
    await tx.db
      .updateTable('documents')
      .set({ same_as: first?.hash })
      .where('id', 'in', among(others.map(({ id }) => id)))
      .execute();
  }
}

/** The resume with its copies and versions, or by itself where the rule takes all of them for one person's. */
async function somebodyElses(tx: Transaction, resumes: StoredResume[], chosen: StoredResume): Promise<StoredResume[]> {
  const group = (await sortByWriter(tx, resumes)).flat().find((each) => each.includes(chosen)) ?? [];
  if (group.length < resumes.length) return group;
  const wording = chosen.fingerprint?.wording;
  const copies = resumes.filter((each) => each === chosen || (wording && each.fingerprint?.wording === wording));
  return copies.length < resumes.length ? copies : [chosen];
}

/** Undoing a merge gives each of the two their resumes back, so neither may be left without one. */
function refuseIfMerged(staying: StoredResume[], leaving: StoredResume[]): void {
  if (leaving.some(({ personId }) => !staying.some((each) => each.personId === personId))) {
    throw new UserError('INVALID_ARGUMENT', 'These resumes were merged by hand. Undo the merge in their history.');
  }
}

/** Events never move. The id, and with it the decisions, stays with the side that the user chose; the other side is new. */
export async function partDocument(tx: Transaction, input: Input<'part_document'>): Promise<Output<'part_document'>> {
  const earlier = await earlierAction(tx, input.key, 'parted');
  const before = earlier && detailOf(earlier);
  if (earlier && before?.kind === 'parted') return { action_id: actionId(earlier.id), new_id: before.other_id };

  const owner = await requireOwner(tx, input.candidate_id);
  await refuseIfErasing(tx, [owner]);
  const resumes = await readResumes(tx, 'owner_id', [owner]);
  const chosen = resumes.find(({ hash }) => hash === input.hash);
  if (!chosen) throw new UserError('NOT_FOUND', `That resume is not ${input.candidate_id}'s. Open their page again.`);
  if (resumes.length === 1)
    throw new UserError('INVALID_ARGUMENT', 'That is their only resume. Correct the name instead.');

  const theirs = new Set(await somebodyElses(tx, resumes, chosen));
  const stays = (resume: StoredResume): boolean => theirs.has(resume) === (input.decisions === 'go_with_it');
  const leaving = resumes.filter((resume) => !stays(resume));
  refuseIfMerged(resumes.filter(stays), leaving);

  const other = (await lastIdOf(tx.db, 'people')) + 1;
  await addPeople(tx, [other]);
  await tx.db.insertInto('kept_apart').values({ first_id: owner, second_id: other }).execute();
  await moveDocuments(
    tx,
    leaving.map(({ hash }) => hash),
    owner,
    other,
  );
  const detail: EventDetail = { kind: 'parted', from_id: candidateId(owner), other_id: candidateId(other) };
  const action = await appendAction(tx, { key: input.key, detail, people: [owner, other] });
  return { action_id: actionId(action), new_id: detail.other_id };
}

/** Makes the two one again, with whatever has been decided on either since. */
export async function undoParting(tx: Transaction, detail: Extract<EventDetail, { kind: 'parted' }>): Promise<void> {
  const [from, other] = [await requireOwner(tx, detail.from_id), await requireOwner(tx, detail.other_id)];
  await refuseIfErasing(tx, [from, other]);
  if (other !== rowOf(detail.other_id) || other === from) {
    throw new UserError('INVALID_ARGUMENT', `${detail.other_id} has been merged since. Undo that merge first.`);
  }
  const parted = await tx.db.selectFrom('documents').select('hash').where('person_id', '=', other).execute();
  await moveDocuments(
    tx,
    parted.map(({ hash }) => hash),
    other,
    rowOf(detail.from_id),
  );
  await joinTo(tx, other, rowOf(detail.from_id));
}
