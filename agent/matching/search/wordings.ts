/** The ways in which a resume may write what a query asks for. */
import { shortKey } from '../packing/packed.ts';
import type { Token } from '../text/tokeniser.ts';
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
  isSynonym: boolean;
}

export interface Lexicon {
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

export function wordingsOf(text: string, lexicon: Lexicon): Wordings {
  const { vocabulary } = lexicon;
  const typed = { slots: slotsOf(text, lexicon), isSynonym: false };
  const term = lexicon.synonyms && !text.includes('*') ? vocabulary.termFor(text) : null;
  if (!term) return { wordings: [typed], also: [] };

  const keysOf = (phrase: string): string => vocabulary.tokeniser.keysOf(phrase).join();
  const spellingsOf = ({ spellings }: Term): string[] => spellings.map((spelling) => spelling.text);
  const aliases = spellingsOf(term).filter((alias) => keysOf(alias) !== keysOf(text));
  const narrower = vocabulary.provedBy(term).filter((other) => isSortOf(other, term));
  const synonyms = [...aliases, ...narrower.flatMap(spellingsOf)];
  return {
    wordings: [typed, ...synonyms.map((synonym) => ({ slots: slotsOf(synonym, lexicon), isSynonym: true }))],
    also: [...aliases, ...narrower.map(({ name }) => name)],
  };
}

/** PostgreSQL is a sort of SQL, and an RN of nurse. A plumber is no sort of plumbing: it may be the one they hired. */
function isSortOf(other: Term, term: Term): boolean {
  const areJobs = other.family !== null && term.family !== null;
  const areSynonyms = term.implies.includes(other.name);
  const isWork = ({ kind }: Term): boolean => kind !== 'title' && kind !== 'credential';
  return other.kind === term.kind || (isWork(other) && isWork(term)) || areJobs || areSynonyms;
}

function slotsOf(text: string, { vocabulary: { tokeniser }, wordsStartingWith }: Lexicon): Slot[] {
  const completions = ({ word }: Token): number[] => tokeniser.keysOf(wordsStartingWith(word).join(' '));
  // Without its star, which the tokeniser would take for a bullet.
  return tokeniser.tokenise(text.replaceAll('*', ' ')).map((token) => ({
    keys: new Set((text[token.end] === '*' ? completions(token) : [token.key]).map(shortKey)),
    mayFollowBreak: token.before === 'comma' || token.before === 'stop',
  }));
}
