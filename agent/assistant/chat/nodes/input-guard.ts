import { UserError } from '../../../../common/errors.ts';
import type { Guarded } from '../../guards/guards.ts';
import { partAd } from '../../pasted-ad.ts';
import type { Plan } from '../../planner/plan.ts';
import { isWritingTool, toolNamed } from '../../tools/tools.ts';
import { choiceIn, completed, questionOf } from '../choice.ts';
import { runCommand } from '../commands.ts';
import type { ChatParts, ChatState, ChatUpdate, OpenTurn, Pending } from '../state.ts';

const YES = /^\/?(?:y|yes|yep|yeah|approved?|confirm(?:ed)?|go ahead|do it)(?:,? (?:please|go ahead|do it))?[.!]*$/i;
const NO = /^\/?(?:n|no|nope|declined?|cancel|stop|don'?t|never ?mind)(?:,? thanks)?[.!]*$/i;
/** An ad shorter than this is a request in other words, and is judged as one. */
const SHORTEST_AD = 200;

/** An ad that is only to be checked may well hold the very words that a request may not. */
function checksWording({ calls }: Plan): boolean {
  return calls.length === 1 && calls[0]?.name === 'extract_job_requirements';
}

function draftOf({ text, events }: Guarded, rest: Partial<OpenTurn>): OpenTurn {
  return {
    message: text,
    guardEvents: events,
    answer: null,
    blocked: false,
    tools: [],
    notices: [],
    plan: { calls: [], reply: null },
    facts: [],
    byPlanner: true,
    hasModelFailed: false,
    approved: null,
    rounds: [],
    retries: 0,
    judgement: null,
    ...rest,
  };
}

/** The one place where a write is approved: by the user's own yes, straight after the question. */
async function settle(pending: Pending, message: Guarded, { context }: ChatParts): Promise<OpenTurn | null> {
  const tool = toolNamed(pending.tool);
  if (YES.test(message.text))
    return draftOf(message, { approved: pending, plan: { calls: [{ name: tool.name, args: {} }], reply: null } });
  if (!NO.test(message.text)) return null;
  if ('write' in tool) await tool.decline?.(pending.plan, { ...context, jobId: null });
  return draftOf(message, { answer: 'All right. I changed nothing.' });
}

async function read(state: ChatState, parts: ChatParts): Promise<ChatUpdate> {
  const { typed, context, planning, memory } = parts;
  const { guards, roster, jobs, vocabulary } = context;
  const { request: asked, ad } = partAd(typed);
  const concealed = guards.message(asked);
  const named = roster.hideNames(concealed.text);
  const request = (state.choice && completed(state.choice, named)) ?? named;
  const document = ad === null ? null : guards.document(ad);
  const message: Guarded = {
    text: document ? `${request}\n${roster.hideFullNames(document.text)}`.trim() : request,
    events: [...concealed.events, ...(document?.events ?? [])],
  };

  const settled = state.pending && (await settle(state.pending, message, parts));
  if (settled) return { draft: settled };

  const isTerm = (phrase: string): boolean => vocabulary.termFor(phrase) !== null;
  const lastWrite = state.turns.flatMap(({ tools }) => tools).findLast(isWritingTool);
  const situation = { focus: state.focus, jobs, hasAd: ad !== null, lastWrite, isTerm };
  const planOf = (words: string): Plan => planning(words, situation);
  const judged = ad !== null && ad.length < SHORTEST_AD && !checksWording(planOf(request)) ? typed : asked;
  // Both forms are checked, since hiding a surname such as Young could hide the very word that is refused.
  const refusal = guards.refusal(roster.hideFullNames(judged)) ?? guards.refusal(request);
  if (refusal) return { draft: draftOf(message, { answer: refusal.text, blocked: true, guardEvents: refusal.events }) };

  const choice = choiceIn(request);
  if (choice) return { choice, draft: draftOf(message, { answer: questionOf(choice, roster) }) };

  const command = await runCommand(request, parts, state);
  if (command && 'answer' in command) {
    return { maxRetries: command.maxRetries ?? state.maxRetries, draft: draftOf(message, { answer: command.answer }) };
  }

  const plan = planOf(command?.request ?? request);
  const facts = command ? [] : await memory.recall(guards.message(asked).text, context.usesMeaning);
  const recalled = facts.map((fact) => roster.hideNames(guards.document(fact).text));
  return { draft: draftOf(message, { plan, facts: recalled, byPlanner: command !== null || context.model === null }) };
}

/** Hides names, secrets and personal details, and answers at once whatever needs no tool: a refusal, a command, a question. */
export async function inputGuard(state: ChatState, parts: ChatParts): Promise<ChatUpdate> {
  const { openJobId } = parts;
  // The job on the screen takes over when it changes. Until then, a job that the conversation turned to stays.
  const jobId = openJobId && openJobId !== state.openJobId ? openJobId : state.focus.jobId;
  const focus = { ...state.focus, jobId };
  const update = await read({ ...state, focus }, parts).catch((error: unknown): ChatUpdate => {
    // A command that cannot be carried out, or a letter that was answered elsewhere meanwhile.
    if (!(error instanceof UserError)) throw error;
    const { guards, roster } = parts.context;
    const { text, events } = guards.message(parts.typed);
    return { draft: draftOf({ text: roster.hideNames(text), events }, { answer: error.message }) };
  });
  return { focus, openJobId, pending: null, choice: null, ...update };
}
