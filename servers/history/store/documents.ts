import { sql } from 'kysely';
import { PAGE_SIZE } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { candidateId, type Output } from './ids.ts';
import { readCorrections } from './people.ts';

/** In order of hash. The corrections are few, and all come with the first page. */
export async function listDocuments(tx: Transaction, cursor = ''): Promise<Output<'list_documents'>> {
  const erased = tx.db.selectFrom('erased_documents');
  const rows = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['hash', sql<number | null>`owner_id`.as('owner')])
    .where('hash', '>', cursor)
    .where('hash', 'not in', erased.select('hash'))
    .unionAll(erased.select(['hash', sql<number | null>`NULL`.as('owner')]).where('hash', '>', cursor))
    .orderBy('hash')
    .limit(PAGE_SIZE)
    .execute();
  const corrected = cursor === '' ? [...(await readCorrections(tx))] : [];
  return {
    documents: rows.map(({ hash, owner }) => ({ hash, candidate_id: owner === null ? null : candidateId(owner) })),
    corrections: corrected.map(([owner, corrections]) => ({ candidate_id: candidateId(owner), corrections })),
    next_cursor: rows[PAGE_SIZE - 1]?.hash,
  };
}
