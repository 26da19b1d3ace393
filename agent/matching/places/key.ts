import { fold } from '../language/fold.ts';

/** Letters that have no accent to drop, as people type them on an English keyboard. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', ð: 'd', đ: 'd', ı: 'i', ł: 'l', ø: 'o' };
const SHORT_FORMS = new Map([
  ['saint', 'st'],
  ['fort', 'ft'],
  ['mount', 'mt'],
]);
const BEYOND_ASCII = /[^a-z]/;

export const PLACE_WORD = /\p{L}[\p{L}\p{M}]*/gu;

export function keyOfWord(word: string): string {
  const lower = word.toLowerCase();
  const plain = BEYOND_ASCII.test(lower)
    ? fold(lower).replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    : lower;
  return SHORT_FORMS.get(plain) ?? plain;
}

/** What a name is looked up by: "Saint-Étienne" gives "st etienne", and "U.A.E." gives "u a e". */
export function keyOf(name: string): string {
  return (name.match(PLACE_WORD) ?? []).map(keyOfWord).join(' ');
}

export function nameFromKey(key: string): string {
  return key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
