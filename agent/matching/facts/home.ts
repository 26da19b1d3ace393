/** Where a person lives, by the signs that the resume gives. A name, a nationality and a birthplace are never signs. */

import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Span } from '../../../common/document.ts';
import type { Home, Quoted, RightToWork } from '../../../common/facts.ts';
import { overlaps, spanOf } from '../document/spans.ts';
import { placeNamed } from '../places/find-places.ts';
import type { PlaceSpan } from '../places/place.ts';
import { ADDRESS_LENGTH, addressKindOf, isAddressLabel, type Layout } from './address.ts';
import { HOME, LEAST_FOR_HOME } from './weights.ts';

export interface HomeSigns extends Layout {
  places: readonly PlaceSpan[];
  presentRole: PlaceSpan | null;
  rightToWork: readonly Quoted<RightToWork>[];
}

interface Sign extends Span {
  kind: keyof typeof HOME;
  country: string;
  /** Only an address gives the town. */
  place?: PlaceSpan;
}

const WITH_CODE = /^\(?(?:\+|00)/;
const VISAS = new Set<RightToWork['status']>(['work_visa', 'family_visa', 'student_visa', 'visit_visa']);

/** Without its country's code, a number is of the country that the resume names most, if it can be dialled there. */
function countryOfPhone(written: string, places: readonly PlaceSpan[]): string | undefined {
  const number = written.replace(/^\(?00/, '+').replace(/[^\d+]/g, '');
  const counts = new Map<string, number>();
  for (const { country } of places) if (country) counts.set(country, (counts.get(country) ?? 0) + 1);
  const [country = ''] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const parsed = parsePhoneNumberFromString(number, isSupportedCountry(country) ? country : undefined);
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

/** After "Location:", even "Reading" is a town. */
function withLabelled({ text, places, labels }: HomeSigns): PlaceSpan[] {
  const labelled = labels.flatMap((label) => {
    const { value } = label;
    const place = isAddressLabel(label, text) && !overlaps(places, value) && placeNamed(value.text);
    return place ? { ...place, ...spanOf(value) } : [];
  });
  return [...places, ...labelled];
}

function findSigns(signs: HomeSigns): Sign[] {
  const { presentRole, rightToWork } = signs;
  return [
    ...withLabelled(signs).flatMap((place): Sign[] => {
      const kind = place.country && addressKindOf(place, signs);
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
  const [signs = []] = byCountry.sort((a, b) => weightOf(b) - weightOf(a) || b.length - a.length);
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
