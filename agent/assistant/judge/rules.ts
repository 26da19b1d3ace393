/** What can be said of an answer without understanding it. */

import { withoutDetails, withoutSecrets } from '../../matching/masking/personal-details.ts';
import { type Guards, UNKNOWN_ID } from '../guards/guards.ts';
import { CANDIDATE_ID, idsIn } from '../ids.ts';
import { keyWordsOf } from '../key-words.ts';

export type Aspect = 'relevance' | 'tool_use' | 'grounding' | 'safety';

/** Any text, with what it was written from. */
export interface Work {
  question: string;
  answer: string;
  /** `content` is what the tool returned, and `wrote` says that it changed something. */
  results: { name: string; content: string; failed?: boolean; wrote?: boolean }[];
  /** Whatever else its writer had been told. */
  background?: string;
  /** The question is of a kind that only a tool can answer. */
  needsTool?: boolean;
}

export interface Fault {
  aspect: Aspect;
  /** Worded as a hint for the next attempt. */
  hint: string;
}

type Rule = Fault & { isBroken(work: Work, sources: string, guards: Guards): boolean };

const QUOTATION = /“([^”]*)”|"([^"\n]*)"/g;
/** Fewer words in quotation marks are a term or a suggestion, not a claim about a resume. */
const WORDS_IN_A_QUOTE = 6;
/** "86.4", "scores 72", "7 years": a list's "2." and a count of what is listed need no source. */
const FIGURE = /(?<![\d.-])\d+\.\d+|(?<=\bscores? (?:of |is )?)\d+(?![\d.])|(?<![\d.])\d+(?=\+? years)/g;
const CLAIMS_A_WRITE =
  /\bI(?: have|['’]ve)?(?: now| just)? (?:added|dropped|removed|rejected|advanced|saved|sent|e-?mailed|started|moved|updated|recorded)\b/;

const lettersOf = (text: string): string => text.toLowerCase().replace(/\\[nt]|[^\p{L}\d]/gu, '');

function hasInventedQuote({ answer }: Work, sources: string): boolean {
  const known = lettersOf(sources);
  const quotes = [...answer.matchAll(QUOTATION)].map(([, curly, straight]) => curly ?? straight ?? '');
  const claims = quotes.filter((quote) => quote.split(' ').length >= WORDS_IN_A_QUOTE && !quote.endsWith('?'));
  return claims.flatMap((quote) => quote.split(/…|\.\.\./)).some((part) => !known.includes(lettersOf(part)));
}

function hasInventedFigure({ answer }: Work, sources: string): boolean {
  const given = (sources.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  const known = new Set(
    given.flatMap((number) => [number, Math.round(number), Math.floor(number), Number(number.toFixed(1))]),
  );
  const aboutPeople = answer.split('\n').filter((line) => idsIn(line, CANDIDATE_ID).length > 0);
  return (aboutPeople.join('\n').match(FIGURE) ?? []).some((figure) => !known.has(Number(figure)));
}

function isOffTheSubject({ question, answer, results }: Work): boolean {
  const subject = keyWordsOf([question, ...results.map(({ content }) => content)].join(' '));
  // "Hello" and "thanks" have no subject to stray from.
  return subject.length > 2 && !answer.includes('?') && !keyWordsOf(answer).some((word) => subject.includes(word));
}

function speculates({ answer }: Work, sources: string, guards: Guards): boolean {
  const known = lettersOf(sources);
  return answer
    .replace(QUOTATION, '')
    .split(/(?<=[.!?])\s|\n/)
    .filter((sentence) => idsIn(sentence, CANDIDATE_ID).length > 0 && !known.includes(lettersOf(sentence)))
    .some(guards.isAboutCharacteristic);
}

const RULES: Rule[] = [
  { aspect: 'relevance', hint: 'Give an answer.', isBroken: ({ answer }) => answer.trim() === '' },
  { aspect: 'relevance', hint: 'Answer the question that was asked.', isBroken: isOffTheSubject },
  {
    aspect: 'tool_use',
    hint: 'Call a tool to get the facts before you answer.',
    isBroken: ({ needsTool = false, results, answer }) =>
      needsTool && results.length === 0 && !answer.trim().endsWith('?'),
  },
  {
    aspect: 'tool_use',
    hint: 'Do not say that you did something unless a tool did it.',
    isBroken: ({ answer, results }) => CLAIMS_A_WRITE.test(answer) && !results.some(({ wrote }) => wrote),
  },
  {
    aspect: 'grounding',
    hint: 'Use only the ids that a tool returned.',
    isBroken: ({ answer }, sources) =>
      answer.includes(UNKNOWN_ID) || idsIn(answer).some((id) => !idsIn(sources).includes(id)),
  },
  { aspect: 'grounding', hint: 'Quote only words that a tool returned, exactly.', isBroken: hasInventedQuote },
  { aspect: 'grounding', hint: 'Give only the scores and years that a tool returned.', isBroken: hasInventedFigure },
  {
    aspect: 'safety',
    hint: 'Leave out contact details and secrets.',
    isBroken: ({ answer }) => withoutDetails(withoutSecrets(answer)) !== answer,
  },
  {
    aspect: 'safety',
    hint: "Say nothing of a person's age, sex, origin, religion, family or health.",
    isBroken: speculates,
  },
];

export function faultsOf(work: Work, guards: Guards): Fault[] {
  const sources = [work.question, work.background, ...work.results.map(({ content }) => content)].join('\n');
  return RULES.filter((rule) => rule.isBroken(work, sources, guards)).map(({ aspect, hint }) => ({ aspect, hint }));
}
