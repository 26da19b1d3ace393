/** Reads what a requirement is about: "Python or Ruby, and SQL" is two choices, each between phrases. */

import { Stance } from '../index/packed.ts';
import { RESUME_CUES, stancesOf } from '../index/stance.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Words } from '../requirement/requirement.ts';
import { AD_CUES, forceOf } from '../requirement/wording.ts';
import { CONCEPT_WEIGHTS, QUALIFIER, WORD_BESIDE_A_NAME } from '../score/weights.ts';
import type { Term } from '../vocabulary/term.ts';
import { type Concept, conceptOf, isKnown, isNamed, type Lexicon } from './concepts.ts';

/** Concepts that one passage must show together. */
export interface Phrase {
  concepts: Concept[];
  /** Each concept's share of the phrase; they add up to 1. */
  shares: number[];
  /** Only a licence or a certificate will do. */
  credential: boolean;
  /** A bit for each concept that is a named tool or a credential, and for each that is a credential. */
  names: number;
  credentials: number;
  /** A bit for each concept that says something by itself, and for each of those that the vocabulary knows. */
  telling: number;
  known: number;
  /** It is given as an instance of what stands before: the VLOOKUP of "advanced Excel (VLOOKUP)". */
  isExample: boolean;
}

/** Any one of its phrases will do. */
export interface Choice {
  phrases: Phrase[];
  weight: number;
}

/** All of its choices are wanted. */
export type Subject = Choice[];

/** How an item of a list follows the one before. A comma takes its sense from the list that it is in. */
type Link = 'and' | 'or' | 'comma' | 'example' | 'end';

interface Cue {
  length: number;
  link: Link | null;
}

interface Item {
  link: Link;
  concepts: Concept[];
  credential: boolean;
  /** "Security tools", "accounting software". */
  isKindOfTool: boolean;
}

/** A phrase's concepts are counted in the bits of an integer. */
const MOST_CONCEPTS = 24;
/** "residential", "written", "technical": it waits for a noun. */
const ADJECTIVE = /(?:al|ic|ive|ary|ed|en|ous|term)$/i;
/** "Installing and repairing boilers": the first shares the object of the second. */
const GERUND = /^\w+ing$/;
/** "OSHA 30", "Class A": a number or a letter tells one credential from another. */
const GRADE = /^(?:\d+|[a-z]|i{2,3})$/i;

const YEAR = /^(?:19|20)\d\d$/;

export function readSubject({ text, tokens }: Words, lexicon: Lexicon): Subject {
  const { items: written, isOpen } = itemsOf(text, tokens, lexicon);
  const items = written.map(completed).map(withHead);
  const anyTelling = items.some(isTelling);
  const alternatives = alternativesAmong(items, isOpen);

  const groups: Item[][] = [];
  items.forEach((item, at) => {
    if (at === 0 || !alternatives[at]) groups.push([]);
    if (isTelling(item) || !anyTelling) groups.at(-1)?.push(item);
  });
  const choices = groups
    .filter((group) => group.length > 0)
    .map((group) =>
      withoutLooseKinds(group).map((item) => phraseOf(item, item !== group[0] && group[1]?.link === 'example')),
    );
  return choices.map((phrases) => ({ phrases, weight: Math.max(...phrases.map(weightOf)) }));
}

function isTelling({ concepts }: Item): boolean {
  return concepts.length > 1 || concepts[0]?.nature !== 'general';
}

/** "Security tools such as CrowdStrike for detection and response" is not met by "security" or "response". */
function withoutLooseKinds(group: Item[]): Item[] {
  const [kind] = group;
  if (!kind?.isKindOfTool || group[1]?.link !== 'example') return group;
  return group.filter(
    ({ link, concepts: [first, second] }) =>
      link === 'example' || second || (first && (isNamed(first) || /[ \p{Lu}]/u.test(first.name))),
  );
}

/** `isOpen`: the last list ends "or equivalent", so any of its items will do. */
function itemsOf(text: string, tokens: Token[], lexicon: Lexicon): { items: Item[]; isOpen: boolean } {
  const names = namesIn(tokens, lexicon);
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
      const concept = conceptOf(text.slice(token.start, own.at(-1)?.end), own, name?.term ?? null, lexicon);
      const aboutOthers = stances[at] !== Stance.held && stances[at] !== Stance.self;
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
  { vocabulary, acronyms }: Lexicon,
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
function sharingCredential(items: Item[], hitsByPhrase: boolean): Item[] {
  const isShared = (at: number): boolean => {
    const next = items[at + 1];
    if (!next) return hitsByPhrase;
    return items[at]?.concepts.length === 1 && next.link !== 'end' && (next.credential || isShared(at + 1));
  };
  return items.map((item, at) => ({ ...item, credential: item.credential || isShared(at) }));
}

/** "Residential or commercial construction", "prepare and file returns": a lone word borrows from its neighbour. */
function completed(item: Item, at: number, items: Item[]): Item {
  const [word, second] = item.concepts;
  const isPaired = GERUND.test(word?.name ?? '') && GERUND.test(items[at + 1]?.concepts[0]?.name ?? '');
  if (
    !word ||
    second ||
    !(word.nature === 'general' || (word.nature === 'word' && (isPaired || ADJECTIVE.test(word.name))))
  )
    return item;
  // A plural, as in "communications or web design", stands by itself.
  if (/[^s]s$/.test(word.name) && !ADJECTIVE.test(word.name)) return item;
  const isFull = ({ concepts }: Item): boolean => concepts.length > 1;
  const following = items
    .slice(at + 1)
    .find((other) => isFull(other) || other.link === 'end' || other.link === 'example');
  if (following && following.link !== 'end' && following.link !== 'example') {
    return { ...item, concepts: [word, ...following.concepts.slice(1)] };
  }
  const previous = item.link === 'end' ? undefined : items.slice(0, at).findLast(isFull);
  return previous ? { ...item, concepts: [...previous.concepts.slice(0, -1), word] } : item;
}

/** In "inspection on piping, vessels or tanks", each of the later words stands where "piping" does. */
function withHead(item: Item, at: number, items: Item[]): Item {
  const isBare = ({ concepts, link }: Item): boolean => concepts.length === 1 && (link === 'or' || link === 'comma');
  const opener = items.slice(0, at).findLast((earlier) => !isBare(earlier));
  const [word] = item.concepts;
  const isChoice = items.slice(at).find(({ link }) => link !== 'comma')?.link === 'or';
  if (!word || !opener || !isBare(item) || !isChoice || isNamed(word) || !opener.concepts.at(-1)?.qualifies)
    return item;
  return {
    ...item,
    concepts: [...opener.concepts.filter(({ qualifies }) => !qualifies), { ...word, qualifies: true }],
  };
}

/** For each item, whether it is an alternative to the one before. */
function alternativesAmong(items: Item[], isOpen: boolean): boolean[] {
  let amongExamples = false;
  return items.map(({ link }, at) => {
    if (link === 'example' || link === 'end') amongExamples = link === 'example';
    const sense = link === 'comma' ? items.slice(at).find((later) => later.link !== 'comma')?.link : link;
    return amongExamples || sense === 'or' || (sense === undefined && isOpen);
  });
}

function phraseOf({ concepts, credential }: Item, isExample: boolean): Phrase {
  const hasName = concepts.some(isNamed);
  const weights = concepts.map((concept, at) => {
    const word = { word: concept.name.toLowerCase() };
    if (AD_CUES.has('use', word) && concepts.some((other) => other !== concept && isKnown(other)))
      return WORD_BESIDE_A_NAME;
    const isPlain = !isKnown(concept);
    // A grade or a state tells one licence from another.
    if (GRADE.test(concept.name) || RESUME_CUES.has('detail', word)) return CONCEPT_WEIGHTS[concept.nature];
    // And so does the "heavy" of "heavy driving licence".
    if (concept.nature === 'word' && concepts.slice(at + 1).some(({ nature }) => nature === 'credential'))
      return CONCEPT_WEIGHTS.word;
    if (hasName && isPlain) return WORD_BESIDE_A_NAME;
    return CONCEPT_WEIGHTS[concept.nature] * (concept.qualifies && !isNamed(concept) ? QUALIFIER : 1);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const bitsOf = (test: (concept: Concept) => boolean): number =>
    concepts.reduce((bits, concept, at) => (test(concept) ? bits | (1 << at) : bits), 0);
  const credentials = bitsOf(({ nature }) => nature === 'credential');
  return {
    concepts,
    shares: weights.map((weight) => weight / total),
    credential,
    names: bitsOf(isNamed),
    credentials,
    telling: bitsOf(({ nature }) => nature !== 'general'),
    known: bitsOf(isKnown),
    isExample,
  };
}

/** A tool or a credential, known or not: the lone "Zentrova" of "Experience with Zentrova". Nothing near it will do. */
export function isProperName({ names, credential, concepts: [first, second] }: Phrase): boolean {
  return names !== 0 || credential || (second === undefined && first?.isCapitalised === true);
}

/** A long phrase weighs no more than a named tool. */
function weightOf({ concepts }: Phrase): number {
  return Math.min(
    CONCEPT_WEIGHTS.tool,
    concepts.reduce((sum, { nature }) => sum + CONCEPT_WEIGHTS[nature], 0),
  );
}

export function phrasesOf(subjects: Subject[]): Phrase[] {
  return subjects.flat().flatMap(({ phrases }) => phrases);
}

/** As a kind of workplace, which an employer's name or its description of itself can show. */
export function asSetting(subject: Subject): Subject {
  for (const { concepts } of phrasesOf([subject])) for (const concept of concepts) concept.isSetting = true;
  return subject;
}
