import clues from '../../../data/vocabulary/clues.txt?raw';
import neighbours from '../../../data/vocabulary/neighbours.txt?raw';
import { Tokeniser } from '../language/tokeniser.ts';
import { parseClues, parseLists, parseTerms } from './parse.ts';
import { Vocabulary } from './vocabulary.ts';

const OCCUPATION_FILES = import.meta.glob<string>('../../../data/vocabulary/occupations/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The shipped vocabulary, with the user's groups of wordings that mean the same. */
export function loadVocabulary(userSynonyms: string[][] = []): Vocabulary {
  const terms = Object.entries(OCCUPATION_FILES).flatMap(([path, file]) =>
    parseTerms(path.slice(path.lastIndexOf('/') + 1, -'.txt'.length), file),
  );
  const vocabulary = new Vocabulary(new Tokeniser(), terms, parseClues(clues), new Map(parseLists(neighbours)));
  for (const wordings of userSynonyms) vocabulary.addSynonyms(wordings);
  return vocabulary;
}

let shipped: Vocabulary | undefined;

/** One for the whole process, loaded when it is first needed. */
export function shippedVocabulary(): Vocabulary {
  shipped ??= loadVocabulary();
  return shipped;
}
