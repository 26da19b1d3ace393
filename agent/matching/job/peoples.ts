/** Lists of peoples: in "Indian and Chinese preferred", "Chinese" is a nationality by the company it keeps. */
import groups from '../../../data/requirement/protected-groups.txt?raw';
import { ENGLISH } from '../language/english.ts';
import { anyEntry, listPattern, wordList } from '../language/word-list.ts';
import { COUNTRIES } from '../places/countries.ts';
import { protectedGroupOf } from '../requirement/exclusion.ts';

export const PEOPLES = new Set(COUNTRIES.flatMap(({ adjectives }) => adjectives.flatMap((one) => [one, `${one}s`])));
const LANGUAGES = wordList(ENGLISH.lists.languages);

const GROUPS = ['national origin', 'race or ethnicity'].map((name) => listPattern(groups, name).source).join('|');
const NAME = `\\b(?:(?:north|south|east|west) )?(?:${anyEntry(PEOPLES)}|${GROUPS})\\b`;
const JOINT = '(?:[,;]? (?:and/or|and|or|as well as|plus|&|\\+) |[,;] ?| ?/ ?| [|-] )';
const NAMES = new RegExp(NAME, 'gi');
const LIST = new RegExp(`${NAME}(?:${JOINT}${NAME}){1,20}`, 'gi');
const ADJECTIVE = `${NAME}(?<![^s]s)`;
/** Work that is named for peoples: "Indian and Chinese cuisine", but not all of "must be Indian, Chinese cuisine". */
const NAMED_WORK = new RegExp(
  `(?<!\\b(?:be|only|no) )${ADJECTIVE}(?:${JOINT}${ADJECTIVE}){0,20} (?:cuisines?|cook(?:ing|ery)|food|dishes|markets?|law|history|literature)\\b`,
  'gi',
);

function isOnlyAPeople(name: string): boolean {
  return !LANGUAGES.has(name.toLowerCase()) || protectedGroupOf(name) !== null;
}

/** Joined by slashes, which part no clauses. "Chinese and Thai" may be languages, and stays as it is. */
export function withPeoplesJoined(text: string): string {
  return text.replace(LIST, (list) => {
    const names = list.match(NAMES) ?? [];
    return names.some(isOnlyAPeople) ? names.join('/') : list;
  });
}

/** For those who read word by word: neither "Sri" nor "Lankan" names a people. */
export function withPeoplesInOneWord(text: string): string {
  return text.replace(NAMES, (name) => (name.includes(' ') ? 'foreigners' : name));
}

export function withoutNamedWork(text: string): string {
  return text.replace(NAMED_WORK, 'work');
}

/** Whether the place `at` lies inside the name of such work. */
export function isInNamedWork(text: string, at: number): boolean {
  return [...text.matchAll(NAMED_WORK)].some(({ 0: name, index }) => index < at && at < index + name.length);
}
