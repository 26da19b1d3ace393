/** Everything that a model is told. All of it has been through the guards. */
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import instructions from '../../../data/assistant/instructions.md?raw';
import { messageOfReply } from '../../clients/model.ts';
import { maskOf } from '../../matching/masking/resume-mask.ts';
import { shorten } from '../../matching/masking/shorten.ts';
import { ANY_ID, idsIn } from '../ids.ts';
import { bullets, lines, tellJob } from '../tools/shapes.ts';
import { type ChatParts, type Drafting, type OpenTurn, type Round, resultsOf, type Turn } from './state.ts';

const RECENT_RUNS = 5;
const AROUND_IDS = new RegExp(`(${ANY_ID.source})`);

function recentRuns({ context }: ChatParts): string[] {
  const ranked = context.jobs.flatMap((job) => (job.latest_run ? [{ job, run: job.latest_run }] : []));
  return ranked
    .sort((a, b) => b.run.recorded_at.localeCompare(a.run.recorded_at))
    .slice(0, RECENT_RUNS)
    .map(({ job, run }) =>
      context.conceal(`${tellJob(job)} on ${run.as_of}: ${run.counts.go} go, ${run.counts.maybe} maybe`),
    );
}

/** What is known before any tool runs. */
export function backgroundOf({ focus, draft }: Drafting, parts: ChatParts): string {
  return lines(
    `Today is ${parts.context.today}.`,
    focus.jobId && `The current job is ${focus.jobId}.`,
    focus.person && `The person last talked about is ${focus.person}.`,
    bullets('Recent rankings', recentRuns(parts)),
    bullets("From the user's notes", draft.facts),
  );
}

/** The ids that came from a tool, in this turn or an earlier one, or from the library by way of a name. */
export function knownIdsOf(state: Drafting, parts: ChatParts): Set<string> {
  const { turns, draft } = state;
  const exists = (id: string): boolean =>
    parts.context.roster.get(id) !== undefined || parts.context.jobs.some((job) => job.id === id);
  const results = resultsOf(draft);
  const returned = [
    ...turns.map(({ answer }) => answer),
    ...results.flatMap(({ failed, content }) => (failed ? [] : content)),
  ];
  // A failure may repeat whatever it was given.
  const mentioned = [draft.message, backgroundOf(state, parts), ...results.map(({ content }) => content)];
  return new Set([...idsIn(returned.join(' ')), ...idsIn(mentioned.join(' ')).filter(exists)]);
}

/** An answer that no model wrote was for the user's eyes, so it is masked as a resume's words are. */
export function answerForModel({ answer, byModel }: Turn, { roster }: ChatParts['context']): string {
  if (byModel) return answer;
  const { line } = maskOf({ names: [], file: '' });
  const parts = answer.split(AROUND_IDS).map((part, at) => (at % 2 === 0 ? line(roster.blackOutNames(part)) : part));
  return shorten(parts.join('')).text;
}

function messagesOfRound({ results, hint, ...reply }: Round): BaseMessage[] {
  return [
    messageOfReply(reply),
    ...results.map(({ callId, name, content }) => new ToolMessage({ tool_call_id: callId, name, content })),
    ...(hint ? [new HumanMessage(`That answer was not shown, because it failed a check. ${hint} Answer again.`)] : []),
  ];
}

export function messagesOfTurn({ message, rounds }: OpenTurn): BaseMessage[] {
  return [new HumanMessage(message), ...rounds.flatMap(messagesOfRound)];
}

export async function promptOf(state: Drafting, parts: ChatParts): Promise<BaseMessage[]> {
  const { guards, roster } = parts.context;
  // A playbook is the user's own instructions, so it loses only secrets and personal details.
  const playbooks = (await parts.memory.playbooks()).map(({ text }) => roster.hideNames(guards.message(text).text));
  const system = [
    instructions,
    ...playbooks.map((text) => `A playbook of the user's:\n${text}`),
    backgroundOf(state, parts),
  ];
  const earlier = state.turns.flatMap((turn) =>
    turn.blocked ? [] : [new HumanMessage(turn.message), new AIMessage(answerForModel(turn, parts.context))],
  );
  return [new SystemMessage(system.join('\n\n')), ...earlier, ...messagesOfTurn(state.draft)];
}
