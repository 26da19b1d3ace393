/** Settles what each name means by its neighbours: "Hyderabad, Sindh", "London, ON", "Reading, UK". */
import { isWithin } from './countries.ts';
import { gazetteer } from './gazetteer.ts';
import { keyOf } from './key.ts';
import { findMentions, type Mention } from './mentions.ts';
import type { Place, PlaceSpan, Reading } from './place.ts';

/** What parts the places of one address: punctuation, a postcode, "Dist." */
const WITHIN_ADDRESS =
  /^(?:[\s,.()/–—-]|\d{3,6}|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]\w|\b(?:city|county|dist(?:rict|t)?|dt|state|province|p\.?o)\b){1,12}$/i;
/** A sentence's end or a blank line, but not the line break of a wrapped address. */
const ENDS_ADDRESS = /\n\s*\n/;
/** "97201", "560 001", "RG1 1AA", "M5V 2T6"; but not a year. */
const POSTCODE_AFTER = /^[ ,–-]{1,3}(?:\d{5}\b|\d{3} ?\d{3}\b|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]\w\b)/;
/** The postcodes whose shape tells the country. */
const POSTCODES = [
  { country: 'CA', shape: /^[ ,–-]{1,3}[A-Z]\d[A-Z] ?\d[A-Z]\d\b/ },
  { country: 'GB', shape: /^[ ,–-]{1,3}[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b/ },
];
/** "Smallville, " before "KS 66002". */
const UNKNOWN_TOWN_BEFORE = /\p{L}, $/u;
/** How many characters apart two places may be and still speak for each other's country. */
const NEARBY = 60;
/** How many mentions to either side are looked at. */
const NEIGHBOURS = [-3, -2, -1, 1, 2, 3];

/** Each kind of support outweighs any difference in size, and all the kinds below it. */
const SUPPORT = { state: 1e9, country: 1e8, enclosing: 1e7 };
/** A namesake's country elsewhere in the text decides between towns of like size: Hyderabad, but not London. */
const COUNTRY_ELSEWHERE_FACTOR = 8;

function isOneAddress(text: string, first: Mention, second: Mention): boolean {
  const gap = text.slice(first.end, second.start);
  return gap.length <= NEARBY && WITHIN_ADDRESS.test(gap) && !ENDS_ADDRESS.test(gap);
}

function encloses(outer: Place, inner: Place): boolean {
  if (outer.kind === 'town' || outer.kind === 'region' || inner.kind === 'country') return false;
  // A county is taken to hold any town of its state.
  const isCountyOf = inner.kind === 'town' && outer.state !== null && outer.state === inner.state;
  return inner.country === outer.country && (isCountyOf || (inner.name !== outer.name && isWithin(inner, outer)));
}

function likeliest(readings: readonly Reading[]): Reading | undefined {
  return readings.reduce<Reading | undefined>(
    (best, one) => (best && best.weight >= one.weight ? best : one),
    undefined,
  );
}

interface Surroundings {
  /** The mentions that follow in the same address, and the one that goes before. */
  following: Mention[];
  preceding: Mention | undefined;
  /** The countries of the sure places nearby, and of those in the whole text. */
  nearby: ReadonlySet<string | null>;
  elsewhere: ReadonlySet<string | null>;
  hasPostcode: boolean;
  postcodeCountry: string | undefined;
  followsWord: boolean;
}

/** Zero for a reading that nothing bears out. */
function scoreOf({ place, weight, needs }: Reading, around: Surroundings): number {
  const outers = around.following.flatMap(({ readings }, at) =>
    readings.filter(
      (outer) => encloses(outer.place, place) && (at === 0 || needs !== 'address' || outer.needs === 'nothing'),
    ),
  );
  const isEnclosing = around.preceding?.readings.some(
    (inner) => encloses(place, inner.place) && (needs !== 'address' || inner.needs !== 'address'),
  );
  if (needs === 'town') {
    const isPostal = around.followsWord && (around.hasPostcode || outers.length > 0);
    return isEnclosing ? SUPPORT.enclosing : isPostal ? 1 + weight : 0;
  }
  const support =
    (outers.some((outer) => outer.place.kind === 'state') ? SUPPORT.state : 0) +
    (around.postcodeCountry === place.country || outers.some((outer) => outer.place.kind === 'country')
      ? SUPPORT.country
      : 0) +
    (isEnclosing ? SUPPORT.enclosing : 0);
  const isBelieved =
    support > 0 ||
    needs === 'nothing' ||
    (needs === 'country' && (around.hasPostcode || around.nearby.has(place.country)));
  if (!isBelieved) return 0;
  return support + weight * (around.elsewhere.has(place.country) ? COUNTRY_ELSEWHERE_FACTOR : 1);
}

/** The country of a mention that needs no neighbour and has no rival of like size. */
function sureCountry({ readings }: Mention): string | null {
  const best = likeliest(readings);
  if (best?.needs !== 'nothing') return null;
  const isRival = ({ place, weight }: Reading): boolean =>
    place.country !== best.place.country && weight * COUNTRY_ELSEWHERE_FACTOR > best.weight;
  return readings.some(isRival) ? null : best.place.country;
}

/** The places that a text names, in order. */
export function findPlaces(text: string): PlaceSpan[] {
  const mentions = findMentions(text);
  const countries = mentions.map(sureCountry);
  const elsewhere = new Set(countries);
  const joinsNext = mentions.map((mention, at) => {
    const next = mentions[at + 1];
    return next !== undefined && isOneAddress(text, mention, next);
  });
  return mentions.flatMap(({ start, end, readings }, at) => {
    const isNear = (other: Mention | undefined): boolean =>
      other !== undefined && other.start - end <= NEARBY && start - other.end <= NEARBY;
    const after = text.slice(end, end + NEARBY);
    const around: Surroundings = {
      following: joinsNext[at] ? mentions.slice(at + 1, at + (joinsNext[at + 1] ? 3 : 2)) : [],
      preceding: joinsNext[at - 1] ? mentions[at - 1] : undefined,
      nearby: new Set(NEIGHBOURS.map((step) => (isNear(mentions[at + step]) && countries[at + step]) || null)),
      elsewhere,
      hasPostcode: POSTCODE_AFTER.test(after),
      postcodeCountry: POSTCODES.find(({ shape }) => shape.test(after))?.country,
      followsWord: UNKNOWN_TOWN_BEFORE.test(text.slice(Math.max(0, start - 3), start)),
    };
    const best = likeliest(readings.map((reading) => ({ ...reading, weight: scoreOf(reading, around) })));
    return best && best.weight > 0 ? { ...best.place, start, end } : [];
  });
}

/** What a text means if all of it is known to be a place's name, as after "Location:". Then "Reading" is a town. */
export function placeNamed(name: string): Place | null {
  return likeliest(gazetteer().readingsOf(keyOf(name)) ?? [])?.place ?? null;
}

function sureKindsOf(name: string): Place['kind'][] {
  const readings = gazetteer().readingsOf(keyOf(name.replace(/\S*\d\S*/g, ''))) ?? [];
  // India's codes are informal, and as often something else: AP, HP.
  const isSure = ({ place, needs }: Reading): boolean =>
    needs === 'nothing' || (needs === 'town' && place.country !== 'IN');
  return readings.filter(isSure).map(({ place }) => place.kind);
}

/** Whether all of a text, less a postcode, is what may follow a town and a comma: "OR", "Texas 75001", "UK". */
export function isStateOrCountry(text: string): boolean {
  return sureKindsOf(text).some((kind) => kind === 'state' || kind === 'country');
}

/** Whether all of a text, less a postcode, is a town that needs no state beside it: "Leeds", but not "Reading". */
export function isKnownTown(text: string): boolean {
  return sureKindsOf(text).includes('town');
}
