import { PAGE_SIZE } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { candidateId, type Output } from './ids.ts';
import { readCorrections } from './people.ts';

type Page = Omit<Output<'list_documents'>, 'corrections'>;

/** A cursor is a document's id, or this and an erased one's hash. */
const AMONG_ERASED = 'erased ';

async function erasedAfter({ db }: Transaction, hash: string): Promise<Page> {
  const rows = await db
    .selectFrom('erased_documents')
    .select('hash')
    .where('hash', '>', hash)
    .orderBy('hash')
    .limit(PAGE_SIZE)
    .execute();
  const last = rows[PAGE_SIZE - 1];
  return {
    documents: rows.map(({ hash }) => ({ hash, candidate_id: null })),
    next_cursor: last && AMONG_ERASED + last.hash,
  };
}

/** In the table's own order, which reads ten times as fast as that of the hashes. The erased follow. */
async function ownedAfter(tx: Transaction, id: number): Promise<Page> {
  const rows = await tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['documents.id', 'hash', 'owner_id'])
    .where('documents.id', '>', id)
    .where('hash', 'not in', tx.db.selectFrom('erased_documents').select('hash'))
    .orderBy('documents.id')
    .limit(PAGE_SIZE)
    .execute();
  const owned: Page['documents'] = rows.map(({ hash, owner_id }) => ({ hash, candidate_id: candidateId(owner_id) }));
  const last = rows[PAGE_SIZE - 1];
  if (last) return { documents: owned, next_cursor: String(last.id) };
  const erased = await erasedAfter(tx, '');
  return { ...erased, documents: owned.concat(erased.documents) };
}

/** The corrections are few, and all come with the first page. */
export async function listDocuments(tx: Transaction, cursor = ''): Promise<Output<'list_documents'>> {
  const page = cursor.startsWith(AMONG_ERASED)
    ? await erasedAfter(tx, cursor.slice(AMONG_ERASED.length))
    : await ownedAfter(tx, Number.parseInt(cursor, 10) || 0);
  const corrected = cursor === '' ? [...(await readCorrections(tx))] : [];
  return {
    ...page,
    corrections: corrected.map(([owner, corrections]) => ({ candidate_id: candidateId(owner), corrections })),
  };
}
