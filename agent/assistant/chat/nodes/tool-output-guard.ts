import { Planner } from '../../planner/planner.ts';
import { messagesOfTurn } from '../prompt.ts';
import { type ChatParts, type ChatUpdate, type Drafting, type OpenTurn, resultsOf } from '../state.ts';

const ASK = 'This needs your approval, and nothing has changed yet. Say "yes" to go ahead, or "no".';

/** The question is ours and not a model's, and so is the account of whatever was done before it. */
async function askForApproval(draft: OpenTurn): Promise<string> {
  if (!resultsOf(draft).some(({ wrote }) => wrote)) return ASK;
  const { text } = await new Planner({ calls: [], reply: null }, []).invoke(messagesOfTurn(draft));
  return `${text}\n\nThe next step needs your approval. Say "yes" to go ahead, or "no".`;
}

/** Cleans the latest results before the model, or the planner, reads them. */
export async function toolOutputGuard({ draft, pending }: Drafting, { context }: ChatParts): Promise<ChatUpdate> {
  const round = draft.rounds.at(-1);
  if (!round) return {};
  const guardEvents = [...draft.guardEvents];
  const results = round.results.map((result) => {
    const { text, events } = context.guards.toolResult(result.content, context.roster);
    guardEvents.push(...events);
    return { ...result, content: text };
  });
  const guarded = { ...draft, guardEvents, rounds: draft.rounds.with(-1, { ...round, results }) };
  return { draft: pending ? { ...guarded, answer: await askForApproval(guarded), byPlanner: true } : guarded };
}
