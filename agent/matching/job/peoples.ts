/** Lists of peoples: in "Indian and Chinese preferred", "Chinese" is a nationality by the company it keeps. */

import groups from '../../../data/requirement/protected-groups.txt?raw';
import { type Passage, passage, passagesOf, rewrite } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyEntry, listPattern, wordList } from '../language/word-list.ts';
import { COUNTRIES } from '../places/countries.ts';
import { protectedGroupOf } from '../requirement/exclusion.ts';

export const PEOPLES = new Set(COUNTRIES.flatMap(({ adjectives }) => adjectives.flatMap((one) => [one, `${one}s`])));
const LANGUAGES = wordList(ENGLISH.lists.languages);

const GROUPS = ['national origin', 'race or ethnicity'].map((name) => listPattern(groups, name).source).join('|');
/** It stands in no other pattern: a list of these takes V8 a second to compile, and then it stops optimising all others. */
const NAMES = new RegExp(`\\b(?:(?:north|south|east|west) )?(?:${anyEntry(PEOPLES)}|${GROUPS})\\b`, 'gi');
const JOINT = /^(?:[,;]? (?:and\/or|and|or|as well as|plus|&|\+) |[,;] ?| ?\/ ?| [|-] )$/i;
const PLURAL = /[^s]s$/i;
const WORK = /^ (?:cuisines?|cook(?:ing|ery)|food|dishes|markets?|law|history|literature)\b/i;
const DEMAND = /\b(?:be|only|no) $/i;
const AROUND = 12;

/** Each run of names that nothing but "and", a comma or the like parts. */
function listsOf(text: string, names: Passage[]): Passage[] {
  const lists: Passage[] = [];
  for (const name of names) {
    const last = lists.at(-1);
    if (last && JOINT.test(text.slice(last.end, name.start))) lists.splice(-1, 1, passage(text, last.start, name.end));
    else lists.push(name);
  }
  return lists;
}

/** Work that is named for peoples: "Indian and Chinese cuisine", but not all of "must be Indian, Chinese cuisine". */
function namedWorkIn(text: string): Passage[] {
  const adjectives = passagesOf(text, NAMES).filter(
    ({ text: name, start }) => !PLURAL.test(name) && !DEMAND.test(text.slice(Math.max(0, start - AROUND), start)),
  );
  return listsOf(text, adjectives).flatMap(({ start, end }) => {
    const work = WORK.exec(text.slice(end, end + AROUND))?.[0];
    return work ? passage(text, start, end + work.length) : [];
  });
}

function isOnlyAPeople(name: string): boolean {
  return !LANGUAGES.has(name.toLowerCase()) || protectedGroupOf(name) !== null;
}

/** Joined by slashes, which part no clauses. "Chinese and Thai" may be languages, and stays as it is. */
export function withPeoplesJoined(text: string): string {
  return rewrite(text, listsOf(text, passagesOf(text, NAMES)), (list) => {
    const names = list.match(NAMES) ?? [];
    return names.some(isOnlyAPeople) ? names.join('/') : list;
  });
}

/** For those who read word by word: neither "Sri" nor "Lankan" names a people. */
export function withPeoplesInOneWord(text: string): string {
  return text.replace(NAMES, (name) => (name.includes(' ') ? 'foreigners' : name));
}

export function withoutNamedWork(text: string): string {
  return rewrite(text, namedWorkIn(text), () => 'work');
}

/** Whether the place `at` lies inside the name of such work. */
export function isInNamedWork(text: string, at: number): boolean {
  return namedWorkIn(text).some(({ start, end }) => start < at && at < end);
}
