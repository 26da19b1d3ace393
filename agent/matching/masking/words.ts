/** The words that may pass, and how far each can be trusted. */

import addedWords from '../../../data/masking/added-words.txt?raw';
import generalWords from '../../../data/masking/general-words.txt?raw';
import nameWords from '../../../data/masking/names.txt?raw';
import degrees from '../../../data/vocabulary/degrees.txt?raw';
import { type Passage, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { fold } from '../language/fold.ts';
import { wordList } from '../language/word-list.ts';
import { COUNTRIES, countriesOf, REGIONS } from '../places/countries.ts';
import { shippedVocabulary } from '../vocabulary/load.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

export interface FoldedWord extends Passage {
  /** In lower case, without accents. */
  plain: string;
}

/** Every entry is in lower case, without accents. */
export interface AllowedWords {
  vocabulary: Vocabulary;
  /** Ordinary English, less whatever is also a name. */
  general: ReadonlySet<string>;
  /** Of the vocabulary, job titles, degrees and languages. */
  ofWork: ReadonlySet<string>;
  /** Each is enough to show that a line is about work: "welder", "bsc", "tagalog". */
  signsOfWork: ReadonlySet<string>;
  /** Mostly a name when it has a capital: "Rose". */
  names: ReadonlySet<string>;
  /** A name only beside another: "Hall". */
  inNames: ReadonlySet<string>;
}

/** Digits and apostrophes part words, so "rose1990" and "Rose's" both hold "rose". */
export const WORD = /[\p{L}\p{M}]+/gu;

export function wordsIn(text: string, offset = 0): FoldedWord[] {
  return passagesOf(text, WORD, offset).map((word) => ({ ...word, plain: fold(word.text) }));
}

export function plainWordsIn(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

export function hasCapital({ text }: Passage): boolean {
  return /^\p{Lu}/u.test(text);
}

/** A job that asks for "Gulf experience" asks for Oman and Qatar. */
export function countryWordsFor(jobText: string): string[] {
  if (jobText.trim() === '') return [];
  const spaced = (text: string): string => ` ${plainWordsIn(text).join(' ')} `;
  const job = spaced(jobText);
  const codes = REGIONS.filter(({ names }) => names.some((name) => job.includes(spaced(name)))).flatMap(({ place }) =>
    countriesOf(place),
  );
  return COUNTRIES.filter(({ code }) => codes.includes(code)).flatMap(({ names }) => names.flatMap(plainWordsIn));
}

function wordsOfList(file: string): string[] {
  return plainWordsIn([...wordList(file)].join(' '));
}

function loadAllowedWords(): AllowedWords {
  const vocabulary = shippedVocabulary();
  const spellings = vocabulary.terms.flatMap((term) => term.spellings.flatMap(({ text }) => plainWordsIn(text)));
  const [ambiguous, titles] = [wordList(degrees, 'ambiguous'), wordList(ENGLISH.lists.jobWords, 'job')];
  const degreeWords = [...wordList(degrees)].flatMap((entry) => plainWordsIn(entry).slice(0, 1));
  // Not the "post" of "post-graduate", nor the "b" of "b.sc".
  const wholeDegrees = [...wordList(degrees)].flatMap(
    (entry) => /^[a-z]+(?=$| =)/.exec(entry.replaceAll('.', '')) ?? [],
  );
  const spoken = wordList(ENGLISH.lists.languages);
  return {
    vocabulary,
    general: new Set([...wordList(generalWords), ...wordList(addedWords)]),
    ofWork: new Set([
      ...spellings,
      ...degreeWords,
      ...spoken,
      ...wordsOfList(ENGLISH.lists.jobWords),
      ...wordsOfList(ENGLISH.lists.workWords),
    ]),
    signsOfWork: new Set([
      ...titles,
      ...spoken,
      ...wholeDegrees.filter((word) => word.length > 2 && !ambiguous.has(word)),
    ]),
    names: wordList(nameWords, 'name'),
    inNames: wordList(nameWords, 'in a name'),
  };
}

let loaded: AllowedWords | undefined;

/** Loaded when it is first needed, since most commands mask nothing. */
export function allowedWords(): AllowedWords {
  loaded ??= loadAllowedWords();
  return loaded;
}

export function isAlsoName(plain: string): boolean {
  return allowedWords().names.has(plain) || allowedWords().inNames.has(plain);
}

/** Whether the word means something apart from anybody who may be called so. */
export function isOrdinary(plain: string): boolean {
  return allowedWords().general.has(plain) || allowedWords().ofWork.has(plain) || isAlsoName(plain);
}
