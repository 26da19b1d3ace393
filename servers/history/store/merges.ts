/** What users put right about who is who. */
import { UserError } from '../../../common/errors.ts';
import type { Transaction } from '../database/history.ts';
import { appendAction, earlierAction } from './actions.ts';
import { candidateId, type Input, rowOf } from './ids.ts';
import { detailOf, requireOwner } from './people.ts';

export async function refuseIfErasing({ db }: Transaction, owners: number[]): Promise<void> {
  const erasing = await db.selectFrom('erasures').selectAll().where('person_id', 'in', owners).executeTakeFirst();
  if (erasing) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `${candidateId(erasing.person_id)} is being erased, and cannot be changed.`,
    );
  }
}

/** Sets who owns whom, among these owners and those merged into them, from the joins and the merges that stand. */
export async function applyMerges(
  tx: Transaction,
  owners: number[],
  mayBeMerged: (person: number) => boolean = () => true,
): Promise<void> {
  await refuseIfErasing(tx, owners);
  const people = await tx.db.selectFrom('people').selectAll().where('owner_id', 'in', owners).execute();
  const merges = await tx.db
    .selectFrom('timeline')
    .select(['person_id', 'detail'])
    .where('owner_id', 'in', owners)
    .where('kind', '=', 'merged')
    .where('undone', '=', 0)
    .orderBy('action_id')
    .execute();
  const mergedInto = new Map(people.map(({ id, joined_to }) => [id, joined_to]));
  for (const merge of merges) {
    const detail = detailOf(merge);
    if (detail.kind !== 'merged') continue;
    const other = rowOf(detail.other_id);
    if (mayBeMerged(other) && mayBeMerged(merge.person_id)) mergedInto.set(other, merge.person_id);
  }
  const ownerOf = (id: number): number => {
    const kept = mergedInto.get(id);
    return kept ? ownerOf(kept) : id;
  };
  for (const { id } of people) {
    await tx.db
      .updateTable('people')
      .set({ owner_id: ownerOf(id) })
      .where('id', '=', id)
      .execute();
  }
}

export async function mergePeople(
  tx: Transaction,
  { key, keep_id, merge_id }: Input<'merge_candidates'>,
): Promise<number> {
  const earlier = await earlierAction(tx, key, 'merged');
  if (earlier) return earlier.id;
  const kept = await requireOwner(tx, keep_id);
  const other = await requireOwner(tx, merge_id);
  if (kept === other) throw new UserError('INVALID_ARGUMENT', `${keep_id} and ${merge_id} are already one person.`);
  const id = await appendAction(tx, { key, detail: { kind: 'merged', other_id: candidateId(other) }, people: [kept] });
  await applyMerges(tx, [kept, other]);
  return id;
}

export async function correctProfile(tx: Transaction, input: Input<'correct_profile'>): Promise<number> {
  const { key, candidate_id, corrections } = input;
  const earlier = await earlierAction(tx, key, 'profile_corrected');
  if (earlier) return earlier.id;
  if (Object.keys(corrections).length === 0) {
    throw new UserError('INVALID_ARGUMENT', 'Give a name, a title, years or a degree to correct.');
  }
  const people = [await requireOwner(tx, candidate_id)];
  return appendAction(tx, { key, detail: { kind: 'profile_corrected', corrections }, people });
}
