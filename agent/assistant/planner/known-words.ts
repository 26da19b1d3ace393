/** Tells what a resume could show from the other words of a chat, which must never be looked for as a skill. */
import { createStemmer } from '../../matching/language/stem.ts';
import { lexicon, plainWordsIn } from '../../matching/masking/words.ts';
import { kindOf } from '../../matching/requirement/kind.ts';
import type { Phrasebook } from '../phrases.ts';

/** How plainly the request says that it is about experience: "who has worked with X", "who has X", "who is X". */
export type Frame = 'experience' | 'having' | 'none';

export type IsSought = (wording: string, frame: Frame) => boolean;

const LONGEST_TERM = 4;
const FACTS = ['years', 'degree', 'language', 'authorisation', 'location', 'notice'];
/** "A Gas Safe certificate" is one, whatever it is in. */
const CREDENTIAL = /\b(?:licen[cs]e|certificat\w+|registration) $/i;

function phrasesOf(words: string[]): string[] {
  return words.flatMap((_, from) =>
    words.slice(from, from + LONGEST_TERM).map((_, more) => words.slice(from, from + more + 1).join(' ')),
  );
}

export function createIsSought(book: Phrasebook, isTerm: (phrase: string) => boolean): IsSought {
  return (wording, frame) => {
    if (isTerm(wording)) return true;
    if (book.has('not in a resume', wording)) return false;
    if (frame === 'experience' || FACTS.includes(kindOf(wording)) || CREDENTIAL.test(wording)) return true;
    const { general, ofWork, signsOfWork } = lexicon();
    const stemOf = createStemmer();
    const isIn = (list: ReadonlySet<string>, word: string): boolean =>
      [word, word.replace(/s$/, ''), stemOf(word), `${stemOf(word)}e`].some((form) => list.has(form));
    const words = plainWordsIn(book.strip('around a skill', wording));
    // After "has", a word that is not English is a product or a licence. After "is", it may be a slip of the finger.
    const isProduct = (word: string): boolean => frame === 'having' && !general.has(word);
    const namesWork =
      phrasesOf(wording.trim().split(' ')).some(isTerm) ||
      words.some((word) => isIn(signsOfWork, word) || isProduct(word)) ||
      (frame === 'having' && words.length > 1);
    return namesWork && words.every((word) => isIn(ofWork, word) || isProduct(word) || isTerm(word));
  };
}
