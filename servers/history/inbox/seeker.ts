import { type Seeker, Stated } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { insertRows } from '../database/queries.ts';
import { candidateId } from '../store/ids.ts';
import { requireOwner } from '../store/people.ts';

export async function readSeeker({ db }: Transaction): Promise<Seeker | null> {
  const row = await db
    .selectFrom('seeker')
    .innerJoin('people', 'people.id', 'seeker.person_id')
    .select(['owner_id', 'stated'])
    .executeTakeFirst();
  return row ? { candidate_id: candidateId(row.owner_id), stated: Stated.parse(JSON.parse(row.stated)) } : null;
}

export async function setSeeker(tx: Transaction, { candidate_id, stated }: Seeker): Promise<void> {
  const person_id = await requireOwner(tx, candidate_id);
  await insertRows(tx.db, 'seeker', [{ id: 1, person_id, stated: JSON.stringify(stated) }], 'update');
}
