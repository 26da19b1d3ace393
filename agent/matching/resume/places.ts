import places from '../../../data/resume/places.txt?raw';
import type { Line } from './lines.ts';
import { split, squeeze } from './spans.ts';
import { wordList, wordsOf } from './word-list.ts';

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

export function isKnownPlace(text: string): boolean {
  const name = nameOf(text);
  return CODES.has(name) || REGIONS.has(name) || CITIES.has(name);
}

/** "Location: Leeds", "Based in Leeds". */
const LABELLED = /^(?:(?:current )?location ?:|based in|lives in)\s*(.{2,60})$/i;
const BETWEEN_DETAILS = /[|•·\t\uE000-\uF8FF]| {2,}| [-–—] /g;
const TOWN = /^\p{L}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,2}$/u;
const POSTCODE = / (?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]\w)$/;

function placeIn(detail: string): string | undefined {
  const labelled = LABELLED.exec(detail)?.[1];
  if (labelled) return labelled;
  const parts = detail.split(',').map((part) => part.trim().replace(POSTCODE, ''));
  const region = parts.findIndex((part, index) => isRegion(part) && TOWN.test(parts[index - 1] ?? ''));
  return region > 0 ? parts.slice(region - 1, region + 1).join(', ') : parts.find((part) => CITIES.has(nameOf(part)));
}

/** Where the person lives, from the lines that stand with the name and the contacts. */
export function readLocation(lines: readonly Line[]): string | null {
  for (const line of lines) {
    for (const { text } of split(line, BETWEEN_DETAILS)) {
      const place = text.length <= 80 && placeIn(squeeze(text));
      if (place) return place;
    }
  }
  return null;
}
