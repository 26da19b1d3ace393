import { linesOf } from '../text/lines.ts';

/** Reads the lists in data/job: entries parted by commas or line ends, `#` comments, and `[group]` lines. */
export function entriesOf(file: string, group?: string): string[] {
  const part = group === undefined ? file : (file.split(`\n[${group}]`)[1]?.split('\n[')[0] ?? '');
  return linesOf(part)
    .flatMap((line) => line.split(','))
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '');
}

/** A pattern's source for any of the entries. A hyphen also matches a space or nothing; `*` is the rest of a word. */
export function anyOf(entries: string[]): string {
  const sources = entries
    .toSorted((a, b) => b.length - a.length)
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
  return new RegExp(`(?<![a-z])${anyOf(entriesOf(file, group))}(?![a-z])`, 'i');
}
