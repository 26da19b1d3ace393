/** Puts names back in place of ids, for the user's eyes. */
import type { Pending, Turn } from './chat/state.ts';

/** Plain text, or a person to link to. */
export interface Segment {
  text: string;
  candidateId?: string;
}

export interface ShownTurn extends Omit<Turn, 'message' | 'answer'> {
  message: Segment[];
  answer: Segment[];
}

export interface ShownPending {
  tool: string;
  summary: Segment[];
  approvalId?: string;
}

export type NameOf = (candidateId: string) => string | null | undefined;

/** One person, or the several whom a name fitted. */
const PERSON = /(\bC-\d+(?:\|C-\d+)*\b)/;

/** The name that the user typed: the words that all of these people's names share. */
function sharedName(ids: string[], nameOf: NameOf): string {
  const [first = [], ...others] = ids.map((id) => nameOf(id)?.split(/[ -]/) ?? []);
  return first.filter((word) => others.every((name) => name.includes(word))).join(' ') || ids.join(' or ');
}

export function segmentsOf(text: string, nameOf: NameOf): Segment[] {
  const segments = text.split(PERSON).map((part, at): Segment => {
    if (at % 2 === 0 || nameOf(part.split('|')[0] ?? '') === undefined) return { text: part.replaceAll('\u2011', '-') };
    return part.includes('|')
      ? { text: sharedName(part.split('|'), nameOf) }
      : { text: nameOf(part) ?? part, candidateId: part };
  });
  return segments.filter((segment) => segment.text !== '');
}

export function showTurn(turn: Turn, nameOf: NameOf): ShownTurn {
  return { ...turn, message: segmentsOf(turn.message, nameOf), answer: segmentsOf(turn.answer, nameOf) };
}

export function showPending(pending: Pending | null | undefined, nameOf: NameOf): ShownPending | null {
  if (!pending) return null;
  return { tool: pending.tool, summary: segmentsOf(pending.summary, nameOf), approvalId: pending.approvalId };
}

/** Where there are no links, a name has its id beside it the first time. */
export function plainTextOf(segments: Segment[]): string {
  const isFirst = (id: string, at: number): boolean =>
    segments.findIndex(({ candidateId }) => candidateId === id) === at;
  return segments
    .map(({ text, candidateId: id }, at) => (id && id !== text && isFirst(id, at) ? `${text} (${id})` : text))
    .join('');
}
