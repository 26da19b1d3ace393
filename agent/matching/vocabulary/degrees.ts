/** What the names of degrees mean, in an ad and in a resume alike. */
import type { Span } from '../../../common/document.ts';
import { Degree } from '../../../common/screening.ts';
import degreeFile from '../../../data/vocabulary/degrees.txt?raw';
import { matchesOf } from '../document/spans.ts';
import { wordList } from '../language/word-list.ts';

export interface DegreeName extends Span {
  degree: Degree;
  /** The subject that the name itself tells: nursing for "BSN". */
  subject: string | null;
  /** It has other meanings too, so its surroundings must decide: "MA", "diploma". */
  ambiguous: boolean;
}

const NAMES = Degree.options
  .flatMap((degree) =>
    [...wordList(degreeFile, degree)].map((entry) => {
      const [name = '', subject = null] = entry.split(' = ');
      return { name, degree, subject };
    }),
  )
  .sort((a, b) => b.name.length - a.name.length);
const BY_LETTERS = new Map(NAMES.map(({ name, ...meaning }) => [lettersOf(name), meaning]));
const AMBIGUOUS = wordList(degreeFile, 'ambiguous');

/** How people write each mark of a listed name. */
const WRITTEN_AS: Readonly<Record<string, string>> = { '+': '\\+', '.': "(?: ?[.'’-])? ?", '-': '[- ]?', "'": "['’]" };
const ANY_NAME = new RegExp(`(?<![\\w.'’])(?:${NAMES.map(({ name }) => sourceOf(name)).join('|')})(?![\\w'’])`, 'gi');
/** "M.E" and "B E" are letters; "me" and "be" may be words. */
const PARTED_LETTERS = /^[a-z][. ]/i;

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

function sourceOf(name: string): string {
  return name.replace(/[+.'-]/g, (mark) => WRITTEN_AS[mark] ?? mark);
}

/** Every name of a degree in a text, in order, whoever's degree it may be. */
export function findDegrees(text: string): DegreeName[] {
  return matchesOf(text, ANY_NAME).flatMap(({ 0: written, index }) => {
    const letters = lettersOf(written);
    const meaning = BY_LETTERS.get(letters);
    const ambiguous = AMBIGUOUS.has(letters) && !(PARTED_LETTERS.test(written) && written.includes('.'));
    return meaning ? { ...meaning, ambiguous, start: index, end: index + written.length } : [];
  });
}
