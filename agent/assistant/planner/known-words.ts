/** Tells what a resume could show from the other words of a chat, which must never be looked for as a skill. */
import { ENGLISH } from '../../matching/language/english.ts';
import { allowedWords, plainWordsIn } from '../../matching/masking/words.ts';
import { kindOf } from '../../matching/requirement/kind.ts';
import type { Phrasebook } from '../phrases.ts';

/** How plainly the request says that it is about experience: "who has worked with X", "who has X", "who is X". */
export type Frame = 'experience' | 'having' | 'none';

export type IsSought = (wording: string, frame: Frame) => boolean;

const LONGEST_TERM = 4;
const FACTS = ['years', 'degree', 'language', 'authorisation', 'location', 'notice'];
/** "A Gas Safe certificate" is one, whatever it is in. */
const CREDENTIAL = /\b(?:licen[cs]e|certificat\w+|registration) $/i;

/** From left to right, the longest at each place. A word such as "go" or "interview" is the chat's own. */
export function termsIn(book: Phrasebook, text: string, isTerm: (phrase: string) => boolean): string[] {
  const words = text.trim().split(' ');
  const terms: string[] = [];
  for (let from = 0; from < words.length; from++) {
    const phrases = words.slice(from, from + LONGEST_TERM).map((_, more) => words.slice(from, from + more + 1));
    const term = phrases.findLast((phrase) => !phrase.includes(';') && isTerm(phrase.join(' ')));
    if (!term || book.has('word of the chat', `${term.join(' ')} `)) continue;
    terms.push(term.join(' '));
    from += term.length - 1;
  }
  return terms;
}

export function createIsSought(book: Phrasebook, isTerm: (phrase: string) => boolean): IsSought {
  return (wording, frame) => {
    if (isTerm(wording)) return true;
    if (book.has('not in a resume', wording)) return false;
    if (frame === 'experience' || FACTS.includes(kindOf(wording)) || CREDENTIAL.test(wording)) return true;
    const { general, ofWork, signsOfWork } = allowedWords();
    const stemOf = ENGLISH.stem;
    const isIn = (list: ReadonlySet<string>, word: string): boolean =>
      [word, word.replace(/s$/, ''), stemOf(word), `${stemOf(word)}e`].some((form) => list.has(form));
    const words = plainWordsIn(book.strip('around a skill', wording));
    // After "has", a word that is not English is a product or a licence. After "is", it may be a slip of the finger.
    const isProduct = (word: string): boolean => frame === 'having' && !general.has(word);
    const namesWork =
      termsIn(book, wording, isTerm).length > 0 ||
      words.some((word) => isIn(signsOfWork, word) || isProduct(word)) ||
      (frame === 'having' && words.length > 1);
    return namesWork && words.every((word) => isIn(ofWork, word) || isProduct(word) || isTerm(word));
  };
}
