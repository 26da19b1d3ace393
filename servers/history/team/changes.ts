/** The feed that members follow, each from a cursor of their own. */
import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import { type SharedFile, TeamChange } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { groupBy } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import type { Output } from '../store/ids.ts';

/** With as many files in each as one call can share, a page holds 5,000. */
const CHANGES_AT_ONCE = 100;

function cursorAt({ position, stamp }: Tables['changes']): string {
  return `${position} ${stamp}`;
}

export function sharedFileOf({ position, sample, ...file }: Selectable<Tables['shared_files']>): SharedFile {
  return { ...file, sample: sample === 1 };
}

/**
 * Returns its position. A sequence could give 8 to a write that commits before 7, and a member who had read 8 would
 * never see 7. Here only a write that sees 7 committed can take 8.
 */
export async function appendChange({ db }: Transaction, change: TeamChange): Promise<number> {
  const last = await db.selectFrom('changes').select('position').orderBy('position', 'desc').limit(1).execute();
  const position = (last[0]?.position ?? 0) + 1;
  const stamp = randomBytes(8).toString('hex');
  await db
    .insertInto('changes')
    .values({ position, stamp, detail: JSON.stringify(change) })
    .execute();
  return position;
}

/** Null for a cursor of another history, or of changes that a restore has taken back: its stamp is not here. */
async function positionOf({ db }: Transaction, cursor: string): Promise<number | null> {
  if (cursor === '') return 0;
  const [, position = 0] = /^(\d{1,9}) /.exec(cursor) ?? [];
  const row = await db.selectFrom('changes').selectAll().where('position', '=', Number(position)).executeTakeFirst();
  return row && cursorAt(row) === cursor ? row.position : null;
}

export async function listChanges(tx: Transaction, cursor: string): Promise<Output<'list_changes'>> {
  const known = await positionOf(tx, cursor);
  const [after, from_start] = [known ?? 0, known === null];
  const rows = await tx.db
    .selectFrom('changes')
    .selectAll()
    .where('position', '>', after)
    .orderBy('position')
    .limit(CHANGES_AT_ONCE)
    .execute();
  const last = rows.at(-1);
  if (!last) return { changes: [], cursor: from_start ? '' : cursor, has_more: false, from_start };

  const files = await tx.db
    .selectFrom('shared_files')
    .selectAll()
    .where((row) => row.between('position', after + 1, last.position))
    .orderBy('id')
    .execute();
  const sharedAt = groupBy(files, ({ position }) => position);
  const changes = rows.map(({ position, detail }) => {
    const change = TeamChange.parse(JSON.parse(detail));
    return change.kind === 'shared' ? { ...change, files: (sharedAt.get(position) ?? []).map(sharedFileOf) } : change;
  });
  return { changes, cursor: cursorAt(last), has_more: rows.length === CHANGES_AT_ONCE, from_start };
}
