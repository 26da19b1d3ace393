import { split } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { squeeze } from '../language/writing.ts';
import { isKnownTown, isStateOrCountry } from '../places/find-places.ts';
import type { Line } from './lines.ts';

const { LIVES_IN } = ENGLISH.patterns.person;

const BETWEEN_DETAILS = /[|•·\t\uE000-\uF8FF]| {2,}| [-–—] /g;
const TOWN = /^\p{L}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,2}$/u;
const POSTCODE = / (?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]\w)$/;

function placeIn(detail: string): string | undefined {
  const labelled = LIVES_IN.exec(detail)?.[1];
  if (labelled) return labelled;
  const parts = detail.split(/[,(]/).map((part) =>
    part
      .trim()
      .replace(POSTCODE, '')
      .replace(/^[\d-]+ |\)$/g, ''),
  );
  const region = parts.findIndex((part, index) => isStateOrCountry(part) && TOWN.test(parts[index - 1] ?? ''));
  return region > 0 ? parts.slice(region - 1, region + 1).join(', ') : parts.find(isKnownTown);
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
