/** Taking an action back is one more entry in the log, which points at it. */
import { UserError } from '../../../common/errors.ts';
import type { Transaction } from '../database/history.ts';
import { type Action, announce, earlierAction } from './actions.ts';
import { actionId, candidateId, type Input, type Output, rowOf } from './ids.ts';
import { applyMerges } from './merges.ts';
import { undoParting } from './partings.ts';
import { detailOf } from './people.ts';
import { currentRound } from './rounds.ts';

async function namedAction({ db }: Transaction, id: string): Promise<Action | undefined> {
  const action = await db.selectFrom('actions').selectAll().where('id', '=', rowOf(id)).executeTakeFirst();
  if (!action || actionId(action.id) !== id || action.kind === 'undo') {
    throw new UserError('NOT_FOUND', `There is no action ${id} that can be undone.`);
  }
  if (action.kind === 'round_entered') {
    throw new UserError('INVALID_ARGUMENT', "A round's list is frozen, so its start cannot be undone.");
  }
  if (action.kind === 'followed_up') throw new UserError('INVALID_ARGUMENT', 'A follow-up cannot be taken back.');
  const undo = await db.selectFrom('actions').select('id').where('undoes', '=', action.id).executeTakeFirst();
  return undo ? undefined : action;
}

async function latestAction(tx: Transaction, job: string): Promise<Action | undefined> {
  const round = await currentRound(tx, job);
  return tx.db
    .selectFrom('standing_actions')
    .selectAll()
    .where('job_id', '=', round.job_id)
    .where('round_id', '=', round.id)
    .where('kind', 'not in', ['round_entered', 'followed_up'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

function actionMeant(tx: Transaction, { action_id, job_id }: Input<'undo_action'>): Promise<Action | undefined> {
  if (action_id !== undefined) return namedAction(tx, action_id);
  if (job_id !== undefined) return latestAction(tx, job_id);
  throw new UserError('INVALID_ARGUMENT', 'Give the action to undo, or the job whose latest action it is.');
}

async function ownersIn({ db }: Transaction, action: number): Promise<number[]> {
  const rows = await db.selectFrom('timeline').select('owner_id').distinct().where('action_id', '=', action).execute();
  return rows.map((row) => row.owner_id);
}

async function takeBack(tx: Transaction, input: Input<'undo_action'>): Promise<number | null> {
  const action = await actionMeant(tx, input);
  const undoes = action?.id ?? null;
  // Logged even with nothing to undo, or a late retry could take back an action that came afterwards.
  const detail = JSON.stringify({ kind: 'undo' });
  await tx.db.insertInto('actions').values({ key: input.key, kind: 'undo', at: tx.now, detail, undoes }).execute();
  if (action?.kind === 'merged') await applyMerges(tx, await ownersIn(tx, action.id));
  const undone = action && detailOf(action);
  if (undone?.kind === 'parted') await undoParting(tx, undone);
  if (action) await announce(tx, action.kind);
  return undoes;
}

export async function undoAction(
  tx: Transaction,
  input: Input<'undo_action'>,
): Promise<Output<'undo_action'>['undone']> {
  const earlier = await earlierAction(tx, input.key, 'undo');
  const undone = earlier ? earlier.undoes : await takeBack(tx, input);
  if (undone === null) return null;
  const action = await tx.db.selectFrom('actions').select('detail').where('id', '=', undone).executeTakeFirstOrThrow();
  return { candidate_ids: (await ownersIn(tx, undone)).map(candidateId), detail: detailOf(action) };
}
