import { loadVocabulary, shippedVocabulary } from '../matching/vocabulary/load.ts';
import type { Vocabulary } from '../matching/vocabulary/vocabulary.ts';
import type { Settings } from './settings.ts';

/** Each is loaded when it is first needed. */
export interface Vocabularies {
  /** Resumes are packed with this one, so that a change of synonyms never calls for reading them again. */
  shipped(): Vocabulary;
  /** The user's and their colleagues', as they are now. */
  synonyms(): Settings['synonyms'];
  /** With those. */
  current(): Vocabulary;
}

export function createVocabularies(readSynonyms: Vocabularies['synonyms']): Vocabularies {
  let extended: { key: string; vocabulary: Vocabulary } | undefined;

  function current(): Vocabulary {
    const synonyms = readSynonyms();
    if (synonyms.length === 0) return shippedVocabulary();
    const key = JSON.stringify(synonyms);
    if (extended?.key !== key) extended = { key, vocabulary: loadVocabulary(synonyms) };
    return extended.vocabulary;
  }

  return { shipped: shippedVocabulary, synonyms: readSynonyms, current };
}
