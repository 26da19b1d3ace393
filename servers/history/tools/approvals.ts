import type { Tool } from '../../kit/tool.ts';
import type { History } from '../database/history.ts';
import {
  dropApproval,
  grantApproval,
  markFollowedUp,
  readApprovals,
  requestApproval,
  returnApproval,
} from '../pipeline/approvals.ts';
import { transactionalTools } from './transactional.ts';

export function approvalTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('request_approval', async (tx, input) => ({ approval: await requestApproval(tx, input) })),
    tool('list_approvals', async (tx) => ({ approvals: await readApprovals(tx) })),
    tool('decline_approval', async (tx, { approval_id }) => {
      await dropApproval(tx, approval_id);
      return {};
    }),
    tool('grant_approval', async (tx, input) => ({ approval: await grantApproval(tx, input) })),
    tool('return_approval', async (tx, input) => {
      await returnApproval(tx, input);
      return {};
    }),
    tool('mark_followed_up', async (tx, input) => {
      await markFollowedUp(tx, input);
      return {};
    }),
  ];
}
