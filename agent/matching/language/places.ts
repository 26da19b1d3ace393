import places from '../../../data/text/places.txt?raw';
import { wordList } from './word-list.ts';
import { wordsOf } from './writing.ts';

const CODES = wordList(places, 'code');
const REGIONS = wordList(places, 'region');
const CITIES = wordList(places, 'city');

/** Lower-case words, less a postcode: "CA 94588" is "ca". */
function nameOf(text: string): string {
  return wordsOf(text)
    .filter((word) => !/\d/.test(word))
    .join(' ');
}

/** What may follow a town and a comma: "OR", "Texas 75001", "UK". */
export function isRegion(text: string): boolean {
  const name = nameOf(text);
  return CODES.has(name) || REGIONS.has(name);
}

export function isCity(text: string): boolean {
  return CITIES.has(nameOf(text));
}

export function isKnownPlace(text: string): boolean {
  return isRegion(text) || isCity(text);
}
