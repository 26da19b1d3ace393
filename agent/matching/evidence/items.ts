/** Splits a requirement's words into the items of its lists, each with how it follows the one before. */

import { Stance } from '../index/packed.ts';
import { RESUME_CUES, stancesOf } from '../index/stance.ts';
import { isVerb } from '../job/words.ts';
import type { Token } from '../language/tokeniser.ts';
import { AD_CUES, forceOf } from '../requirement/wording.ts';
import type { Term } from '../vocabulary/term.ts';
import { type Concept, conceptOf, isKnown, type JobVocabulary } from './concepts.ts';

/** How an item of a list follows the one before. A comma takes its sense from the list that it is in. */
type Link = 'and' | 'or' | 'comma' | 'example' | 'end';

interface Cue {
  length: number;
  link: Link | null;
}

export interface Item {
  link: Link;
  concepts: Concept[];
  credential: boolean;
  /** "Security tools", "accounting software". */
  isKindOfTool: boolean;
}

/** A phrase's concepts are counted in the bits of an integer. */
const MOST_CONCEPTS = 24;
/** "OSHA 30", "Class A": a number or a letter tells one credential from another. */
export const GRADE = /^(?:\d+|[a-z]|i{2,3})$/i;

/** In words: "as the senior accountant". */
const AS_WITHIN = 3;

const YEAR = /^(?:19|20)\d\d$/;

/** `isOpen`: the last list ends "or equivalent", so any of its items will do. */
export function itemsOf(
  text: string,
  tokens: Token[],
  jobVocabulary: JobVocabulary,
): { items: Item[]; isOpen: boolean } {
  const names = namesIn(tokens, jobVocabulary);
  const stances = stancesOf(tokens, false);
  const items: Item[] = [];
  let item: Item = { link: 'end', concepts: [], credential: false, isKindOfTool: false };
  let qualifies = false;
  const follow = (link: Link): void => {
    const isEmpty = item.concepts.length === 0;
    if (!isEmpty) items.push(item);
    const keepsLink = isEmpty && (link === 'comma' || item.link === 'example' || items.length === 0);
    const credential = isEmpty && item.credential;
    item = { link: keepsLink ? item.link : link, concepts: [], credential, isKindOfTool: false };
    qualifies = false;
  };

  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const gap = punctuationBefore(text, token, tokens[at - 1], names.has(at));
    if (gap) follow(gap);
    // In "legal research databases", the last word names no tool of its own.
    const isKindOfTool = AD_CUES.has('tools', token) && item.concepts.some(isKnown) && names.get(at)?.length === 1;
    const name = isKindOfTool ? undefined : names.get(at);
    const cue = name ? null : cueAt(tokens, at);
    const length = name?.length ?? cue?.length ?? 1;
    if (cue?.link) follow(endsList(cue, tokens.slice(at + length)) ? 'end' : cue.link);
    else if (!name && asksForCredential(token)) item.credential = true;
    else if (name || (!cue && !isKindOfTool && saysSomething(tokens, at))) {
      const own = tokens.slice(at, at + length);
      const concept = conceptOf(text.slice(token.start, own.at(-1)?.end), own, name?.term ?? null, jobVocabulary);
      const aboutOthers =
        (stances[at] !== Stance.held && stances[at] !== Stance.self) || isSomebodyElse(concept, tokens.slice(0, at));
      const isCapitalised = concept.nature === 'word' && token.start > 0 && token.letterCase !== 'lower';
      add(item, { ...concept, aboutOthers, qualifies, isCapitalised }, token.before === 'slash');
    }
    qualifies ||= AD_CUES.has('qualifier', token) && item.concepts.some(({ nature }) => nature !== 'general');
    item.isKindOfTool ||= AD_CUES.has('tools', token);
    at += length;
  }
  const isOpen = item.concepts.length === 0 && item.link === 'or';
  follow('end');
  return { items: sharingCredential(items, item.credential), isOpen };
}

/** In a duty, a job's name is somebody else's: "oversee electricians", "report to the CFO"; but not "act as charge nurse". */
function isSomebodyElse({ nature, isProfession }: Concept, before: Token[]): boolean {
  const isTheirPost = before.slice(-AS_WITHIN).some(({ word }) => word === 'as');
  return (nature === 'title' || isProfession) && isVerb(before[0]?.word ?? '') && !isTheirPost;
}

/** In "analyst or similar role in a bank", what follows is no alternative. */
function endsList({ link, length }: Cue, rest: Token[]): boolean {
  const next = rest.find((token) => token.isStopWord || forceOf(token) !== 'none');
  return link === 'or' && length > 1 && AD_CUES.has('qualifier', next);
}

function asksForCredential(token: Token): boolean {
  return RESUME_CUES.has('credential', token) || AD_CUES.has('credential', token);
}

/** A number or a letter counts where it tells one thing from another ("Sage 50", "Class A"), and not as a quantity. */
function saysSomething(tokens: Token[], at: number): boolean {
  const [previous, token] = [tokens[at - 1], tokens[at]];
  if (!token) return false;
  if (!GRADE.test(token.word)) return forceOf(token) !== 'none';
  if (['class', 'grade', 'type'].includes(previous?.word ?? '')) return true;
  const followsName = previous !== undefined && previous.letterCase !== 'lower' && forceOf(previous) === 'specific';
  return followsName && !token.isStopWord && !YEAR.test(token.word) && ['space', 'joined'].includes(token.before);
}

/** Where the known terms and the ad's own pairs start. */
function namesIn(
  tokens: Token[],
  { vocabulary, acronyms }: JobVocabulary,
): Map<number, { length: number; term: Term | null }> {
  const names = new Map<number, { length: number; term: Term | null }>();
  for (const { from, to, term } of vocabulary.find(tokens)) names.set(from, { length: to - from, term });
  for (const { short, long } of acronyms) {
    const from = tokens.findIndex((_, at) => long.every(({ key }, step) => tokens[at + step]?.key === key));
    if (from >= 0 && (names.get(from)?.length ?? 0) < long.length) {
      names.set(from, { length: long.length, term: vocabulary.termFor(short.word) });
    }
  }
  return names;
}

function punctuationBefore(text: string, token: Token, previous: Token | undefined, isName: boolean): Link | null {
  if (!previous) return null;
  const gap = text.slice(previous.end, token.start);
  if (gap.includes('(')) return 'example';
  if (gap.includes(')') || token.before === 'stop') return 'end';
  if (token.before === 'slash' && isName) return 'or';
  return token.before === 'comma' ? 'comma' : null;
}

function cueAt(tokens: Token[], at: number): Cue | null {
  const cues = [
    ['aside', null],
    ['open', 'or'],
    ['example', 'example'],
    ['choice', 'or'],
    ['addition', 'and'],
  ] as const;
  for (const [list, link] of cues) {
    const length = AD_CUES.lengthAt(list, tokens, at);
    if (length > 0) return { length, link };
  }
  return null;
}

/** In "state rules/regulations", either word fills the same place. */
function add({ concepts }: Item, concept: Concept, afterSlash: boolean): void {
  const last = concepts.at(-1);
  if (afterSlash && last) {
    concepts.splice(-1, 1, {
      ...last,
      name: `${last.name}/${concept.name}`,
      wordings: [...last.wordings, ...concept.wordings],
    });
  } else if (
    concepts.length < MOST_CONCEPTS &&
    !concepts.some(({ name }) => name.toLowerCase() === concept.name.toLowerCase())
  ) {
    concepts.push(concept);
  }
}

/** In "forklift or crane certification", both are to be certified. */
function sharingCredential(items: Item[], endsInCredential: boolean): Item[] {
  const isShared = (at: number): boolean => {
    const next = items[at + 1];
    if (!next) return endsInCredential;
    return items[at]?.concepts.length === 1 && next.link !== 'end' && (next.credential || isShared(at + 1));
  };
  return items.map((item, at) => ({ ...item, credential: item.credential || isShared(at) }));
}
