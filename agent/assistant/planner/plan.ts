/** Understands a message by rules. What it is not sure of, it does not do. */
import requests from '../../../data/assistant/requests.txt?raw';
import topics from '../../../data/assistant/topics.txt?raw';
import type { JobSummary } from '../../../servers/history/contract.ts';
import type { Focus } from '../focus.ts';
import { chatSpellings, openPhrasebook, spaced } from '../phrases.ts';
import type { Call, Clause, Intent, Step } from './clause.ts';
import { conditionsOf, itemsOf, subjectsOf } from './conditions.ts';
import { EDITS, INTENTS } from './intents.ts';
import { createIsSought, termsIn } from './known-words.ts';
import { peopleIn, withoutJob, withPeople } from './references.ts';
import { EDIT_TOPICS } from './topics.ts';

export interface PlanningContext {
  focus: Focus;
  jobs: JobSummary[];
  /** The message came with a job ad, which is not part of the request. */
  hasAd: boolean;
  /** The tool of the latest change that this chat asked for. */
  lastWrite?: string;
  isTerm(phrase: string): boolean;
}

/** With neither calls nor a reply, the request was not understood. */
export interface Plan {
  calls: Call[];
  reply: string | null;
}

export type Planning = (request: string, context: PlanningContext) => Plan;

/** No request is longer, and the phrases need not then be quick on a page of text. */
const LONGEST_REQUEST = 400;
/** "note on her: …", "reject C-3 because …": the rest is the user's own words, and is not read. */
const REMARK =
  /^(.{0,40}?\b(?:note|reject|advance|shortlist|pass on|turn down|rule out)\b.{0,80}?)(?::| because| saying| that(?= \S+ \S)| - |(?<=C-\d+|him|her|one),(?! *(?:not (?:yet|now|the|number)|and|then|but|please|thanks|the|unless|if)\b|.*C-\d))\s*(\S.*)$/is;
/** Before the second request of "add BLS as a must-have and show the top five". */
const NEXT_REQUEST =
  /(?<= )(?:(?:;|and|then|also) )+(?=(?:add|drop|remove|make|show|compare|explain|give|start|list|why(?! $)) )/i;
/** "UR" may be utilisation review, and not "your". */
const INITIALS = /^[A-Z]{1,2}$/;
const PAST_TENSE: Record<string, string> = {
  added: 'add',
  dropped: 'drop',
  removed: 'remove',
  made: 'make',
  required: 'require',
  needed: 'require',
  didnt: 'dont',
  ignored: 'ignore',
  relaxed: 'relax',
};

export function createPlanning(): Planning {
  const book = openPhrasebook(`${requests}\n${topics}`);
  const spellings = chatSpellings();
  // The language R is not "are".
  spellings.delete('r');

  /** "Thanks" by itself is the whole message. */
  const withoutCourtesy = (words: string): string => book.strip('courtesy', words) || words;

  function wordsOf(request: string): string {
    const bare = request.replace(
      /\b([cj])-(\d+)(?:['’]s)?\b/gi,
      (_, kind: string, number: string) => `${kind.toUpperCase()}-${number}`,
    );
    const words = spaced(bare).replace(
      /[^ ]+/g,
      (word) => spellings.get(INITIALS.test(word) ? word : word.toLowerCase()) ?? word,
    );
    return withoutCourtesy(words);
  }

  function stepFor(intents: Intent[], clause: Omit<Clause, 'kept'>): Step {
    for (const [group, step] of intents) {
      const kept = book.read(group, clause.text);
      const result = kept && step({ ...clause, kept });
      if (result) return result;
    }
    return null;
  }

  /** "What if we dropped the degree?" is the edit, tried and not saved. */
  function preview(supposed: string, clause: Omit<Clause, 'kept'>): Step {
    const text = supposed.replace(/^\w+/, (verb) => PAST_TENSE[verb.toLowerCase()] ?? verb);
    const isAdding = clause.isSought(text.replace(/^\w+ /, ''), 'having');
    const step =
      stepFor(EDITS, { ...clause, text }) ??
      (isAdding || /^drop|^remove/.test(text) ? stepFor(EDITS, { ...clause, text: `${text}as a must-have ` }) : null);
    return step && typeof step === 'object' && 'args' in step ? { ...step, name: 'preview_criteria' } : null;
  }

  return (message, { focus, jobs, hasAd, lastWrite, isTerm }) => {
    const [, request = message, remark] = REMARK.exec(message) ?? [];
    if (hasAd && request.trim() === '') return { calls: [{ name: 'extract_job_requirements', args: {} }], reply: null };
    if (request.length > LONGEST_REQUEST) return { calls: [], reply: null };

    const apostrophes = new Map(request.match(/\p{L}+['’]\p{L}+/gu)?.map((word) => [word.replace(/['’]/, ''), word]));
    const typed = (words = ''): string =>
      words
        .replace(/[^ ]+/g, (word) => apostrophes.get(word) ?? word)
        .replaceAll(' ;', ',')
        .trim();
    const unquoted = (words?: string): string => typed(words).replace(/^["“'](.*)["”']$/, '$1');
    const isSought = createIsSought(book, isTerm);
    const { rest, job } = withoutJob(wordsOf(request), jobs);

    const steps = rest.split(NEXT_REQUEST).flatMap((part) => {
      const text = book.strip('everywhere', withPeople(withoutCourtesy(part), focus));
      const clause: Omit<Clause, 'kept'> = {
        text,
        people: peopleIn(text),
        job_id: job,
        remark,
        hasAd,
        wholeLibrary: book.has('everywhere', part),
        current: focus.person,
        lastWrite,
        typed: /^search /i.test(text) ? typed : unquoted,
        isTerm,
        items: (words = '') => itemsOf(words, isTerm),
        terms: () => termsIn(book, text, isTerm),
        says: (group) => book.has(group, text),
        isSought: (words, frame) => isSought(spaced(words), frame),
        subjects: (opening) => subjectsOf(book, opening, isTerm).map(unquoted),
        conditions(words = '') {
          const { has, lacks, ...years } = conditionsOf(book, words, isTerm);
          return { has: has.map(unquoted), lacks: lacks.map(unquoted), ...years };
        },
      };
      const supposed = book.read('what if', text)?.rest;
      return supposed ? (preview(supposed, clause) ?? stepFor(EDIT_TOPICS, clause)) : stepFor(INTENTS, clause);
    });

    const calls = steps.filter((step) => step !== null && typeof step === 'object');
    if (calls.length === steps.length) return { calls, reply: null };
    return { calls: [], reply: steps.find((step) => typeof step === 'string') ?? null };
  };
}
