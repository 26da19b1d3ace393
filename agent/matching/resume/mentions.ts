/** Where a resume's sentences refer to its person. */

import { type Passage, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { fold } from '../language/fold.ts';

const { PRONOUN, SENTENCE_START, AS_SUBJECT, HONORIFIC } = ENGLISH.patterns.person;

const WORD_START = '(?<![\\p{L}\\d])';
const WORD_END = '(?![\\p{L}\\d])';

function literal(word: string): string {
  return word.replace(/[^\p{L}\p{M}]/gu, '.');
}

/** As a handle spells it: "Al-Farsi" is "alfarsi" or "al-farsi". */
function plainLetters(word = ''): string {
  return fold(word).replace(/\P{L}/gu, '-?');
}

/** The whole name, in either order, with or without its middle: "Jane Q. Doe", "Doe, Jane", "Doe, J.", "Ms Doe", "janedoe". */
function wholeName(words: readonly string[]): string {
  const [first = '', ...rest] = words.map(literal);
  const last = rest.at(-1);
  const titled = `(?:${HONORIFIC.source})`;
  if (last === undefined) return `${titled}${first}|^${first}`;
  const middle = `(?:(?:${[...rest.slice(0, -1), '\\p{L}\\.?'].join('|')})\\s{1,2}){0,4}`;
  const initial = `${[...first][0]}\\.`;
  const handle = `@?${plainLetters(words[0])}[._-]?${plainLetters(words.at(-1))}(?:\\.[a-z]{2,3})?`;
  const surnameFirst = `(?<=^|\\n)${last},? ${first}(?= *(?:$|[\\r\\n|–-]))`;
  const inFull = `${titled}?${first}\\s{1,3}${middle}${last}`;
  return [inFull, handle, surnameFirst, titled + middle + last, `${last}, ${initial}`, `${initial} ${last}`].join('|');
}

/**
 * Where the name is the name. One word of it counts only as the subject of a sentence, so that Ruby Baker keeps the
 * skill "Ruby" and the title "Baker".
 */
export function findNameMentions(text: string, name: string): Passage[] {
  const words = name.split(' ');
  // Most resumes never repeat the name, and the pattern is dear to compile.
  const lowerCase = text.toLowerCase();
  const occurs = (word = ''): boolean =>
    [word.toLowerCase(), fold(word).replace(/\P{L}/gu, '')].some(
      (spelling) => spelling.length > 2 && lowerCase.includes(spelling),
    );
  const isShort = words.every((word) => word.length <= 2);
  if (!isShort && !words.some(occurs)) return [];
  const given = `(?:${SENTENCE_START.source})${literal(words[0] ?? '')}${AS_SUBJECT.source}`;
  return passagesOf(text, new RegExp(`${WORD_START}(?:${wholeName(words)}|${given})(?:['’]s)?${WORD_END}`, 'giu'));
}

export function findPronouns(text: string): Passage[] {
  return passagesOf(text, PRONOUN);
}
