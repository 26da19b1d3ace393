/** Countries, and the regions that group them. */
import countryFile from '../../../data/places/countries.txt?raw';
import regionFile from '../../../data/places/regions.txt?raw';
import { linesOf } from '../language/lines.ts';
import type { Place } from './place.ts';

interface Named {
  place: Place;
  names: string[];
}

function columnsOf(line: string): string[][] {
  return line.split(' | ').map((column) => column.split(', '));
}

export const COUNTRIES = linesOf(countryFile).map((line): Named & { code: string; adjectives: string[] } => {
  const code = line.slice(0, 2);
  const [names = [], adjectives = []] = columnsOf(line.slice(3));
  return { code, place: { kind: 'country', name: names[0] ?? code, country: code, state: null }, names, adjectives };
});

const MEMBERS = new Map<string, string[]>();

export const REGIONS = linesOf(regionFile).map((line): Named => {
  const [names = [], members = []] = columnsOf(line);
  const [name = ''] = names;
  MEMBERS.set(name, [...new Set(members.flatMap((member) => MEMBERS.get(member) ?? member))]);
  return { place: { kind: 'region', name, country: null, state: null }, names };
});

const NAMES = new Map(COUNTRIES.map(({ code, place }) => [code, place.name]));

/** "AE" gives "United Arab Emirates". */
export function countryName(code: string): string {
  return NAMES.get(code) ?? code;
}

/** A place's own country, or a region's members. */
export function countriesOf({ country, name }: Place): readonly string[] {
  return country ? [country] : (MEMBERS.get(name) ?? []);
}

/** Whether `inner` is `outer` or lies in it. Towns are not known to lie in a county, only in its state. */
export function isWithin(inner: Place, outer: Place): boolean {
  const countries = countriesOf(outer);
  if (!countriesOf(inner).every((country) => countries.includes(country))) return false;
  if (outer.kind === 'region' || outer.kind === 'country') return true;
  if (outer.kind === 'state' && outer.name === inner.state) return true;
  return inner.name === outer.name && (inner.state === outer.state || !inner.state || !outer.state);
}

/** The region whose members are just these countries. */
export function regionOf(countries: readonly string[]): Place | undefined {
  const isSame = (members: readonly string[]): boolean =>
    members.length === countries.length && members.every((member) => countries.includes(member));
  return REGIONS.find(({ place }) => isSame(countriesOf(place)))?.place;
}
