import amountFile from '../../../data/facts/amounts.txt?raw';
import wordFile from '../../../data/facts/words.txt?raw';
import { linesOf } from '../language/lines.ts';
import { anyEntry, listPattern, wordList } from '../language/word-list.ts';

/** A pattern's source for any entry of some groups of `words.txt`. */
export function anyWord(...groups: string[]): string {
  return anyEntry(groups.flatMap((group) => [...wordList(wordFile, group)]));
}

export function wordPattern(group: string): RegExp {
  return listPattern(wordFile, group);
}

/** From each spelling in a group of `amounts.txt` to what it stands for. */
export function meanings(group: string): Map<string, string> {
  const lines = linesOf(amountFile.split(`[${group}]`)[1]?.split('[')[0] ?? '');
  return new Map(
    lines.flatMap((line) => {
      const [meaning = '', spellings = ''] = line.split(': ');
      return spellings.split(', ').map((spelling) => [spelling, meaning]);
    }),
  );
}
