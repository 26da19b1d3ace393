import type { Transaction } from '../database/history.ts';
import type { Tables } from '../database/tables.ts';

type Revisions = Tables['revisions'];

export function readRevisions({ db }: Transaction): Promise<Revisions> {
  return db.selectFrom('revisions').selectAll().executeTakeFirstOrThrow();
}

export async function raiseRevisions({ db }: Transaction, ...counters: (keyof Revisions)[]): Promise<void> {
  for (const counter of counters) {
    await db
      .updateTable('revisions')
      .set(counter, (row) => row(counter, '+', 1))
      .execute();
  }
}
