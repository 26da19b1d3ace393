/** A letter that a chat put before the gate can be edited or answered there, in this window or in another. */
import { describeReceipt, LETTER_WORDS } from '../../recruiting/pipeline/wording.ts';
import type { Features } from '../features.ts';
import { proposalOf } from '../tools/letters.ts';
import type { ChatUpdate, Pending } from './state.ts';

type Letter = NonNullable<Pending['letter']>;

/** The question is the answer's last paragraph. */
const QUESTION = /[^\n]*$/;

async function outcomeOf(
  { people }: Features,
  { application_id, candidate_id, kind, asked_at }: Letter,
): Promise<string> {
  const { events } = await people.get(candidate_id);
  const detail = events
    .filter(({ at, job_id }) => at >= asked_at && application_id.startsWith(`${job_id}/`))
    .map((event) => event.detail)
    .findLast((each) => each.kind === 'followed_up' && each.letter.kind === kind);
  const outcome = detail?.kind === 'followed_up' ? describeReceipt(detail) : 'Declined, or dismissed at the approval.';
  return `${LETTER_WORDS[kind]} to ${candidate_id}. ${outcome}`;
}

/** The chat with what became of its letter; null while the letter waits unchanged, or is on its way. */
export async function withLetterOutcome(state: ChatUpdate, agent: Features): Promise<ChatUpdate | null> {
  const { pending, turns = [] } = state;
  const [letter, last] = [pending?.letter, turns.at(-1)];
  if (!pending?.approvalId || !letter || !last) return null;
  const held = (await agent.letters.held()).filter(
    ({ application_id, kind, asked_at }) =>
      application_id === letter.application_id && kind === letter.kind && asked_at >= letter.asked_at,
  );
  if (held.some(({ id }) => id === pending.approvalId)) return null;
  const edited = held.at(-1);
  if (edited) return { ...state, pending: { ...proposalOf(edited), tool: pending.tool } };
  const outcome = await outcomeOf(agent, letter);
  return {
    ...state,
    pending: null,
    turns: turns.with(-1, { ...last, answer: last.answer.replace(QUESTION, () => outcome) }),
  };
}
