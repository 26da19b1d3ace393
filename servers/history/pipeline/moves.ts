/** Logging and moving applications. Each change is an action, so it shows in the person's history and can be undone. */

import { dayOf } from '../../../common/days.ts';
import { UserError } from '../../../common/errors.ts';
import { type Change, type EventDetail, requireStage, stagesOf } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { earlierAction } from '../store/actions.ts';
import { actInJob } from '../store/applications.ts';
import { actionId, applicationId, type Input, partsOfApplication, rowOf } from '../store/ids.ts';
import { requireJob } from '../store/jobs.ts';
import { requireOwner } from '../store/people.ts';
import { roundsOf } from '../store/rounds.ts';
import { findEntry, requireEntry } from './find.ts';
import { describe } from './tracked.ts';

function pastDay(tx: Transaction, on: string | undefined): string | null {
  if (on !== undefined && on > dayOf(tx.now)) {
    throw new UserError('INVALID_ARGUMENT', `${on} is in the future. Give the day on which it happened.`);
  }
  return on ?? null;
}

/** Records `detail` if it is news, or if this is a retry, whose answer must be the same as the first time. */
async function change(tx: Transaction, key: string, id: string, detail: EventDetail, isNews: boolean): Promise<Change> {
  const { job_id, candidate_id } = partsOfApplication(id);
  const recorded = isNews || (await earlierAction(tx, key, detail.kind));
  const action = recorded ? await actInJob(tx, { key, job_id, candidate_ids: [candidate_id] }, detail) : null;
  const [application] = await describe(tx, [await requireEntry(tx, id)]);
  if (!application) throw new Error(`${id} has no person.`);
  const overtaken = action !== null && detail.kind === 'moved' && detail.stage !== application.stage;
  return { application, action_id: action === null ? null : actionId(action), overtaken };
}

export async function logApplication(tx: Transaction, input: Input<'log_application'>): Promise<Change> {
  const { id: job } = await requireJob(tx, input.job_id);
  const id = applicationId(job, rowOf(input.candidate_id));
  const rounds = await roundsOf(tx, job);
  const stage = requireStage(stagesOf({ rounds }), input.stage ?? rounds[0]?.name ?? '').id;
  if (input.fit) {
    const person_id = await requireOwner(tx, input.candidate_id);
    const scored = { job_id: job, person_id, first_ranked_at: tx.now, criteria_version: null, ...input.fit };
    await tx.db
      .insertInto('applications')
      .values(scored)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const detail = { kind: 'logged', stage, on: pastDay(tx, input.on), own: input.own } as const;
  return change(tx, input.key, id, detail, !(await findEntry(tx, id)));
}

export async function updateApplication(tx: Transaction, input: Input<'update_application'>): Promise<Change> {
  const { key, application_id: id, note } = input;
  const { job, current } = await requireEntry(tx, id);
  if (input.stage !== undefined) {
    const stage = requireStage(stagesOf(job), input.stage).id;
    const moved = { kind: 'moved', stage, on: pastDay(tx, input.on), reason: note ?? null } as const;
    // A move to where it already stands still counts if it brings a day or a reason.
    return change(tx, key, id, moved, stage !== current.stage || moved.on !== null || moved.reason !== null);
  }
  if (note === undefined) throw new UserError('INVALID_ARGUMENT', 'Give a stage or a note.');
  return change(tx, key, id, { kind: 'note', text: note }, true);
}
