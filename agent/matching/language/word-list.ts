/** Reads the word lists in `data/`: entries parted by commas or line ends, `#` comments, and `[group]` lines. */
import { interned } from './interned.ts';
import { linesOf } from './lines.ts';

/** With `group`, only the entries under `[group]`. */
export function wordList(file: string, group?: string): ReadonlySet<string> {
  const entries = new Set<string>();
  let current: string | undefined;
  for (const line of linesOf(file)) {
    if (line.startsWith('[')) current = line.slice(1, -1);
    else if (group === undefined || group === current)
      for (const entry of line.split(', ')) entries.add(interned(entry));
  }
  return entries;
}

/** A pattern's source for any of the entries. A hyphen also matches a space or nothing; `*` is the rest of a word. */
export function anyEntry(entries: Iterable<string>): string {
  const sources = [...entries]
    .sort((a, b) => b.length - a.length)
    .map((entry) =>
      entry
        .replace(/[.+?()|[\]{}^$\\]/g, '\\$&')
        .replaceAll('-', '[- ]{0,2}')
        .replaceAll('*', '[a-z]{0,12}'),
    );
  return `(?:${sources.join('|')})`;
}

/** Finds any entry of a list, as whole words, in any letter case. */
export function listPattern(file: string, group?: string): RegExp {
  return new RegExp(`(?<![a-z])${anyEntry(wordList(file, group))}(?![a-z])`, 'i');
}
