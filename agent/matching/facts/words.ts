import { ENGLISH } from '../language/english.ts';
import { linesOf } from '../language/lines.ts';
import { anyEntry, listPattern, wordList } from '../language/word-list.ts';

/** A pattern's source for any entry of some groups of `words.txt`. */
export function anyWord(...groups: string[]): string {
  return anyEntry(groups.flatMap((group) => [...wordList(ENGLISH.lists.factWords, group)]));
}

export function wordPattern(group: string): RegExp {
  return listPattern(ENGLISH.lists.factWords, group);
}

/** From each spelling in a group of `amounts.txt` to what it stands for. */
export function meanings(group: string): Map<string, string> {
  const lines = linesOf(ENGLISH.lists.amounts.split(`[${group}]`)[1]?.split('[')[0] ?? '');
  return new Map(
    lines.flatMap((line) => {
      const [meaning = '', spellings = ''] = line.split(': ');
      return spellings.split(', ').map((spelling) => [spelling, meaning]);
    }),
  );
}
