/** Taking an action back is one more entry in the log, which points at it. Members undo only their own. */
import { UserError } from '../../../common/errors.ts';
import { SAMPLE_KEY } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { MOVING_KINDS } from '../pipeline/journey.ts';
import { type Action, announce, earlierAction, ownersIn } from './actions.ts';
import { actionId, candidateId, type Input, jobId, type Output, rowOf } from './ids.ts';
import { revertEdit } from './job-edits.ts';
import { requireJob } from './jobs.ts';
import { applyMerges } from './merges.ts';
import { undoParting } from './partings.ts';
import { detailOf } from './people.ts';
import { roundsOf } from './rounds.ts';
import { withStageNamed } from './timeline.ts';

async function namedAction({ db, member }: Transaction, id: string): Promise<Action | undefined> {
  const action = await db.selectFrom('actions').selectAll().where('id', '=', rowOf(id)).executeTakeFirst();
  if (!action || actionId(action.id) !== id || action.kind === 'undo') {
    throw new UserError('NOT_FOUND', `There is no action ${id} that can be undone.`);
  }
  if (action.kind === 'followed_up') throw new UserError('INVALID_ARGUMENT', 'A follow-up cannot be taken back.');
  if (action.member !== member) {
    const whose = action.member ? `Only ${action.member} can undo that` : 'That has no member’s name on it';
    throw new UserError('PERMISSION_DENIED', `${whose}. Make a new decision or correction instead.`);
  }
  const undo = await db.selectFrom('actions').select('id').where('undoes', '=', action.id).executeTakeFirst();
  return undo ? undefined : action;
}

/** In a job, what was put right about one of its people counts too, although that belongs to no job. */
async function latestAction(
  tx: Transaction,
  { job_id: inJob, kind }: Input<'undo_action'>,
): Promise<Action | undefined> {
  const latest = tx.db
    .selectFrom('standing_actions')
    .selectAll()
    .where('kind', 'not in', ['undo', 'followed_up'])
    .where('member', tx.member === null ? 'is' : '=', tx.member)
    .where('key', 'not like', `${SAMPLE_KEY} %`)
    .$if(kind !== undefined, (query) => query.where('kind', 'in', kind === 'note' ? [kind] : MOVING_KINDS))
    .orderBy('id', 'desc')
    .limit(1);
  if (inJob === undefined) return latest.executeTakeFirst();
  const job = await requireJob(tx, inJob);
  const aboutItsPeople = tx.db
    .selectFrom('timeline')
    .innerJoin('applications', 'applications.person_id', 'timeline.owner_id')
    .select('action_id')
    .where('timeline.job_id', 'is', null)
    .where('applications.job_id', '=', job.id);
  return latest.where((row) => row('job_id', '=', job.id).or('id', 'in', aboutItsPeople)).executeTakeFirst();
}

async function takeBack(tx: Transaction, input: Input<'undo_action'>): Promise<number | null> {
  const action = await (input.action_id ? namedAction(tx, input.action_id) : latestAction(tx, input));
  const undoes = action?.id ?? null;
  // Logged even with nothing to undo, or a late retry could take back an action that came afterwards.
  const detail = JSON.stringify({ kind: 'undo' });
  await tx.db
    .insertInto('actions')
    .values({ key: input.key, kind: 'undo', at: tx.now, detail, undoes, member: tx.member })
    .execute();
  if (action?.kind === 'merged') await applyMerges(tx, await ownersIn(tx, action.id));
  const undone = action && detailOf(action);
  if (undone?.kind === 'parted') await undoParting(tx, undone);
  if (action) await revertEdit(tx, action);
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
  const action = await tx.db
    .selectFrom('actions')
    .leftJoin('jobs', 'jobs.id', 'actions.job_id')
    .select(['detail', 'job_id', 'title'])
    .where('actions.id', '=', undone)
    .executeTakeFirstOrThrow();
  const detail = detailOf(action);
  const rounds = await roundsOf(tx, action.job_id ?? 0);
  const round = rounds.find(({ id }) => 'stage' in detail && id === detail.stage);
  return {
    candidate_ids: (await ownersIn(tx, undone)).map(candidateId),
    job: action.job_id === null ? null : { id: jobId(action.job_id), title: action.title ?? '' },
    detail: withStageNamed(detail, round?.name ?? null),
  };
}
