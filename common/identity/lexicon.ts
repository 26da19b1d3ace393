import { wordsOf } from './names.ts';

/** Tells names from words, so that erasing May Baker takes neither a month nor a trade out of a note. */
export interface Lexicon {
  /** "welder", and also "may" and "baker". */
  isWord(plain: string): boolean;
  /** "welder", but not "may" or "baker". */
  isOnlyWord(plain: string): boolean;
}

const COMMENT_OR_GROUP = /^[#[].*/gm;

function entriesOf(...lists: { default: string }[]): Set<string> {
  return new Set(lists.flatMap((list) => wordsOf(list.default.replace(COMMENT_OR_GROUP, ''))));
}

/** The lists are large, so they are loaded only when somebody is erased or exported. */
export async function loadLexicon(): Promise<Lexicon> {
  const words = entriesOf(
    await import('../../data/masking/general-words.txt?raw'),
    await import('../../data/masking/added-words.txt?raw'),
  );
  const names = entriesOf(await import('../../data/masking/names.txt?raw'));
  return { isWord: (plain) => words.has(plain) || names.has(plain), isOnlyWord: (plain) => words.has(plain) };
}
