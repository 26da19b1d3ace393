/** Letters held at the gate. A letter is granted to one key, which is what makes it go out at most once. */
import type { Selectable } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import type { Approval } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import type { Tables } from '../database/tables.ts';
import { earlierAction } from '../store/actions.ts';
import { actInJob } from '../store/applications.ts';
import { applicationId, approvalId, candidateId, type Input, jobId, rowOf } from '../store/ids.ts';
import { raiseRevisions } from '../store/revisions.ts';
import { requireEntry } from './find.ts';

type Row = Selectable<Tables['approvals']> & { owner_id: number };

async function readRows({ db }: Transaction): Promise<Row[]> {
  return db
    .selectFrom('approvals')
    .innerJoin('people', 'people.id', 'approvals.person_id')
    .selectAll('approvals')
    .select('owner_id')
    .orderBy('approvals.id')
    .execute();
}

function approvalOf({ id, job_id, owner_id, letter, sender, delivery, asked_at, granted_to, problem }: Row): Approval {
  return {
    id: approvalId(id),
    application_id: applicationId(job_id, owner_id),
    candidate_id: candidateId(owner_id),
    ...JSON.parse(letter),
    from: sender,
    delivery,
    asked_at,
    state: granted_to === null ? 'waiting' : 'granted',
    problem,
  };
}

async function requireRow(tx: Transaction, id: string): Promise<Row> {
  const row = (await readRows(tx)).find((each) => each.id === rowOf(id));
  if (!row) throw new UserError('NOT_FOUND', `${id} is not waiting for approval. It may have been dealt with already.`);
  return row;
}

async function update(tx: Transaction, id: number, change: Pick<Row, 'granted_to' | 'problem'>): Promise<void> {
  await tx.db.updateTable('approvals').set(change).where('id', '=', id).execute();
  await raiseRevisions(tx, 'jobs');
}

export async function readApprovals(tx: Transaction): Promise<Approval[]> {
  return (await readRows(tx)).map(approvalOf);
}

/** Asking twice for the same letter, as a model that retries will, holds it once. */
export async function requestApproval(tx: Transaction, input: Input<'request_approval'>): Promise<Approval> {
  const { application_id, from: sender, delivery, ...content } = input;
  const { job, owner } = await requireEntry(tx, application_id);
  if (job.sample && delivery === 'smtp') {
    throw new UserError('INVALID_ARGUMENT', 'The people in the sample are invented, so nothing is sent to them.');
  }
  const letter = JSON.stringify(content);
  const isSame = (row: Row): boolean =>
    row.job_id === job.id &&
    row.owner_id === owner &&
    row.letter === letter &&
    row.delivery === delivery &&
    row.sender === sender;
  const held = (await readRows(tx)).find(isSame);
  if (held) return approvalOf(held);
  const values = { job_id: job.id, person_id: owner, letter, sender, delivery, asked_at: tx.now };
  const row = await tx.db.insertInto('approvals').values(values).returningAll().executeTakeFirstOrThrow();
  await raiseRevisions(tx, 'jobs');
  return approvalOf({ ...row, owner_id: owner });
}

export async function dropApproval(tx: Transaction, id: string): Promise<void> {
  await tx.db.deleteFrom('approvals').where('id', '=', rowOf(id)).execute();
  await raiseRevisions(tx, 'jobs');
}

export async function grantApproval(tx: Transaction, { key, approval_id }: Input<'grant_approval'>): Promise<Approval> {
  const row = await requireRow(tx, approval_id);
  if (row.granted_to !== null && row.granted_to !== key) {
    const problem = `${approval_id} was approved before and may have gone out, so it will not be sent again.`;
    throw new UserError('INVALID_ARGUMENT', `${problem} Check with the recipient, then dismiss it.`);
  }
  if (await tx.db.selectFrom('erasures').selectAll().where('person_id', '=', row.owner_id).executeTakeFirst()) {
    throw new UserError('INVALID_ARGUMENT', 'This person is being erased, so nothing is written to them.');
  }
  const grant = { granted_to: key, problem: null };
  await update(tx, row.id, grant);
  return approvalOf({ ...row, ...grant });
}

export async function returnApproval(tx: Transaction, input: Input<'return_approval'>): Promise<void> {
  const row = await requireRow(tx, input.approval_id);
  if (row.granted_to === input.key) await update(tx, row.id, { granted_to: null, problem: input.problem });
}

export async function markFollowedUp(tx: Transaction, input: Input<'mark_followed_up'>): Promise<void> {
  const { key, approval_id, ...receipt } = input;
  if (await earlierAction(tx, key, 'followed_up')) return;
  const row = await requireRow(tx, approval_id);
  if (row.granted_to !== key) {
    throw new UserError('PERMISSION_DENIED', `${approval_id} has not been approved. Ask the user to approve it.`);
  }
  const about = { key, job_id: jobId(row.job_id), candidate_ids: [candidateId(row.person_id)] };
  await actInJob(tx, about, { kind: 'followed_up', letter: JSON.parse(row.letter), ...receipt });
  await dropApproval(tx, approval_id);
}
