import shortNames from '../../data/inbox/short-names.txt?raw';
import type { Name } from './names.ts';

const LINES = shortNames
  .split(/\r?\n/)
  .filter((line) => !line.startsWith('#'))
  .map((line) => line.split(', '));

function otherFormsOf(word: string): string[] {
  return LINES.flatMap(([full = '', ...short]) => {
    if (word === full) return short;
    return short.includes(word) ? [full] : [];
  });
}

/** The name as it is, and with one word in its short or its full form: Kate Shaw gives Katherine Shaw. */
export function formsOf(name: Name): Name[] {
  return [name, ...name.flatMap((word, at) => otherFormsOf(word).map((form) => name.with(at, form)))];
}
