import { focusAfter } from '../../focus.ts';
import type { GuardEvent } from '../../guards/guards.ts';
import { type ChatParts, type ChatUpdate, type Drafting, resultsOf, type Turn } from '../state.ts';

/** About 8,000 tokens, which leaves a small local model room for the tools and their results. */
const LONGEST_THREAD = { turns: 60, characters: 32_000 };
const TRIMMED = 'This chat has grown long, so its earliest messages were dropped.';

function isWithin(turns: Turn[], share: number): boolean {
  const characters = turns.reduce((sum, { message, answer }) => sum + message.length + answer.length, 0);
  return turns.length <= LONGEST_THREAD.turns * share && characters <= LONGEST_THREAD.characters * share;
}

/** A thread is cut to half its limit, so that the notice does not come with every answer. */
function added(earlier: Turn[], turn: Turn): Turn[] {
  if (earlier.length === 0 || isWithin([...earlier, turn], 1)) return [...earlier, turn];
  const first = earlier.findIndex((_, at) => isWithin([...earlier.slice(at), turn], 0.5));
  return [...(first < 0 ? [] : earlier.slice(first)), { ...turn, notices: [...turn.notices, TRIMMED] }];
}

function distinct(events: GuardEvent[]): GuardEvent[] {
  return [...new Map(events.map((event) => [`${event.guard} ${event.kind}`, event])).values()];
}

/** Adds the turn to the thread and to the run log. What the tools returned is not kept. */
export async function record({ draft, turns, focus }: Drafting, parts: ChatParts): Promise<ChatUpdate> {
  const { message, blocked, tools, notices, judgement } = draft;
  const [at, answer, guardEvents] = [parts.began.toISOString(), draft.answer ?? '', distinct(draft.guardEvents)];
  const { model } = parts.context;
  const timed = resultsOf(draft).filter(({ name }) => tools.includes(name));
  await parts.runLog.add({
    at,
    answered_by: model && !draft.byPlanner ? model.name : 'planner',
    blocked,
    tools: tools.map((name, order) => ({ name, ms: timed[order]?.ms ?? 0, failed: timed[order]?.failed ?? false })),
    guard_events: guardEvents,
    ms: parts.now().getTime() - parts.began.getTime(),
    tokens: model?.tokens ?? { input: 0, output: 0 },
    retries: draft.retries,
    judgement: judgement && { ...judgement.scores, passed: judgement.passed },
  });
  const turn = {
    at,
    message,
    answer,
    byModel: model !== null && !draft.byPlanner,
    blocked,
    tools,
    guardEvents,
    notices,
  };
  return { turns: added(turns, turn), focus: focusAfter(focus, answer), draft: null };
}
