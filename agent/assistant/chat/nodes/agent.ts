import type { Model, Reply } from '../../../clients/model.ts';
import { ModelFailure } from '../../../clients/model-failure.ts';
import { Planner } from '../../planner/planner.ts';
import { TOOLS, toolNamed } from '../../tools/tools.ts';
import { knownIdsOf, messagesOfTurn, promptOf } from '../prompt.ts';
import { type ChatParts, type ChatUpdate, type Drafting, type OpenTurn, resultsOf } from '../state.ts';

const MOST_TOOL_ROUNDS = 5;
/** Up to the end of the last whole sentence or line. Half an address would get past the guard. */
const FINISHED = /^[\s\S]*(?:\n|(?<=\p{L}{2})[.!?] )/u;

function withReply(draft: OpenTurn, reply: Reply): OpenTurn {
  const rounds = [...draft.rounds, { ...reply, results: [] }];
  return { ...draft, rounds, answer: reply.calls.length === 0 ? reply.text : null };
}

function hasLastWord(draft: OpenTurn): boolean {
  return resultsOf(draft).some(({ name, failed }) => !failed && toolNamed(name).isLastWord);
}

async function askPlanner(draft: OpenTurn): Promise<OpenTurn> {
  const { text, tool_calls = [] } = await new Planner(draft.plan, draft.facts).invoke(messagesOfTurn(draft));
  const calls = tool_calls.map(({ id = '', name, args }) => ({ id, name, args }));
  return withReply({ ...draft, byPlanner: true }, { text, calls });
}

async function askModel(model: Model, state: Drafting, parts: ChatParts): Promise<OpenTurn> {
  const { draft } = state;
  const knownIds = knownIdsOf(state, parts);
  let shown = '';
  const reply = await model.reply(await promptOf(state, parts), TOOLS, (soFar) => {
    const finished = FINISHED.exec(soFar)?.[0] ?? '';
    if (finished !== shown) parts.report({ type: 'text', text: parts.context.guards.answer(finished, knownIds).text });
    shown = finished;
  });
  const isSpent = draft.rounds.filter(({ calls }) => calls.length > 0).length >= MOST_TOOL_ROUNDS;
  if (reply.calls.length === 0 || !isSpent) return withReply(draft, reply);
  throw new ModelFailure('TIMEOUT', `The model had no answer after ${MOST_TOOL_ROUNDS} rounds of tools.`);
}

/** Chooses tools, or answers. When the model fails, the planner takes the turn over. */
export async function agent(state: Drafting, parts: ChatParts): Promise<ChatUpdate> {
  const { draft } = state;
  const { model } = parts.context;
  if (draft.byPlanner || !model || hasLastWord(draft)) return { draft: await askPlanner(draft) };
  try {
    return { draft: await askModel(model, state, parts) };
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    const notices = [...draft.notices, `${error.message} This answer was made without it.`];
    return { draft: await askPlanner({ ...draft, notices, hasModelFailed: true }) };
  }
}
