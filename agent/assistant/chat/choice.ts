/** A name that fits several people gets a question, and the answer completes the message that held it. */
import { NO_FOCUS } from '../focus.ts';
import { spaced } from '../phrases.ts';
import { peopleIn, withPeople } from '../planner/references.ts';
import type { Roster } from '../roster.ts';
import { andMore, lines } from '../tools/shapes.ts';
import type { Choice } from './state.ts';

/** As the roster writes it: "C-3|C-9". */
const AMBIGUOUS = /C-\d+(?:\|C-\d+)+/;
const OFFERED = 8;

export function choiceIn(message: string): Choice | null {
  const among = AMBIGUOUS.exec(message)?.[0].split('|');
  return among ? { message, among } : null;
}

export function questionOf({ among }: Choice, roster: Roster): string {
  const offered = among
    .slice(0, OFFERED)
    .map((id, at) => `${at + 1}. ${[id, roster.get(id)?.title].filter(Boolean).join(', ')}`);
  return lines('That name fits more than one person. Which do you mean?', ...offered, andMore(among.length, OFFERED));
}

/** The waiting message with the chosen person in it, or null when the reply is not a choice. */
export function completed({ message, among }: Choice, reply: string): string | null {
  const listed = among.map((id, at) => ({ number: at + 1, id }));
  const words = spaced(
    reply
      .replace(/^c-/i, 'C-')
      .replace(/^(?=\d+\.?$)/, '#')
      .replace(/^(?=\w+(?:st|nd|rd|th)$)/i, 'the '),
  );
  const text = withPeople(words, { ...NO_FOCUS, listed });
  const [chosen, ...others] = peopleIn(text);
  const isChoice = others.length === 0 && /^(?:i meant? )?C-\d+ (?:; )?(?:please )?$/i.test(text);
  return chosen && isChoice && among.includes(chosen) ? message.replaceAll(among.join('|'), chosen) : null;
}
