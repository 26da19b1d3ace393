import { stem as porter2 } from 'porter2';
import spellings from '../../../data/text/spellings.txt?raw';
import wordFamilies from '../../../data/text/word-families.txt?raw';
import type { Language } from './language.ts';
import { linesOf } from './lines.ts';

/** "organised", "utilisation"; but not "raise", "advise", "otherwise" or "enterprise". */
const BRITISH_ISE = /(?<=[a-z]{2}[^aeiouvw])(?<!pr)is(?=(?:e[drs]?|ers|ing|ations?|ational)$)/;
const PLAIN_WORD = /^[a-z]+$/;
const SHORTEST_SPELLING = 4;

export function createStemmer(): Pick<Language, 'stem' | 'respell'> {
  const american = new Map<string, string>();
  for (const line of linesOf(spellings)) {
    const [from = '', to = from] = line.split(' ');
    american.set(from, to);
  }
  const longestSpelling = Math.max(...[...american.keys()].map((start) => start.length));

  const families = new Map<string, string>();
  for (const line of linesOf(wordFamilies)) {
    for (const family of line.split(', ')) {
      const words = family.split(' ');
      // The mark keeps "=excel" apart from "excel", which is the stem of "excellent".
      for (const word of words) families.set(word, `=${words[0]}`);
    }
  }

  function respell(word: string): string {
    for (let length = Math.min(word.length, longestSpelling); length >= SHORTEST_SPELLING; length--) {
      const start = american.get(word.slice(0, length));
      if (start !== undefined) return start + word.slice(length);
    }
    return word.replace(BRITISH_ISE, 'iz');
  }

  function stem(word: string): string {
    if (!PLAIN_WORD.test(word)) return word;
    const respelt = respell(word);
    return families.get(respelt) ?? porter2(respelt);
  }

  return { stem, respell };
}
