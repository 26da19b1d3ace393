import { UserError } from '../../../../common/errors.ts';
import { failureOf } from '../../../../servers/kit/contract.ts';
import type { ToolCall } from '../../../clients/model.ts';
import { ModelFailure } from '../../../clients/model-failure.ts';
import type { Call } from '../../planner/clause.ts';
import type { ToolContext } from '../../tools/tool-context.ts';
import { toolNamed } from '../../tools/tools.ts';
import {
  type ChatParts,
  type ChatUpdate,
  type Drafting,
  type OpenTurn,
  type Pending,
  resultsOf,
  type ToolResult,
} from '../state.ts';

type CallResult = { output: object; wrote: boolean } | { pending: Pending };

/** A model may ask for any number at once. */
const MOST_CALLS_A_ROUND = 8;

/** What the user's own words asked for, and has not been done yet. A retry therefore never repeats a write. */
function stillAskedFor(name: string, draft: OpenTurn, done: ToolResult[]): Call | undefined {
  const asked = draft.plan.calls.filter((call) => call.name === name && !call.isGuess);
  return asked[done.filter((result) => result.wrote && result.name === name).length];
}

async function run(
  { name, args }: ToolCall,
  draft: OpenTurn,
  done: ToolResult[],
  context: ToolContext,
): Promise<CallResult> {
  const tool = toolNamed(name);
  if ('read' in tool) return { output: await tool.read(args, context), wrote: false };
  if (draft.approved) return { output: await tool.write(draft.approved.plan, context), wrote: true };

  const asked = stillAskedFor(name, draft, done);
  if (!asked && done.some((result) => result.wrote && result.name === name)) {
    throw new UserError('INVALID_ARGUMENT', 'That was done already, and is not done twice.');
  }
  // What is written without a question is what the user said, whatever a model made of it.
  const proposal = await tool.propose(asked?.args ?? args, context);
  if (tool.approval === 'always' || !asked || proposal.isInferred) return { pending: { ...proposal, tool: name } };
  return { output: await tool.write(proposal.plan, context), wrote: true };
}

/** A reading tool that uses the model does without it when it fails. */
async function runOrDoWithout(
  call: ToolCall,
  draft: OpenTurn,
  done: ToolResult[],
  context: ToolContext,
  notices: string[],
): Promise<CallResult> {
  try {
    return await run(call, draft, done, context);
  } catch (error) {
    if (!(error instanceof ModelFailure) || 'write' in toolNamed(call.name)) throw error;
    notices.push(error.message);
    return run(call, draft, done, { ...context, model: null });
  }
}

/** Runs the last reply's calls in order. The first write that needs approval ends the turn. */
export async function tools({ draft, focus }: Drafting, parts: ChatParts): Promise<ChatUpdate> {
  const round = draft.rounds.at(-1);
  if (!round) return {};
  const context = { ...parts.context, jobId: focus.jobId, model: draft.hasModelFailed ? null : parts.context.model };
  const { calls } = round;
  const [results, notices, names]: [ToolResult[], string[], string[]] = [[], [...draft.notices], [...draft.tools]];
  let pending: Pending | null = null;

  for (const call of calls) {
    const started = performance.now();
    const record = (content: object, how: Pick<ToolResult, 'failed' | 'wrote'>): void => {
      const ms = Math.round(performance.now() - started);
      results.push({ callId: call.id, name: call.name, content: JSON.stringify(content), ms, ...how });
    };
    try {
      // It still gets a result, because providers refuse a call that has none.
      if (results.length >= MOST_CALLS_A_ROUND) throw new UserError('INVALID_ARGUMENT', 'Call fewer tools at once.');
      // A name that the model made up fails here, before it is shown or logged.
      names.push(toolNamed(call.name).name);
      parts.report({ type: 'tool', name: call.name });
      const outcome = await runOrDoWithout(call, draft, [...resultsOf(draft), ...results], context, notices);
      if ('pending' in outcome) {
        pending = outcome.pending;
        break;
      }
      record(outcome.output, { failed: false, wrote: outcome.wrote });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      record(failureOf(error), { failed: true, wrote: false });
    }
  }
  const rounds = draft.rounds.with(-1, { ...round, calls: calls.slice(0, results.length), results });
  return { pending, draft: { ...draft, rounds, notices, tools: names } };
}
