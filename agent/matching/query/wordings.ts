/** The ways in which a resume may write what a query asks for. */
import { shortKey } from '../index/packed.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Term } from '../vocabulary/term.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

/** One word of a wording. */
export interface Slot {
  /** A prefix has many. */
  keys: ReadonlySet<number>;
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

export function wordingsOf(text: string, queryVocabulary: QueryVocabulary): Wordings {
  const { vocabulary } = queryVocabulary;
  const typed = { slots: slotsOf(text, queryVocabulary), isDoubtful: false };
  const term = queryVocabulary.synonyms && !text.includes('*') ? vocabulary.termFor(text) : null;
  if (!term) return { wordings: [typed], also: [] };

  const keysOf = (phrase: string): string => vocabulary.tokeniser.keysOf(phrase).join();
  const aliases = term.spellings.filter((alias) => keysOf(alias.text) !== keysOf(text));
  const narrower = vocabulary.provedBy(term).filter((other) => isSortOf(other, term));
  const synonyms = [...aliases, ...narrower.flatMap(({ spellings }) => spellings)].map((spelling) => ({
    slots: slotsOf(spelling.text, queryVocabulary),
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

function slotsOf(text: string, { vocabulary: { tokeniser }, wordsStartingWith }: QueryVocabulary): Slot[] {
  const completions = ({ word }: Token): number[] => tokeniser.keysOf(wordsStartingWith(word).join(' '));
  // Without its star, which the tokeniser would take for a bullet.
  return tokeniser.tokenise(text.replaceAll('*', ' ')).map((token) => ({
    keys: new Set((text[token.end] === '*' ? completions(token) : [token.key]).map(shortKey)),
    mayFollowBreak: token.before === 'comma' || token.before === 'stop',
  }));
}
