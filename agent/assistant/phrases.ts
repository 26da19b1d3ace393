/** A book of phrases has `[group]` lines, and phrases parted by commas or line ends. */
import spellings from '../../data/assistant/spellings.txt?raw';
import { linesOf } from '../matching/language/lines.ts';
import { anyOf, type Matcher, matcherOf, openingOf, opensAnyhow, type PhraseMatch } from './phrase-matcher.ts';

/** It reads text that `spaced` prepared. */
export interface Phrasebook {
  has(group: string, text: string): boolean;
  /** Puts one meaningless word in place of each phrase of the group. */
  mask(group: string, text: string): string;
  /** Takes the group's phrases out, until none is left. */
  strip(group: string, text: string): string;
  /** What the first phrase that fits keeps of the text. */
  read(group: string, text: string): Record<string, string | undefined> | null;
  entries(group: string): string[];
}

const HEADING = /^\[([a-z_ -]+)\]$/;

/** Each word followed by one space, with `;` for a break between clauses: "Yes, she's in" gives "Yes ; shes in ". */
export function spaced(text: string): string {
  const words = text
    .replace(/(?<=\p{L})['’`]/gu, '')
    .replace(/[,;:!?.]+(?=\s|$)|,(?=\p{L})|\s\p{Pd}+\s|[\n–—]/gu, ' ; ')
    .split(/\s+/)
    .filter(Boolean);
  return `${words.join(' ').replace(/^(?:; )+|(?: ;)+$/g, '')} `;
}

/** From "ppl" to "people". */
export function chatSpellings(): Map<string, string> {
  const split = (line: string): [string, string] => [
    line.slice(0, line.indexOf(' ')),
    line.slice(line.indexOf(' ') + 1),
  ];
  return new Map(linesOf(spellings).map(split));
}

function groupsOf(file: string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  let entries: string[] = [];
  for (const line of linesOf(file)) {
    const heading = HEADING.exec(line)?.[1];
    if (heading) {
      entries = groups.get(heading) ?? [];
      groups.set(heading, entries);
    } else entries.push(...line.split(/ *, */).filter(Boolean));
  }
  return groups;
}

function wordsOf(text: string): string[] {
  return text === '' ? [] : text.replace(/ $/, '').split(' ');
}

const textOf = (words: string[]): string => words.map((word) => `${word} `).join('');

function readingOf(text: string): PhraseMatch {
  const words = wordsOf(text.toLowerCase());
  return { words, openings: words.map(openingOf), kept: new Map() };
}

/** The first stretch of words, from `from` on, that the phrase fits. */
function find(phrase: Matcher, reading: PhraseMatch, from = 0): [number, number] | null {
  let end = 0;
  function accept(at: number): boolean {
    end = at;
    return true;
  }
  const [openings, isAnywhere] = [phrase.openings(), opensAnyhow(phrase.openings())];
  for (let start = from; start <= reading.words.length; start++) {
    const mayOpen = isAnywhere || openings.has(reading.openings[start] ?? '');
    if (mayOpen && phrase.fits(reading, start, accept)) return [start, end];
  }
  return null;
}

function replaced(text: string, reading: PhraseMatch, phrase: Matcher, replacement: string): string {
  const words = wordsOf(text);
  let [result, copied] = ['', 0];
  for (let found = find(phrase, reading); found && found[1] > found[0]; found = find(phrase, reading, copied)) {
    result += textOf(words.slice(copied, found[0])) + replacement;
    copied = found[1];
  }
  return copied === 0 ? text : result + textOf(words.slice(copied));
}

export function openPhrasebook(file: string): Phrasebook {
  const groups = groupsOf(file);
  const matchers = new Map<string, { phrases: Matcher[]; any: Matcher }>();

  function entries(group: string): string[] {
    const found = groups.get(group);
    if (!found) throw new Error(`The phrasebook has no group named ${group}.`);
    return found;
  }

  function matchersOf(group: string): { phrases: Matcher[]; any: Matcher } {
    const known = matchers.get(group);
    if (known) return known;
    // Listed before it is filled, so that a phrase may use its own group.
    const phrases: Matcher[] = [];
    const made = { phrases, any: anyOf(phrases) };
    matchers.set(group, made);
    phrases.push(...entries(group).map((entry) => matcherOf(entry, (name) => matchersOf(name).any)));
    return made;
  }

  function replaceAll(group: string, text: string, replacement: string): string {
    let [rest, reading] = [text, readingOf(text)];
    for (const phrase of matchersOf(group).phrases) {
      if (!find(phrase, reading)) continue;
      rest = replaced(rest, reading, phrase, replacement);
      reading = readingOf(rest);
    }
    return rest;
  }

  function strip(group: string, text: string): string {
    const rest = replaceAll(group, text, '');
    return rest === text ? text : strip(group, rest);
  }

  function read(group: string, text: string): Record<string, string> | null {
    const reading = readingOf(text);
    if (!matchersOf(group).phrases.some((phrase) => find(phrase, reading))) return null;
    return Object.fromEntries([...reading.kept].map(([name, span]) => [name, textOf(wordsOf(text).slice(...span))]));
  }

  return {
    entries,
    strip,
    read,
    has: (group, text) => find(matchersOf(group).any, readingOf(text)) !== null,
    mask: (group, text) => replaceAll(group, text, '_ '),
  };
}
