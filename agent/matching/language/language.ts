import type { PATTERNS } from './english/patterns.ts';

/** The words and forms of one language, which the readers and the matcher share. */
export interface Language {
  /** ISO 639-1. */
  code: string;
  /** Gives the stem of a folded word: the same for its forms and spellings, and different for its false friends. */
  stem(word: string): string;
  /** Gives the one spelling that stands for all of a folded word's: "organized" for "organised". */
  respell(word: string): string;
  /** Folded words that say nothing about anybody's work. */
  stopWords: ReadonlySet<string>;
  /** By the first three letters of a month's or a season's name, its first and last month, from 0. */
  months: ReadonlyMap<string, readonly [first: number, last: number]>;
  /** How its resumes word things, by subject. The English ones say, with examples, what each must find. */
  patterns: typeof PATTERNS;
  /** The texts of its files in `data/`, as `wordList` reads them. Each file says what it holds. */
  lists: Record<
    | 'commonWords'
    | 'abbreviations'
    | 'jobWords'
    | 'employerWords'
    | 'workWords'
    | 'languages'
    | 'headings'
    | 'labels'
    | 'postNominals'
    | 'factWords'
    | 'amounts',
    string
  >;
}
