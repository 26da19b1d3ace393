/** The text that a user pasted, or unlocked, for a file that could not be read. */
import { UserError } from '../../../common/errors.ts';
import { SuppliedText } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, insertRows } from '../database/queries.ts';
import { barredHashes } from './erased.ts';
import type { Input } from './ids.ts';
import { raiseRevisions } from './revisions.ts';

export async function supplyText(tx: Transaction, { hash, text, reading }: Input<'supply_text'>): Promise<void> {
  if ((await barredHashes(tx, [hash])).size > 0) {
    throw new UserError('PERMISSION_DENIED', 'This resume belongs to a person who was erased, so it is not kept.');
  }
  await insertRows(
    tx.db,
    'supplied_texts',
    [{ hash, text, reading: reading ? JSON.stringify(reading) : null }],
    'update',
  );
  await raiseRevisions(tx, 'people');
}

export async function readSuppliedTexts({ db }: Transaction, hashes: string[]): Promise<SuppliedText[]> {
  const rows = await db
    .selectFrom('supplied_texts')
    .selectAll()
    .where('hash', 'in', among(hashes))
    .orderBy('hash')
    .execute();
  return rows.map(({ reading, ...row }) =>
    reading ? SuppliedText.parse({ ...row, reading: JSON.parse(reading) }) : row,
  );
}
