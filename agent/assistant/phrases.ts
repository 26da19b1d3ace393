/**
 * The small pattern language of data/assistant. A book has `[group]` lines, and phrases parted by commas or line ends.
 *
 *   (a|b c)  a choice         word?   may be missing    rank*  any ending      ##  two digits
 *   {group}  any of a group   ~       up to four words  <name> words to keep   !x  not followed by x
 *   ;        a comma or dash  ^ $     start and end
 */
import spellings from '../../data/assistant/spellings.txt?raw';
import { linesOf } from '../matching/text/lines.ts';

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
const TOKEN = /(!?)(\{[a-z_ -]+\}|<[a-z]+>|[^\s()|?^$!{<]+)|\(| +/g;
const GAP = '(?:[^ ;]+ ){0,4}?';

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

export function openPhrasebook(...files: string[]): Phrasebook {
  const groups = groupsOf(files.join('\n'));
  const patterns = new Map<string, RegExp>();

  function entries(group: string): string[] {
    const found = groups.get(group);
    if (!found) throw new Error(`The phrasebook has no group named ${group}.`);
    return found;
  }

  function sourceOfWord(word: string): string {
    if (word === '~') return GAP;
    if (word.startsWith('{')) return sourceOfGroup(word.slice(1, -1));
    if (word.startsWith('<')) return `(?${word}[^ ].*? )`;
    return `(?:${word.replace(/[.+]/g, '\\$&').replaceAll('*', '[^ ;]*').replaceAll('#', '\\d')} )`;
  }

  function sourceOfPhrase(phrase: string): string {
    return phrase.replace(TOKEN, (token, not?: string, word?: string) => {
      if (!word) return token === '(' ? '(?:' : '';
      return not ? `(?!${sourceOfWord(word)})` : sourceOfWord(word);
    });
  }

  const sourceOfGroup = (group: string): string => `(?:${entries(group).map(sourceOfPhrase).join('|')})`;

  function compiled(phrase: string, flags: string): RegExp {
    const pattern = patterns.get(flags + phrase) ?? new RegExp(`(?<![^ ])(?:${sourceOfPhrase(phrase)})`, flags);
    patterns.set(flags + phrase, pattern);
    return pattern;
  }

  const replaced = (group: string, text: string, replacement: string): string =>
    entries(group).reduce((rest, phrase) => rest.replace(compiled(phrase, 'gi'), replacement), text);

  function strip(group: string, text: string): string {
    const rest = replaced(group, text, '');
    return rest === text ? text : strip(group, rest);
  }

  return {
    entries,
    strip,
    has: (group, text) => entries(group).some((phrase) => compiled(phrase, 'i').test(text)),
    mask: (group, text) => replaced(group, text, '_ '),
    read(group, text) {
      for (const phrase of entries(group)) {
        const found = compiled(phrase, 'i').exec(text);
        if (found) return { ...found.groups };
      }
      return null;
    },
  };
}
