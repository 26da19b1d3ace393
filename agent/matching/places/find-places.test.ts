import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countriesOf, isWithin } from './countries.ts';
import { countriesNamed } from './countries-named.ts';
import { findPlaces, placeNamed } from './find-places.ts';

const read = (text) =>
  findPlaces(text)
    .map(({ kind, name, country }) => `${kind} ${name} ${country}`)
    .join('; ');
const first = (text) => findPlaces(text)[0];

describe('places in a text', () => {
  it.each([
    ['Worked in Bombay and Bangalore', 'town Mumbai IN; town Bengaluru IN'],
    ['80331 München', 'town Munich DE'],
    ['Sharjah - U.A.E', 'town Sharjah AE; country United Arab Emirates AE'],
    ['AL-KHOBAR, K.S.A.', 'town Al Khobar SA; country Saudi Arabia SA'],
    ['five years in the Gulf and the EU', 'region Gulf null; region European Union null'],
    ['kochi, kerala', 'town Kochi IN; state Kerala IN'],
    ['Saint Louis, MO', 'town St. Louis US; state Missouri US'],
    ['Sao Paulo, Brasil', 'town São Paulo BR; country Brazil BR'],
    ['Smallville, KS 66002', 'state Kansas US'],
    ['Stoke-on-Trent', 'town Stoke-on-Trent GB'],
  ])('knows former, local and short names: %s', (text, places) => {
    expect(read(text)).toBe(places);
  });

  it.each([
    ['Hyderabad', 'IN'],
    ['Hyderabad, Sindh', 'PK'],
    ['Lahore, Punjab', 'PK PK'],
    ['Ludhiana, Punjab', 'IN IN'],
    ['London', 'GB'],
    ['London, ON', 'CA CA'],
    ['Paris, Texas', 'US US'],
    ['Perth, WA', 'AU AU'],
    ['Seattle, WA', 'US US'],
    ['Atlanta, Georgia', 'US US'],
    ['Tbilisi, Georgia', 'GE GE'],
    ['Salem, Tamil Nadu', 'IN IN'],
    ['Salem, OR', 'US US'],
    ['Reading, UK', 'GB GB'],
    ['Cambridge, MA', 'US US'],
    ['Birmingham', 'GB'],
    ['Lebanon, PA', 'US US'],
    ['Dubai, London, Singapore', 'AE GB SG'],
    ['India, Oman, Qatar', 'IN OM QA'],
  ])('settles a name by its neighbours: %s', (text, countries) => {
    expect(
      findPlaces(text)
        .map(({ country }) => country)
        .join(' '),
    ).toMatch(new RegExp(`^${countries}`));
  });

  it.each([
    'Hobbies: Reading, Music',
    'Mobile: 555 0100',
    'Jordan Smith',
    'CONTACT US',
    'Tell us about Java, Oracle and MS Office',
    'Jane Roe, MD',
    'dubai.jobs@example.com',
    'Texas Instruments',
    'roast turkey',
  ])('finds none in: %s', (text) => {
    expect(read(text)).toBe('');
  });

  it('gives spans in order, inside any text', () => {
    const piece = fc.oneof(fc.constantFrom('Dubai', 'U.A.E', ', ', '\n', 'İzmir', 'New', ' York', 'TX'), fc.string());
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join('');
        const edges = [0, ...findPlaces(text).flatMap(({ start, end }) => [start, end]), text.length];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }),
      { seed: 1 },
    );
  });
});

it('takes a doubtful name for a place when told that it is one', () => {
  expect(placeNamed('Reading')).toMatchObject({ kind: 'town', country: 'GB' });
  expect(placeNamed('Accounts')).toBeNull();
});

it.each([
  ['Doha', 'the Gulf', true],
  ['Bombay', 'Mumbai', true],
  ['Pune', 'Maharashtra', true],
  ['Leeds', 'UK', true],
  ['Leeds', 'the EU', false],
  ['India', 'Pune', false],
  ['Portland, ME', 'Portland, OR', false],
  ['GCC', 'Middle East', true],
])('%s lies in %s: %s', (inner, outer, expected) => {
  expect(isWithin(first(inner), first(outer))).toBe(expected);
});

it('knows the members of a region', () => {
  expect(countriesOf(first('EU'))).toHaveLength(27);
});

it.each([
  ['Canadian citizen', ['CA']],
  ['green card holder', ['US']],
  ['on an H1B', ['US']],
  ['authorised to work in the U.S. and Kenya', ['US', 'KE']],
  ['needs sponsorship', []],
])('finds the countries meant by: %s', (text, countries) => {
  expect(countriesNamed(text)).toEqual(countries);
});
