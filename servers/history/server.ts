import { resolve } from 'node:path';
import type { ServerDefinition } from '../kit/serve.ts';
import { History, type HistoryPlace } from './database/history.ts';
import { historyPrompts } from './prompts.ts';
import { historyResources } from './resources.ts';
import { approvalTools } from './tools/approvals.ts';
import { inboxTools } from './tools/inbox.ts';
import { jobTools } from './tools/jobs.ts';
import { peopleTools } from './tools/people.ts';
import { pipelineTools } from './tools/pipeline.ts';
import { privacyTools } from './tools/privacy.ts';
import { reviewTools } from './tools/review.ts';

interface HistoryServerOptions extends HistoryPlace {
  /** Also serve the tools that are only for our own host. */
  host: boolean;
  now?: () => Date;
}

export interface HistoryServer extends ServerDefinition {
  /** The same server, with every write in this member's name. */
  as(member: string): ServerDefinition;
}

function definitionOf(history: History, host: boolean): ServerDefinition {
  const tools = [peopleTools, jobTools, reviewTools, pipelineTools, approvalTools, inboxTools, privacyTools].flatMap(
    (toolsOf) => toolsOf(history),
  );
  return {
    name: 'plainsift-history',
    instructions:
      'The jobs, rankings, decisions and pipeline of one Plainsift workspace. Look people up by name or by id.',
    tools: tools.filter(({ contract }) => host || !contract.hostOnly),
    resources: historyResources(history),
    prompts: historyPrompts(history),
    close: () => history.close(),
  };
}

export async function createHistoryServer({ host, now, ...place }: HistoryServerOptions): Promise<HistoryServer> {
  const history = new History({ ...place, workspace: resolve(place.workspace) }, now);
  // A server that exited here would show the user a closed connection. Each call gives the reason instead.
  await history.open().catch(() => null);
  return { ...definitionOf(history, host), as: (member) => definitionOf(history.as(member), host) };
}
