import { resolve } from 'node:path';
import type { ServerDefinition } from '../kit/serve.ts';
import { History, type HistoryPlace } from './database/history.ts';
import { holderOf, isTeam } from './members/members.ts';
import { historyPrompts } from './prompts.ts';
import { historyResources } from './resources.ts';
import { readRevisions } from './store/revisions.ts';
import { approvalTools } from './tools/approvals.ts';
import { inboxTools } from './tools/inbox.ts';
import { jobTools } from './tools/jobs.ts';
import { peopleTools } from './tools/people.ts';
import { pipelineTools } from './tools/pipeline.ts';
import { privacyTools } from './tools/privacy.ts';
import { reviewTools } from './tools/review.ts';
import { teamTools } from './tools/team.ts';

interface HistoryServerOptions extends HistoryPlace {
  /** Also serve the tools that are only for our own host. */
  host: boolean;
  now?: () => Date;
}

export async function createHistoryServer({ host, now, ...place }: HistoryServerOptions): Promise<ServerDefinition> {
  const history = new History({ ...place, workspace: resolve(place.workspace) }, now);
  // A server that exited here would show the user a closed connection. Each call gives the reason instead.
  await history.open().catch(() => null);
  const tools = [
    peopleTools,
    jobTools,
    reviewTools,
    pipelineTools,
    approvalTools,
    inboxTools,
    privacyTools,
    teamTools,
  ].flatMap((toolsOf) => toolsOf(history));
  return {
    name: 'plainsift-history',
    instructions:
      'The jobs, rankings, decisions and pipeline of one Plainsift workspace. Look people up by name or by id.',
    tools: tools.filter(({ contract }) => host || !contract.hostOnly),
    resources: historyResources(history),
    prompts: historyPrompts(history),
    checkHealth: () => history.transact('read only', readRevisions),
    members: {
      holderOf: (token) => history.transact('read only', (tx) => holderOf(tx, token)),
      areRequired: async () => host && history.transact('read only', isTeam),
    },
    close: () => history.close(),
  };
}
