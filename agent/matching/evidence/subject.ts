/** Reads what a requirement is about: "Python or Ruby, and SQL" is two choices, each between phrases. */

import { RESUME_CUES } from '../index/stance.ts';
import { isVerb } from '../job/words.ts';
import type { Words } from '../requirement/requirement.ts';
import { AD_CUES } from '../requirement/wording.ts';
import { CONCEPT_WEIGHTS, QUALIFIER, WORD_BESIDE_A_NAME } from '../score/weights.ts';
import { type Concept, isKnown, isNamed, type JobVocabulary } from './concepts.ts';
import { GRADE, type Item, itemsOf } from './items.ts';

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
  /** A bit for each make, without which the rest is another thing. A product's own name says whose it is. */
  makes: number;
  /** A bit for each concept that says something by itself, and for each of those that the vocabulary knows. */
  telling: number;
  known: number;
  /** It is given as an instance of what stands before: the VLOOKUP of "advanced Excel (VLOOKUP)". */
  isExample: boolean;
  /** Working towards it will do. */
  orUnderWay?: boolean | undefined;
}

/** Any one of its phrases will do. */
export interface Choice {
  phrases: Phrase[];
  weight: number;
}

/** All of its choices are wanted. */
export type Subject = Choice[];

/** "residential", "written", "technical": it waits for a noun. */
const ADJECTIVE = /(?:al|ic|ive|ary|ed|en|ous|term)$/i;
/** "Installing and repairing boilers": the first shares the object of the second. */
const GERUND = /^\w+ing$/;
/** "Audit and process improvement" names two kinds of work, though it opens as "audit and process invoices" does. */
const KIND_OF_WORK = /(?:ing|ment|ion|[ae]nce|ity|sis)$/i;

export function readSubject({ text, tokens }: Words, jobVocabulary: JobVocabulary): Subject {
  const { items: written, isOpen } = itemsOf(text, tokens, jobVocabulary);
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

/** The bridges of "design, build and test bridges", where the items open with such a run of verbs. */
function sharedObject(items: Item[]): Concept[] | null {
  for (const [at, { link, concepts }] of items.entries()) {
    const [verb, ...object] = concepts;
    const isPlainVerb = verb !== undefined && isVerb(verb.name) && !GERUND.test(verb.name);
    if (!isPlainVerb || (at > 0 && (link === 'end' || link === 'example'))) return null;
    if (object.length > 0) return KIND_OF_WORK.test(object.at(-1)?.name ?? '') ? null : object;
  }
  return null;
}

/** "Residential or commercial construction", "prepare and file returns": a lone word borrows from its neighbour. */
function completed(item: Item, at: number, items: Item[]): Item {
  const [word, second] = item.concepts;
  if (!word || second) return item;
  const object = sharedObject(items.slice(at));
  if (object) return { ...item, concepts: [word, ...object] };
  const isPaired = GERUND.test(word.name) && GERUND.test(items[at + 1]?.concepts[0]?.name ?? '');
  if (!(word.nature === 'general' || (word.nature === 'word' && (isPaired || ADJECTIVE.test(word.name))))) return item;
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
    // Knowing fire alarms is not designing them.
    const isAnotherJob = word.word === 'designing' && !hasName;
    if (AD_CUES.has('use', word) && !isAnotherJob && concepts.some((other) => other !== concept && isKnown(other)))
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
    makes: concepts.some(({ isBranded }) => isBranded) ? 0 : bitsOf(({ isMake }) => isMake),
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
