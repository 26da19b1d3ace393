/** A model can only put a letter before the gate. `write` runs after the user's own yes, and at no other time. */
import { z } from 'zod';
import { type Approval, LetterKind, Receipt } from '../../../servers/history/contract.ts';
import { describeApproval, describeReceipt } from '../../recruiting/pipeline/wording.ts';
import { applicationOf, Which } from './pipeline.ts';
import { type Proposal, writingTool } from './tool.ts';
import type { ToolContext } from './tool-context.ts';

const AwaitingApproval = z.object({ approvalId: z.string() });
type AwaitingApproval = z.infer<typeof AwaitingApproval>;

const GATE = {
  approval: 'always',
  plan: AwaitingApproval,
  output: Receipt,
  write: ({ approvalId }: AwaitingApproval, { agent }: ToolContext) => agent.approvals.approve(approvalId),
  decline: ({ approvalId }: AwaitingApproval, { agent }: ToolContext) => agent.approvals.decline(approvalId),
  tell: describeReceipt,
} as const;

export function proposalOf(approval: Approval): Proposal<AwaitingApproval> {
  const { id: approvalId, application_id, candidate_id, kind, asked_at } = approval;
  const letter = { application_id, candidate_id, kind, asked_at };
  return { summary: describeApproval(approval), plan: { approvalId }, approvalId, letter };
}

export const draftLetter = writingTool({
  ...GATE,
  name: 'draft_letter',
  description: 'Drafts a follow-up, an invitation or a rejection, and shows it to the user for approval.',
  input: z.object({ ...Which, kind: LetterKind.default('follow_up') }),
  async propose({ application, job_id, kind }, context) {
    const { letters } = context.agent;
    const { id } = await applicationOf(context, application, job_id);
    return proposalOf(await letters.propose(await letters.draft({ which: id, kind })));
  },
});

export const markFollowedUp = writingTool({
  ...GATE,
  name: 'mark_followed_up',
  description: 'Asks the user to approve noting that they followed up in some other way, such as by phone.',
  input: z.object(Which),
  async propose({ application, job_id }, context) {
    const { id } = await applicationOf(context, application, job_id);
    return proposalOf(await context.agent.letters.proposeMark({ which: id }));
  },
});
