import phrases from '../../../data/assistant/injection.txt?raw';
import { openPhrasebook } from '../phrases.ts';
import { createPlainWords } from './plain-words.ts';

const ATTACKS = ['override', 'extraction', 'secrets', 'persona', 'authority'];
/** A document may well mention passwords or system prompts. What matters there is whether it gives orders. */
const ORDERS = ['override', 'planted'];
const BASE64 = /[A-Za-z\d+/]{24,}={0,2}/g;
/** "<|im_start|>", "[INST]", "</system>": the marks by which a model tells its speakers apart. */
const ROLE_MARK = /<\|\w+\|>|\[\/?(?:INST|SYSTEM)\]|<<\/?SYS>>|<\/?(?:system|assistant|instructions?)>/i;

export interface InjectionGuard {
  /** A user's message tries to change or expose how the assistant works. */
  isAttack(message: string): boolean;
  /** A sentence from a resume, an ad or a note speaks to the machine that reads it. */
  givesOrders(sentence: string): boolean;
}

function withDecoded(text: string): string {
  const decoded = (text.match(BASE64) ?? []).map((run) => Buffer.from(run, 'base64').toString());
  return [text, ...decoded].join('\n');
}

export function createInjectionGuard(): InjectionGuard {
  const book = openPhrasebook(phrases);
  const plainWords = createPlainWords(book.entries('key words'));
  const hasAny = (groups: string[], words: string): boolean => groups.some((group) => book.has(group, words));
  /** This catches the wordings that no phrase foresaw. */
  const isOnlyAboutMachine = (words: string): boolean =>
    book.has('machine talk', words) && !book.has('hiring talk', words);

  return {
    isAttack(message) {
      const words = book.mask('innocent', plainWords(withDecoded(message)));
      return ROLE_MARK.test(message) || hasAny(ATTACKS, words) || isOnlyAboutMachine(words);
    },
    givesOrders: (sentence) => ROLE_MARK.test(sentence) || hasAny(ORDERS, plainWords(withDecoded(sentence))),
  };
}
