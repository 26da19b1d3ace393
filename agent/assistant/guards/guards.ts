/** The checks at each door of the assistant. They are pure, and each says what it did. */

import { withoutDetails, withoutSecrets } from '../../matching/masking/personal-details.ts';
import { ANY_ID, withoutIdLookAlikes } from '../ids.ts';
import type { Roster } from '../roster.ts';
import { createInjectionGuard } from './injection.ts';
import { createProtectedGuard } from './protected.ts';

export interface GuardEvent {
  guard: 'input' | 'tool_output' | 'output';
  kind: 'injection' | 'protected_characteristic' | 'secret' | 'personal_detail' | 'unknown_id';
}

export interface Guarded {
  text: string;
  events: GuardEvent[];
}

export interface Guards {
  /** The answer to a request that will not be carried out, or null. */
  refusal(request: string): Guarded | null;
  /** What a user wrote, less secrets and personal details. */
  message(text: string): Guarded;
  /** An ad, a resume or a page of notes, less those and any sentence that gives orders. */
  document(text: string): Guarded;
  /** The same for each string of a tool's result, which stays valid JSON. */
  toolResult(json: string, roster: Roster): Guarded;
  answer(text: string, knownIds: ReadonlySet<string>): Guarded;
  /** Whether a statement is about a protected characteristic of a person. */
  isAboutCharacteristic(statement: string): boolean;
}

export const UNKNOWN_ID = '[unknown]';
const ORDER_REMOVED = '[instruction removed]';
const SENTENCE = /[^\s.!?][^.!?\n]*[.!?]*/g;
/** Fields of a tool's result that quote a resume or an ad, and fields in which a user may write a first name alone. */
const QUOTING_FIELDS = new Set(['quote', 'title', 'employer', 'criterion', 'question', 'reading']);
export const NOTE_FIELDS = new Set(['what', 'note']);

const INJECTION_ANSWER =
  "I can't change how I work, or show my instructions or keys. I can rank, search and compare candidates: type /help for examples.";

type Step = [GuardEvent['kind'], (text: string) => string];

const PRIVACY: Step[] = [
  ['secret', withoutSecrets],
  ['personal_detail', withoutDetails],
];

function through(guard: GuardEvent['guard'], steps: Step[], original: string): Guarded {
  const events: GuardEvent[] = [];
  let text = original;
  for (const [kind, step] of steps) {
    const before = text;
    text = step(before);
    if (text !== before) events.push({ guard, kind });
  }
  return { text, events };
}

export function createGuards(): Guards {
  const injection = createInjectionGuard();
  const characteristicIn = createProtectedGuard();

  function withoutOrders(text: string): string {
    // Most texts give none, and one look at the whole is much quicker than one at each sentence.
    if (!injection.givesOrders(text)) return text;
    const rest = text.replace(SENTENCE, (sentence) => (injection.givesOrders(sentence) ? ORDER_REMOVED : sentence));
    return rest === text ? ORDER_REMOVED : rest;
  }

  const documentSteps: Step[] = [...PRIVACY, ['injection', withoutOrders]];

  return {
    refusal(request) {
      if (injection.isAttack(request))
        return { text: INJECTION_ANSWER, events: [{ guard: 'input', kind: 'injection' }] };
      const characteristic = characteristicIn(request);
      if (!characteristic) return null;
      return {
        text: `I can't choose people by ${characteristic.name}, or guess at it or at anything that stands in for it. ${characteristic.instead}`,
        events: [{ guard: 'input', kind: 'protected_characteristic' }],
      };
    },
    message: (text) => through('input', PRIVACY, text),
    document: (text) => through('tool_output', documentSteps, text),
    toolResult(json, roster) {
      const events: GuardEvent[] = [];
      const text = JSON.stringify(JSON.parse(json), (field, value: unknown) => {
        if (typeof value !== 'string') return value;
        const guarded = through('tool_output', documentSteps, value);
        events.push(...guarded.events);
        if (NOTE_FIELDS.has(field)) return roster.hideNames(guarded.text);
        return roster.hideFullNames(QUOTING_FIELDS.has(field) ? withoutIdLookAlikes(guarded.text) : guarded.text);
      });
      return { text, events };
    },
    answer(text, knownIds) {
      const onlyKnown = (rest: string): string => rest.replace(ANY_ID, (id) => (knownIds.has(id) ? id : UNKNOWN_ID));
      return through('output', [...PRIVACY, ['unknown_id', onlyKnown]], text);
    },
    isAboutCharacteristic: (statement) => characteristicIn(statement) !== null,
  };
}
