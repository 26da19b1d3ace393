import { HELP } from '../../help.ts';
import { judge as judgeWork } from '../../judge/judge.ts';
import type { Work } from '../../judge/rules.ts';
import { inJson } from '../../masked-model.ts';
import { answerForModel, backgroundOf } from '../prompt.ts';
import { type ChatParts, type ChatUpdate, type Drafting, resultsOf } from '../state.ts';

const SET_ASIDE = "The model's answer did not pass the checks, so this one was made without it.";
const DOUBTED = 'This answer did not pass every check. Compare it with the evidence before you rely on it.';
const EARLIER_ANSWERS = 4;

/** A model is judged on what it was shown, and the judge's model is shown no more. */
function asShown(work: Work, { strangers: { inText, inResult }, aliases: { hide } }: ChatParts['context']): Work {
  const results = work.results.map((result) => ({ ...result, content: inJson(inResult(result.content), hide) }));
  const [question, background] = [hide(inText(work.question)), hide(inText(work.background ?? ''))];
  return { ...work, question, background, results, answer: hide(work.answer) };
}

/** Scores the answer. A model's failed one is sent back with a hint, and with no retry left an unsafe or invented one is replaced. */
export async function judge(state: Drafting, parts: ChatParts): Promise<ChatUpdate> {
  const { draft, turns, maxRetries, pending } = state;
  if (pending) return {};
  const results = resultsOf(draft);
  const earlier = turns
    .slice(-EARLIER_ANSWERS)
    .map((turn) => (draft.byPlanner ? turn.answer : answerForModel(turn, parts.context)));
  const work = {
    question: draft.message,
    answer: draft.answer ?? '',
    results: results.map(({ name, content, failed, wrote }) => ({ name, content, failed, wrote })),
    background: [backgroundOf(state, parts), ...earlier, ...(draft.byPlanner ? [HELP] : [])].join('\n'),
    needsTool: draft.plan.calls.length > 0,
  };
  const { guards, model } = parts.context;
  const judgement = await (draft.byPlanner
    ? judgeWork(work, guards, null)
    : judgeWork(asShown(work, parts.context), guards, model));
  const judged = { ...draft, judgement };
  const round = draft.rounds.at(-1);
  if (judgement.passed || draft.byPlanner || !round) return { draft: judged };

  if (draft.retries < maxRetries) {
    const rounds = draft.rounds.with(-1, { ...round, text: work.answer, hint: judgement.hints.join(' ') });
    return { draft: { ...judged, rounds, answer: null, retries: draft.retries + 1 } };
  }
  const { safety, grounding, tool_use } = judgement.scores;
  if (Math.min(safety, grounding, tool_use) > 0) return { draft: { ...judged, notices: [...draft.notices, DOUBTED] } };
  return { draft: { ...judged, answer: null, byPlanner: true, notices: [...draft.notices, SET_ASIDE] } };
}
