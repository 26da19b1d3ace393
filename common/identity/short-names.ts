import shortNames from '../../data/inbox/short-names.txt?raw';
import { type Name, spelledOut } from './names.ts';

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

/** Each word with the initial of another: Kate Shaw gives K. Shaw and Kate S. */
export function abbreviationsOf(name: Name): Name[] {
  const words = spelledOut(name);
  return words.flatMap((word, at) => words.toSpliced(at, 1).map(([initial = '']) => [initial, word]));
}

/** The name as it is, and with one word in its short or its full form: Kate Shaw gives Katherine Shaw. */
export function formsOf(name: Name): Name[] {
  return [name, ...name.flatMap((word, at) => otherFormsOf(word).map((form) => name.with(at, form)))];
}
