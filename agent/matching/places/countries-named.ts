import permitFile from '../../../data/places/permits.txt?raw';
import { matchesOf } from '../document/spans.ts';
import { linesOf } from '../language/lines.ts';
import { anyEntry } from '../language/word-list.ts';
import { COUNTRIES, countriesOf } from './countries.ts';
import { findPlaces } from './find-places.ts';
import { keyOf } from './key.ts';

const BY_WORDING = new Map([
  ...COUNTRIES.flatMap(({ code, adjectives }) => adjectives.map((adjective) => [adjective, code] as const)),
  ...linesOf(permitFile).flatMap((line) =>
    line
      .slice(3)
      .split(', ')
      .map((permit) => [keyOf(permit), line.slice(0, 2)] as const),
  ),
]);
const WORDING = new RegExp(`\\b${anyEntry(BY_WORDING.keys())}\\b`, 'g');

/** The countries that a few words point to, by a place, a region, an adjective ("Canadian") or a permit ("green card"). */
export function countriesNamed(text: string): string[] {
  const byWording = matchesOf(keyOf(text), WORDING).flatMap(([wording]) => BY_WORDING.get(wording) ?? []);
  return [...new Set([...findPlaces(text).flatMap(countriesOf), ...byWording])];
}
