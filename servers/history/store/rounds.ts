import { sql } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import type { Criterion } from '../../../common/screening.ts';
import { Outcome, type Round, type Stage } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { insertRows } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { MOVING_KINDS } from '../pipeline/journey.ts';

export const DEFAULT_ROUNDS: readonly Stage[] = [
  { id: 'review', name: 'Resume review' },
  { id: 'phone_screen', name: 'Phone screen' },
  { id: 'interview', name: 'Interview' },
  { id: 'final', name: 'Final' },
];

export function unknownJob(id: string): UserError {
  return new UserError('NOT_FOUND', `There is no job ${id}. Search the jobs to find its id.`);
}

export function roundsOf({ db }: Transaction, job: number): Promise<Tables['rounds'][]> {
  return db.selectFrom('rounds').selectAll().where('job_id', '=', job).orderBy('position').execute();
}

/** The first round begins with the job, and a later one when somebody is moved into it. */
export async function describeRounds(tx: Transaction, job: number): Promise<Round[]> {
  const entered = await tx.db
    .selectFrom('timeline')
    .select(({ fn }) => [
      sql<string | null>`CASE kind WHEN 'round_entered' THEN round_id ELSE detail ->> 'stage' END`.as('stage'),
      fn.min<string>('at').as('at'),
      fn.count<number>('owner_id').distinct().as('size'),
    ])
    .where('job_id', '=', job)
    .where('kind', 'in', MOVING_KINDS)
    .where('undone', '=', 0)
    .groupBy('stage')
    .execute();
  const created = await tx.db.selectFrom('jobs').select('created_at').where('id', '=', job).executeTakeFirst();
  return (await roundsOf(tx, job)).map(({ id, name, position }) => {
    if (position === 0) return { id, name, started_at: created?.created_at ?? null, size: null };
    const entries = entered.find(({ stage }) => stage === id);
    return { id, name, started_at: entries?.at ?? null, size: entries?.size ?? null };
  });
}

export function checkRoundsCover(rounds: readonly Stage[], criteria: Criterion[]): void {
  const stray = criteria.find(({ round }) => round !== null && !rounds.some(({ id }) => id === round));
  if (stray) {
    const problem = `"${stray.text}" would count from a round that the job does not have.`;
    throw new UserError('INVALID_ARGUMENT', `${problem} Move that criterion to another round first.`);
  }
}

/** The rounds that have begun keep their order, or "further on" would change its meaning for the people in them. */
function checkBegunStay(before: Round[], ids: string[]): void {
  const begun = before.filter(({ started_at }) => started_at !== null);
  const kept = ids.filter((id, position) => position === 0 || begun.some((round) => round.id === id));
  const moved = begun.find(({ id }, at) => kept[at] !== id);
  if (moved) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `"${moved.name}" has begun, so it can be renamed but not moved or removed.`,
    );
  }
}

/** An action that was undone stays in the log, and a run is frozen, so either keeps its round. */
async function checkUnrecorded({ db }: Transaction, job: number, dropped: Round[]): Promise<void> {
  const recorded = await db
    .selectFrom('actions')
    .select('round_id')
    .where('job_id', '=', job)
    .union(db.selectFrom('runs').select('round_id').where('job_id', '=', job))
    .execute();
  const used = dropped.find(({ id }) => recorded.some(({ round_id }) => round_id === id));
  if (used) {
    throw new UserError('INVALID_ARGUMENT', `"${used.name}" is in the history, so it can be renamed but not removed.`);
  }
}

export async function setRounds(tx: Transaction, job: number, rounds: readonly Stage[]): Promise<void> {
  const ids = rounds.map(({ id }) => id);
  const clash = ids.find((id, position) => Outcome.safeParse(id).success || ids.indexOf(id) !== position);
  if (clash) throw new UserError('INVALID_ARGUMENT', `The id "${clash}" is taken. Give that round another.`);
  const before = await describeRounds(tx, job);
  checkBegunStay(before, ids);
  await checkUnrecorded(
    tx,
    job,
    before.filter(({ id }) => !ids.includes(id)),
  );

  // Actions and runs point at the rounds that stay, so those step aside, and then take their new positions.
  await tx.db.deleteFrom('rounds').where('job_id', '=', job).where('id', 'not in', ids).execute();
  await tx.db
    .updateTable('rounds')
    .set((round) => ({ position: round('position', '+', before.length + ids.length) }))
    .where('job_id', '=', job)
    .execute();
  const rows = rounds.map(({ id, name }, position) => ({ job_id: job, id, name, position }));
  await insertRows(tx.db, 'rounds', rows, 'update');
}
