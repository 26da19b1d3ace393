/** The gate. Only our own host is served these, and it calls `grant_approval` only on a person's word. */
import { z } from 'zod';
import type { ServerContract } from '../../kit/contract.ts';
import { ApplicationId, CandidateId, Done, Key, Timestamp } from './basics.ts';
import { Letter, Receipt } from './events.ts';

const ApprovalId = z.string().regex(/^M-\d+$/, 'An approval id looks like M-1');

const Delivery = z
  .enum(['file', 'smtp', 'by_hand'])
  .describe('Save it as an .eml file; send it; or only note that the user has followed up');

/** It cannot be edited, so what is approved is what was shown. */
export const Approval = Letter.extend({
  id: ApprovalId,
  application_id: ApplicationId,
  candidate_id: CandidateId,
  from: z.string().nullable(),
  delivery: Delivery,
  asked_at: Timestamp,
  state: z.enum(['waiting', 'granted']).describe('One that stays granted was cut off, and may have been sent'),
  problem: z.string().nullable().describe('Why the last try failed'),
});
export type Approval = z.infer<typeof Approval>;

export const approvalsContract = {
  request_approval: {
    description: 'Holds a letter until a person approves or declines it. The same letter is held once.',
    effect: 'adds',
    hostOnly: true,
    input: Letter.extend({ application_id: ApplicationId, from: Approval.shape.from, delivery: Delivery }),
    output: z.object({ approval: Approval }),
  },
  list_approvals: {
    description: 'The letters that are held, oldest first.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ approvals: z.array(Approval) }),
  },
  decline_approval: {
    description: 'Drops a held letter, and leaves no trace of it.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ approval_id: ApprovalId }),
    output: Done,
  },
  grant_approval: {
    description: 'Lets one caller deliver a letter. Any later caller is refused.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, approval_id: ApprovalId }),
    output: z.object({ approval: Approval }),
  },
  return_approval: {
    description: 'Makes a granted letter wait again, once it is certain that it did not go out.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ key: Key.describe('The key of the grant'), approval_id: ApprovalId, problem: z.string() }),
    output: Done,
  },
  mark_followed_up: {
    description: "Moves a granted letter into its application's history, which makes the application fresh again.",
    effect: 'adds',
    hostOnly: true,
    input: Receipt.extend({ key: Key.describe('The key of the grant'), approval_id: ApprovalId }),
    output: Done,
  },
} satisfies ServerContract;
