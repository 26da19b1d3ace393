import generalWords from '../../../data/masking/general-words.txt?raw';

/** Of a word in lower case. An ad asks about a few, so to search the list costs less than to load it. */
export function isInDictionary(word: string): boolean {
  return [` ${word},`, ` ${word}\n`, `\n${word},`].some((entry) => generalWords.includes(entry));
}
