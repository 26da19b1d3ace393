import type { Answer } from '../../agent/assistant/assistant.ts';
import { plainTextOf } from '../../agent/assistant/shown.ts';

/** A line of `plainsift ask --json`, and the reply to `POST /chat`. */
export function turnJson(threadId: string, { turn, pending }: Answer): object {
  const people = turn.answer.flatMap(({ text, candidateId }) => (candidateId ? [[candidateId, text] as const] : []));
  return {
    thread_id: threadId,
    answer: plainTextOf(turn.answer),
    blocked: turn.blocked,
    tools: turn.tools,
    guard_events: turn.guardEvents,
    pending_approval: pending && { tool: pending.tool, summary: plainTextOf(pending.summary) },
    notices: turn.notices,
    people: [...new Map(people)].map(([id, name]) => ({ id, name: name === id ? null : name })),
  };
}
