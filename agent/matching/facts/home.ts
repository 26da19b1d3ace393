/** Where a person lives, by the signs that the resume gives. A name, a nationality and a birthplace are never signs. */
import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Span } from '../../../common/document.ts';
import type { Home, Quoted, RightToWork } from '../../../common/facts.ts';
import { indexAt, overlaps, spanOf, within } from '../document/spans.ts';
import type { PlaceSpan } from '../places/place.ts';
import type { Label } from './labels.ts';
import { HOME, LEAST_FOR_HOME } from './weights.ts';

export interface HomeSigns {
  text: string;
  places: readonly PlaceSpan[];
  labels: readonly Label[];
  sections: readonly (Span & { kind: string })[];
  /** What is about the roles, in order. */
  work: readonly Span[];
  /** Where the person's own phone numbers and e-mail addresses stand, in order. */
  phones: readonly Span[];
  emails: readonly Span[];
  presentRole: PlaceSpan | null;
  rightToWork: readonly Quoted<RightToWork>[];
}

interface Sign extends Span {
  kind: keyof typeof HOME;
  country: string;
  /** Only an address gives the town. */
  place?: PlaceSpan;
}

/** How far an address runs on after its label, and how near to a contact an unlabelled one stands. */
const ADDRESS_LENGTH = 180;
const NEAR_CONTACT = 140;
/** A header that runs on holds more than contacts: its first heading was missed. */
const HEADER_LENGTH = 500;
/** "University of Madras", "Delhi Public School", "5 years in Qatar". */
const NO_ADDRESS =
  /\b(?:universit|college|school|institute|academy|board|ltd|limited|llc|inc\b|bank|experience|years?\b|worked|working|licen[cs]e|passport|approved|certified)/i;
/** "Delhi Road", "Mysore Street". */
const STREET_AFTER = /^ (?:road|rd|street|st|avenue|ave|lane|drive|way|highway|house|building|tower)\b/i;
/** A line of prose has several words in lower case. */
const PROSE = /(?:\b[a-z]+ ){4}/;
const WITH_CODE = /^\(?(?:\+|00)/;
const VISAS = new Set<RightToWork['status']>(['work_visa', 'family_visa', 'student_visa', 'visit_visa']);

function cellOf(text: string, { start, end }: Span): string {
  const before = text
    .slice(Math.max(0, start - NEAR_CONTACT), start)
    .split(/[\n\t|•]/)
    .at(-1);
  return `${before}${text.slice(start, end + NEAR_CONTACT).split(/[\n\t|•]/, 1)[0]}`;
}

/** The label that a place stands under. "District:" goes on with the address that it is part of. */
function labelOver(place: Span, { text, labels }: HomeSigns): Label | undefined {
  const earlier = within(labels, { start: place.start - ADDRESS_LENGTH, end: place.start });
  const holding = earlier.filter(({ kind, standsOut, end, value }) => {
    const isAddress = kind.endsWith('home') && kind !== 'not home';
    if (isAddress) return standsOut || (kind !== 'home' && /\s/.test(text.slice(end - 8, end)));
    return kind === 'address part' || kind === 'other' || standsOut || (kind === 'not home' && place.start < value.end);
  });
  const label = holding.findLast(({ kind }) => kind !== 'address part');
  const part = holding.findLast(
    ({ kind, standsOut, value }) => kind === 'address part' && standsOut && place.start < value.end,
  );
  if (label?.kind.endsWith('home') && label.kind !== 'not home') return label;
  return label && place.start < label.value.end && !(part && part.start > label.start) ? label : part;
}

function kindOf(place: PlaceSpan, signs: HomeSigns): Sign['kind'] | undefined {
  const { text, sections, work, phones, emails } = signs;
  const section = sections[indexAt(sections, place.start)];
  const label = labelOver(place, signs);
  const isInValue = label !== undefined && place.start < label.value.end;
  if (STREET_AFTER.test(text.slice(place.end, place.end + 12))) return undefined;
  if (label?.kind === 'not home' || label?.kind === 'employer') return undefined;
  if (label?.kind === 'signed at') return 'signed at';
  if (label?.kind === 'visa') return undefined;
  const cell = cellOf(text, place);
  if (!isInValue && (NO_ADDRESS.test(cell) || PROSE.test(cell))) return undefined;
  const isAtWork = overlaps(work, place);
  if (label?.kind === 'family home') return 'family home';
  if (label?.kind === 'present home' && !(isAtWork && section?.kind === 'experience')) return 'present home';
  if (isAtWork || section?.kind === 'references') return undefined;
  const near = { start: place.start - NEAR_CONTACT, end: place.end + NEAR_CONTACT };
  const isInHeader = section?.kind === 'header' && place.start - section.start < HEADER_LENGTH;
  const isByContacts =
    section?.kind !== 'letter' && section?.kind !== 'education' && (overlaps(phones, near) || overlaps(emails, near));
  if (label?.kind === 'other') return undefined;
  if (isInHeader) return 'with contacts';
  if (label && !['experience', 'projects', 'education'].includes(section?.kind ?? '')) return 'home';
  return isByContacts || section?.kind === 'personal' ? 'home' : undefined;
}

/** Without its country's code, a number is of the country that the resume names most, if it can be dialled there. */
function countryOfPhone(written: string, places: readonly PlaceSpan[]): string | undefined {
  const number = written.replace(/^\(?00/, '+').replace(/[^\d+]/g, '');
  if (number.startsWith('+')) return parsePhoneNumberFromString(number)?.country;
  const counts = new Map<string, number>();
  for (const { country } of places) if (country) counts.set(country, (counts.get(country) ?? 0) + 1);
  const [country = ''] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const parsed = isSupportedCountry(country) ? parsePhoneNumberFromString(number, country) : undefined;
  return parsed?.isValid() ? parsed.country : undefined;
}

function phoneSigns({ text, phones, places }: HomeSigns): Sign[] {
  return phones.flatMap((span, at): Sign[] => {
    const written = text.slice(span.start, span.end);
    const country = countryOfPhone(written, places);
    const withCode = at === 0 ? 'first phone' : 'other phone';
    return country ? [{ ...spanOf(span), kind: WITH_CODE.test(written) ? withCode : 'local phone', country }] : [];
  });
}

function findSigns(signs: HomeSigns): Sign[] {
  const { places, presentRole, rightToWork } = signs;
  return [
    ...places.flatMap((place): Sign[] => {
      const kind = place.country && kindOf(place, signs);
      return kind && place.country ? [{ ...spanOf(place), kind, country: place.country, place }] : [];
    }),
    ...phoneSigns(signs),
    ...rightToWork.flatMap(({ status, countries: [country], span }): Sign[] =>
      country && VISAS.has(status) ? [{ ...span, kind: 'visa', country }] : [],
    ),
    ...(presentRole?.country
      ? [{ ...spanOf(presentRole), kind: 'present role' as const, country: presentRole.country }]
      : []),
  ];
}

function weightOf(signs: readonly Sign[]): number {
  return [...new Set(signs.map(({ kind }) => kind))].reduce((sum, kind) => sum + HOME[kind], 0);
}

export function readHome(homeSigns: HomeSigns): Quoted<Home> | null {
  const all = findSigns(homeSigns);
  const byCountry = [...new Set(all.map(({ country }) => country))].map((country) =>
    all.filter((sign) => sign.country === country),
  );
  const [signs = []] = byCountry.sort((a, b) => weightOf(b) - weightOf(a));
  const [best] = signs.toSorted((a, b) => Number(!a.place) - Number(!b.place) || HOME[b.kind] - HOME[a.kind]);
  if (!best || weightOf(signs) < LEAST_FOR_HOME) return null;
  const address = signs.filter(
    ({ kind, start }) => kind === best.kind && start >= best.start && start - best.end <= ADDRESS_LENGTH / 2,
  );
  const places = address.flatMap(({ place }) => place ?? []);
  // An address runs from the small to the large, and its last town is the one that people know.
  const town = places.findLast(({ kind }) => kind === 'town');
  const state = places.find(({ kind }) => kind === 'state');
  return {
    town: town?.name ?? null,
    state: town?.state ?? state?.state ?? null,
    country: best.country,
    span: { start: (town ?? best).start, end: places.at(-1)?.end ?? best.end },
  };
}
