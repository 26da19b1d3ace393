/** The ways in which a resume may write what a query asks for. */
import { shortKey } from '../index/packed.ts';
import { inflectionsOf } from '../language/inflections.ts';
import { inAnySpelling, type Token } from '../language/tokeniser.ts';
import type { Spelling, Term } from '../vocabulary/term.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Words } from './query.ts';

/** One word of a wording. */
export interface Slot {
  /** The words that may stand here: for each key, its forms. */
  forms: ReadonlyMap<number, ReadonlySet<number>>;
  /** A phrase runs over a comma or a full stop only where it was typed with one. */
  mayFollowBreak: boolean;
}

export interface Wording {
  slots: Slot[];
  /** A synonym that is also an everyday word: "Go", for "Golang". */
  isDoubtful: boolean;
}

export interface QueryVocabulary {
  vocabulary: Vocabulary;
  /** Whether a known term is also found by its other names. */
  synonyms: boolean;
  /** The library's words that begin so. */
  wordsStartingWith(prefix: string): string[];
}

export interface Wordings {
  wordings: Wording[];
  /** What is found beside the typed words, to show the user. */
  also: string[];
}

/** Not "C++" or "B2B", which have no other forms. */
const PLAIN_WORD = /^[a-z]+$/;

export function wordingsOf({ text, isExact }: Words, queryVocabulary: QueryVocabulary): Wordings {
  const { vocabulary } = queryVocabulary;
  const inflections = new Map<string, Token[]>();
  const typed = { slots: slotsOf(text, isExact, queryVocabulary, inflections), isDoubtful: false };
  const term = queryVocabulary.synonyms && !isExact && !text.includes('*') ? vocabulary.termFor(text) : null;
  const isTyped = (spelling: Spelling): boolean => {
    const tokens = vocabulary.tokeniser.tokenise(spelling.text);
    const fits = ({ key, form }: Token, at: number): boolean =>
      Boolean(typed.slots[at]?.forms.get(shortKey(key))?.has(form));
    return tokens.length === typed.slots.length && tokens.every(fits);
  };
  // The vocabulary goes by stems, and would take "tester" for the skill of testing.
  if (!term?.spellings.some(isTyped)) return { wordings: [typed], also: [] };

  const aliases = term.spellings.filter((alias) => !isTyped(alias));
  const narrower = vocabulary.provedBy(term).filter((other) => isSortOf(other, term));
  const synonyms = [...aliases, ...narrower.flatMap(({ spellings }) => spellings)].map((spelling) => ({
    slots: slotsOf(spelling.text, false, queryVocabulary, inflections),
    isDoubtful: spelling.doubt !== null,
  }));
  return {
    wordings: [typed, ...synonyms],
    also: [...aliases.map((alias) => alias.text), ...narrower.map(({ name }) => name)],
  };
}

/** PostgreSQL is a sort of SQL, and an RN of nurse. A plumber is no sort of plumbing: it may be the one they hired. */
function isSortOf(other: Term, term: Term): boolean {
  const areJobs = other.family !== null && term.family !== null;
  const areSynonyms = term.implies.includes(other.name);
  const isWork = ({ kind }: Term): boolean => kind !== 'title' && kind !== 'credential';
  return other.kind === term.kind || (isWork(other) && isWork(term)) || areJobs || areSynonyms;
}

/** `inflections` keeps those of each word, since a term's synonyms repeat the same few. */
function slotsOf(
  text: string,
  isExact: boolean,
  queryVocabulary: QueryVocabulary,
  inflections: Map<string, Token[]>,
): Slot[] {
  const { tokeniser } = queryVocabulary.vocabulary;
  const tokensOf = (words: string[]): Token[] => tokeniser.tokenise(words.join(' '));

  function wordsFor(token: Token): Pick<Token, 'key' | 'form'>[] {
    if (text[token.end] === '*') return tokensOf(queryVocabulary.wordsStartingWith(token.word));
    if (isExact) return [token];
    const inflected =
      inflections.get(token.word) ?? (PLAIN_WORD.test(token.word) ? tokensOf(inflectionsOf(token.word)) : []);
    inflections.set(token.word, inflected);
    return [token, ...inflected].flatMap(({ key, form }) => inAnySpelling(form).map((each) => ({ key, form: each })));
  }

  // Without its star, which the tokeniser would take for a bullet.
  return tokeniser.tokenise(text.replaceAll('*', ' ')).map((token) => {
    const forms = new Map<number, Set<number>>();
    for (const { key, form } of wordsFor(token))
      forms.set(shortKey(key), (forms.get(shortKey(key)) ?? new Set<number>()).add(form));
    return { forms, mayFollowBreak: token.before === 'comma' || token.before === 'stop' };
  });
}
