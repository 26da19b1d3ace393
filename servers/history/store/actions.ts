/** The append-only log of what people did. An action is one call; it leaves an event on each person concerned. */
import type { Selectable } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import type { EventDetail } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import type { ActionKind, Tables } from '../database/tables.ts';
import { MOVING_KINDS } from '../pipeline/journey.ts';
import { raiseRevisions } from './revisions.ts';

export type Action = Selectable<Tables['actions']>;

interface NewAction {
  key: string;
  detail: EventDetail;
  people: number[];
  round?: { job_id: number; id: string };
}

/** What an earlier call with this key did. Ask before checking anything else, which may have changed since. */
export async function earlierAction({ db }: Transaction, key: string, kind: ActionKind): Promise<Action | undefined> {
  const action = await db.selectFrom('actions').selectAll().where('key', '=', key).executeTakeFirst();
  if (action && action.kind !== kind) {
    throw new UserError('INVALID_ARGUMENT', 'That key was used for something else. Give each action a new key.');
  }
  return action;
}

export async function ownersIn({ db }: Transaction, action: number): Promise<number[]> {
  const rows = await db
    .selectFrom('timeline')
    .select('owner_id')
    .distinct()
    .where('action_id', '=', action)
    .orderBy('owner_id')
    .execute();
  return rows.map((row) => row.owner_id);
}

export async function announce(tx: Transaction, kind: ActionKind): Promise<void> {
  if (kind === 'merged' || kind === 'parted') await raiseRevisions(tx, 'people', 'jobs');
  else await raiseRevisions(tx, kind === 'profile_corrected' ? 'people' : 'jobs');
}

export async function appendAction(tx: Transaction, { key, detail, people, round }: NewAction): Promise<number> {
  const { id } = await tx.db
    .insertInto('actions')
    .values({
      key,
      kind: detail.kind,
      at: tx.now,
      job_id: round?.job_id ?? null,
      round_id: round?.id ?? null,
      detail: JSON.stringify(detail),
      member: tx.member,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  // A decision or a move keeps each person's score of that moment.
  const scoredIn = round && MOVING_KINDS.includes(detail.kind) ? round.job_id : null;
  await tx.db
    .insertInto('events')
    .columns(['action_id', 'person_id', 'score', 'verdict', 'criteria_version'])
    .expression(({ selectFrom, val }) =>
      selectFrom('people')
        .leftJoin('applications', (join) => join.onRef('person_id', '=', 'people.id').on('job_id', '=', scoredIn))
        .select([val(id).as('action_id'), 'people.id', 'score', 'verdict', 'criteria_version'])
        .where('people.id', 'in', among(people)),
    )
    .execute();
  await announce(tx, detail.kind);
  return id;
}
