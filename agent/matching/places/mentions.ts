/** Finds the words that may name a place, the longest name first. */
import type { Span } from '../../../common/document.ts';
import ambiguousFile from '../../../data/places/ambiguous.txt?raw';
import { interned } from '../language/interned.ts';
import { Spellings } from '../language/spellings.ts';
import { wordList } from '../language/word-list.ts';
import { gazetteer } from './gazetteer.ts';
import { keyOfWord, PLACE_WORD } from './key.ts';
import type { Reading } from './place.ts';

export interface Mention extends Span {
  readings: readonly Reading[];
}

const GIVEN_NAMES = wordList(ambiguousFile, 'given name');
const ALSO_WORDS = wordList(ambiguousFile, 'word');

/** What may part the words of one name: "Stoke-on-Trent", "St. Louis", "U. A. E", "Jammu & Kashmir". */
const WITHIN_NAME = /^(?:\.? {0,2}| ?[-–'’&] ?|\u00A0)$/;
/** "dubai.jobs@example.com", "example.com/india". */
const IN_ADDRESS = { before: /(?:@|www\.|\.[a-z]{2,3}\/)[\w./-]*$/, after: /^[\w.-]*@|^\.(?:com|org|net)\b/ };
/** "Michael Jordan", "Jordan Smith", "CONTACT US". */
const CAPITALISED = { before: /\p{Lu}[\p{L}]+ $/u, after: /^ \p{Lu}\p{L}/u };
const CAPITALS_BEFORE = /\b(?!THE |IN )[A-Z]{2,} $/;
const AROUND = 40;
/** "uk" and "uae" are typed so too; "us", "in" and "or" are words. */
const SHORT_IN_ANY_CASE = new Set(['uk', 'uae', 'usa', 'ksa', 'u a e', 'u k', 'u s a', 'k s a', 'goa']);
const LONGEST_ABBREVIATION = 3;
/** The weight from which a name is believed in lower case: "kerala", but not "bath". */
const KNOWN_IN_LOWER_CASE = 1_000;

function doubted(readings: readonly Reading[]): Reading[] {
  return readings.map((reading) => (reading.needs === 'town' ? reading : { ...reading, needs: 'address' }));
}

/** The readings that are left, given how the name is written and what touches it. */
function asWritten(text: string, key: string, { start, end, readings }: Mention): readonly Reading[] {
  const written = text.slice(start, end);
  const isShort = key.replaceAll(' ', '').length <= LONGEST_ABBREVIATION && !SHORT_IN_ANY_CASE.has(key);
  const isLowerCase = written === written.toLowerCase();
  if (isShort && isLowerCase) return [];
  const before = text.slice(Math.max(0, start - AROUND), start);
  const after = text.slice(end, end + AROUND);
  if (IN_ADDRESS.before.test(before) || IN_ADDRESS.after.test(after)) return [];
  if (isShort && written !== written.toUpperCase()) return doubted(readings.filter(({ needs }) => needs !== 'town'));
  if (key === 'us' && CAPITALS_BEFORE.test(before)) return doubted(readings);
  if (GIVEN_NAMES.has(key) && (CAPITALISED.before.test(before) || CAPITALISED.after.test(after))) {
    return doubted(readings);
  }
  if (!isLowerCase) return readings;
  return readings.flatMap((reading) => {
    if (reading.needs === 'address') return [];
    return reading.weight >= KNOWN_IN_LOWER_CASE && !ALSO_WORDS.has(key) ? reading : doubted([reading]);
  });
}

interface Word extends Span {
  key: string;
  /** Some name begins with it. */
  opens: boolean;
}

let spellings: Spellings<Omit<Word, keyof Span>> | undefined;

function wordsIn(text: string): Word[] {
  spellings ??= new Spellings(PLACE_WORD, (written) => {
    const key = interned(keyOfWord(written));
    return { key, opens: gazetteer().begins(key) };
  });
  const words: Word[] = [];
  spellings.each(text, ({ key, opens }, start, end) => words.push({ start, end, key, opens }));
  return words;
}

export function findMentions(text: string): Mention[] {
  const { readingsOf, begins } = gazetteer();
  const words = wordsIn(text);
  const mentions: Mention[] = [];
  for (let first = 0; first < words.length; first++) {
    if (!words[first]?.opens) continue;
    const start = words[first]?.start ?? 0;
    let longest: { key: string; last: number; mention: Mention } | undefined;
    let key = '';
    let end = start;
    for (let last = first, word = words[last]; word; word = words[++last]) {
      if (key && !WITHIN_NAME.test(text.slice(end, word.start))) break;
      key = key ? `${key} ${word.key}` : word.key;
      if (!begins(key)) break;
      end = word.end;
      const readings = readingsOf(key);
      if (readings) longest = { key, last, mention: { start, end, readings } };
    }
    if (!longest) continue;
    const readings = asWritten(text, longest.key, longest.mention);
    if (readings.length > 0) mentions.push({ ...longest.mention, readings });
    first = longest.last;
  }
  return mentions;
}
