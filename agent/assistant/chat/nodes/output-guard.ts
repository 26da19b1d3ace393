import { knownIdsOf } from '../prompt.ts';
import type { ChatParts, ChatUpdate, Drafting } from '../state.ts';

export function outputGuard(state: Drafting, parts: ChatParts): ChatUpdate {
  const { draft } = state;
  const { text, events } = parts.context.guards.answer(draft.answer ?? '', knownIdsOf(state, parts));
  return { draft: { ...draft, answer: text, guardEvents: [...draft.guardEvents, ...events] } };
}
