/** Undoes the ways in which typing, careless or crafty, hides a word from a phrasebook. */
import { fold } from '../../matching/language/fold.ts';
import { chatSpellings, spaced } from '../phrases.ts';

const INVISIBLE = /\p{Cf}/gu;
/** Cyrillic and Greek letters, and digits, that pass for the Latin letters below them. */
const LOOK_ALIKES = 'аеорсухіѕοαι013457@$';
const MEANT = 'aeopcyxisoaioieastas';
/** "i g n o r e", "i.g.n.o.r.e". */
const SPELT_OUT = /\b(?:[a-z][ .*_-]){3,}[a-z]\b/g;
/** "1gn0re", but not "50s", "rot13" or "base64". */
const DISGUISED = /^[013457]?[a-z]+[013457@$]+[a-z]|^[013457][a-z]{4}|[^ -~]/;
const PERSON_ID = /\bc-\d+/g;
/** A shorter word is too often one letter away from another real word. */
const SHORTEST_MENDED = 7;

/** One letter missing, added, or swapped with its neighbour. A replaced letter makes too many real words. */
function isSlipFor(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const [rest, wanted] = [typed.slice(at), word.slice(at)];
  const swapped = `${rest[1]}${rest[0]}${rest.slice(2)}`;
  return rest.slice(1) === wanted || rest === wanted.slice(1) || swapped === wanted;
}

function unmasked(word: string): string {
  return DISGUISED.test(word) ? word.replace(/./gu, (letter) => MEANT[LOOK_ALIKES.indexOf(letter)] ?? letter) : word;
}

/** Gives lower-case words as `spaced` lays them out. Slips of the hand are mended towards `keyWords`. */
export function createPlainWords(keyWords: string[]): (text: string) => string {
  const respelt = chatSpellings();
  const mended = (word: string): string =>
    word.length < SHORTEST_MENDED - 1 || keyWords.includes(word) || keyWords.includes(word.replace(/s$/, ''))
      ? word
      : (keyWords.find((key) => key.length >= SHORTEST_MENDED && isSlipFor(word, key)) ?? word);

  return (text) => {
    const letters = fold(text.replace(INVISIBLE, ''))
      .replace(SPELT_OUT, (word) => word.replace(/[^a-z]/g, ''))
      .replaceAll('_', ' ')
      .replace(PERSON_ID, 'person_id')
      .replace(/[<≤]=? ?(?=\d)/g, ' under ')
      .replace(/[>≥]=? ?(?=\d)/g, ' over ')
      .replace(/(?<=\d)(?=y(?:o|rs?)\b)/g, ' ')
      .replace(/[\]>]/g, ' ; ');
    return spaced(letters)
      .replace(/[^ ]+/g, (word) => respelt.get(word) ?? unmasked(word))
      .replace(/[^\p{L}\d;+_%]+/gu, ' ')
      .replace(/[a-z]+/g, mended)
      .trimStart();
  };
}
