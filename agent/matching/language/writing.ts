/** Habits of writing that job ads and resumes share. */
import { ENGLISH } from './english.ts';
import { fold } from './fold.ts';
import { anyEntry, wordList } from './word-list.ts';

/** "•", the symbol fonts' private characters, and "•" read in the wrong encoding. */
export const BULLET_SIGN = /[•‣⁃∙·■-◿★☐-☒✓-✘❖➔-➾→⇒\uE000-\uF8FF]|â€¢/;

const WORD = /[\p{L}\d]+(?:['’-][\p{L}\d]+)*/gu;
/** "Dr.", "B.S.", "e.g." */
const ABBREVIATION = new RegExp(
  `\\b(?:(?:[a-z]|ph)\\.[a-z]{1,2}|${anyEntry(wordList(ENGLISH.lists.abbreviations))})\\.$`,
  'i',
);
const LONGEST_ABBREVIATION = 12;

/** Words as the lists spell them: in lower case and without accents. */
export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Whether the full stop before `position` belongs to an abbreviation, and so ends no sentence. */
export function followsAbbreviation(text: string, position: number): boolean {
  return ABBREVIATION.test(text.slice(Math.max(0, position - LONGEST_ABBREVIATION), position));
}

/** False for a text typed all in capitals or all in lower case, where letter case tells nothing. */
export function hasMixedCase(text: string): boolean {
  return /[A-Z][a-z]/.test(text);
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
