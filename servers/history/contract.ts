/** All that a client knows of the history server. Each subject has a file in contract/. */
import { approvalsContract } from './contract/approvals.ts';
import { inboxContract } from './contract/inbox.ts';
import { jobsContract } from './contract/jobs.ts';
import { peopleContract } from './contract/people.ts';
import { pipelineContract } from './contract/pipeline.ts';
import { privacyContract } from './contract/privacy.ts';
import { reviewContract } from './contract/review.ts';
import { teamContract } from './contract/team.ts';

export * from './contract/approvals.ts';
export { ApplicationId, ERASURES_AT_ONCE, PAGE_SIZE } from './contract/basics.ts';
export * from './contract/events.ts';
export * from './contract/inbox.ts';
export * from './contract/jobs.ts';
export * from './contract/people.ts';
export * from './contract/pipeline.ts';
export * from './contract/privacy.ts';
export * from './contract/review.ts';
export * from './contract/stages.ts';
export * from './contract/team.ts';

export const historyContract = {
  ...peopleContract,
  ...jobsContract,
  ...reviewContract,
  ...pipelineContract,
  ...approvalsContract,
  ...inboxContract,
  ...privacyContract,
  ...teamContract,
};
