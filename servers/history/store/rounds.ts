import { sql } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import type { Criterion } from '../../../common/screening.ts';
import { Outcome, type Round } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import type { Tables } from '../database/tables.ts';
import { appendAction, earlierAction } from './actions.ts';
import { type Input, rowOf } from './ids.ts';
import { requireOwners } from './people.ts';

type RoundRow = Tables['rounds'];
type NamedRound = Pick<Round, 'id' | 'name'>;

export const DEFAULT_ROUNDS: readonly NamedRound[] = [
  { id: 'review', name: 'Resume review' },
  { id: 'phone_screen', name: 'Phone screen' },
  { id: 'interview', name: 'Interview' },
  { id: 'final', name: 'Final' },
];

export function unknownJob(id: string): UserError {
  return new UserError('NOT_FOUND', `There is no job ${id}. Search the jobs to find its id.`);
}

export function roundsOf({ db }: Transaction, job: number): Promise<RoundRow[]> {
  return db.selectFrom('rounds').selectAll().where('job_id', '=', job).orderBy('position').execute();
}

/** The last round that was begun. Every job has one. */
export async function currentRound(tx: Transaction, job: string): Promise<RoundRow> {
  const round = (await roundsOf(tx, rowOf(job))).findLast((each) => each.started_at !== null);
  if (!round) throw unknownJob(job);
  return round;
}

export async function describeRounds(tx: Transaction, job: number): Promise<Round[]> {
  const lists = await tx.db
    .selectFrom('timeline')
    .select(({ fn }) => ['round_id', fn.count<number>('owner_id').distinct().as('size')])
    .where('kind', '=', 'round_entered')
    .where('job_id', '=', job)
    .groupBy('round_id')
    .execute();
  return (await roundsOf(tx, job)).map(({ id, name, position, started_at }) => {
    const hasList = position > 0 && started_at !== null;
    return { id, name, started_at, size: hasList ? (lists.find((list) => list.round_id === id)?.size ?? 0) : null };
  });
}

export function checkRoundsCover(rounds: readonly NamedRound[], criteria: Criterion[]): void {
  const stray = criteria.find(({ round }) => round !== null && !rounds.some(({ id }) => id === round));
  if (stray) {
    const problem = `"${stray.text}" would count from a round that the job does not have.`;
    throw new UserError('INVALID_ARGUMENT', `${problem} Move that criterion to another round first.`);
  }
}

/** An application can be moved to a round that the job has not begun. */
async function checkNoneStranded(tx: Transaction, job: number, dropped: RoundRow[]): Promise<void> {
  const moves = await tx.db
    .selectFrom('standing_actions')
    .select(sql<string>`detail ->> 'stage'`.as('stage'))
    .where('job_id', '=', job)
    .where('kind', 'in', ['logged', 'moved'])
    .execute();
  const visited = dropped.find(({ id }) => moves.some(({ stage }) => stage === id));
  if (visited) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `An application has been in "${visited.name}", so it can be renamed but not removed.`,
    );
  }
}

/** Gives a job these rounds. Those that have begun must lead the list as they were; a new job's first begins now. */
export async function setRounds(tx: Transaction, job: number, rounds: readonly NamedRound[]): Promise<void> {
  const ids = rounds.map(({ id }) => id);
  const clash = ids.find((id, position) => Outcome.safeParse(id).success || ids.indexOf(id) !== position);
  if (clash) throw new UserError('INVALID_ARGUMENT', `The id "${clash}" is taken. Give that round another.`);
  const before = await roundsOf(tx, job);
  const begun = before.filter((round) => round.started_at !== null);
  const moved = begun.find((round) => ids[round.position] !== round.id);
  if (moved) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `"${moved.name}" has begun, so it can be renamed but not moved or removed.`,
    );
  }
  await checkNoneStranded(
    tx,
    job,
    before.filter(({ id }) => !ids.includes(id)),
  );

  await tx.db.deleteFrom('rounds').where('job_id', '=', job).where('started_at', 'is', null).execute();
  await tx.db
    .insertInto('rounds')
    .values(
      rounds.map(({ id, name }, position) => ({
        job_id: job,
        id,
        name,
        position,
        started_at: position ? null : tx.now,
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(['job_id', 'id']).doUpdateSet(({ ref }) => ({ name: ref('excluded.name') })),
    )
    .execute();
}

export async function startRound(tx: Transaction, input: Input<'start_round'>): Promise<void> {
  if (await earlierAction(tx, input.key, 'round_entered')) return;
  const current = await currentRound(tx, input.job_id);
  const round = (await roundsOf(tx, current.job_id))[current.position + 1];
  if (!round) throw new UserError('INVALID_ARGUMENT', `"${current.name}" is the last round. Add another to go on.`);
  if (round.id !== input.round_id) {
    throw new UserError('INVALID_ARGUMENT', `The job is in "${current.name}", so only "${round.name}" can begin.`);
  }
  const people = await requireOwners(tx, input.candidate_ids);
  await tx.db
    .updateTable('rounds')
    .set({ started_at: tx.now })
    .where('job_id', '=', round.job_id)
    .where('id', '=', round.id)
    .execute();
  await appendAction(tx, { key: input.key, detail: { kind: 'round_entered' }, people, round });
}
