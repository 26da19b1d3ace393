import type { Transaction } from '../database/history.ts';
import { candidateId } from '../store/ids.ts';

export async function listArrivals({ db }: Transaction, since: string): Promise<string[]> {
  const rows = await db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select('owner_id')
    .distinct()
    .where('added_at', '>', since)
    .orderBy('owner_id')
    .execute();
  return rows.map((row) => candidateId(row.owner_id));
}
