import { fold } from '../text/fold.ts';
import { linesOf } from '../text/lines.ts';

/** The entries of a list in `data/resume`, one a line; with `group`, only those under `[group]`. */
export function wordList(file: string, group?: string): ReadonlySet<string> {
  const entries = new Set<string>();
  let current: string | undefined;
  for (const line of linesOf(file)) {
    if (line.startsWith('[')) current = line.slice(1, -1);
    else if (group === undefined || group === current) entries.add(line);
  }
  return entries;
}

const WORD = /[\p{L}\d]+(?:['’-][\p{L}\d]+)*/gu;

/** Words as the lists spell them: in lower case and without accents. */
export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}
