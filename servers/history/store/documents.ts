import { sql } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import { PAGE_SIZE } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import { barredHashes } from './erased.ts';
import { candidateId, type Input, type Output } from './ids.ts';
import { readCorrections } from './people.ts';
import { raiseRevisions } from './revisions.ts';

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

export async function supplyText(tx: Transaction, { hash, text }: Input<'supply_text'>): Promise<void> {
  if ((await barredHashes(tx, [hash])).size > 0) {
    throw new UserError('PERMISSION_DENIED', 'This resume belongs to a person who was erased, so it is not kept.');
  }
  await tx.db.insertInto('supplied_texts').orReplace().values({ hash, text }).execute();
  await raiseRevisions(tx, 'people');
}

export function readSuppliedTexts({ db }: Transaction, hashes: string[]): Promise<{ hash: string; text: string }[]> {
  return db.selectFrom('supplied_texts').selectAll().where('hash', 'in', among(hashes)).execute();
}
