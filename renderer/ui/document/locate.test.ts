import { expect, it } from 'vitest';
import { appearancesBefore, locator } from './locate.ts';

const at = (piece, offset) => ({ piece, offset });

it.each([
  ['across a hyphen and a line', ['Led medi-', 'cation audits.'], 'medication audits', 0, at(0, 4), at(1, 13)],
  ['through a ligature', ['Certiﬁed nurse'], 'Certified', 0, at(0, 0), at(0, 8)],
  ['in spaced capitals', ['R É S U M É'], 'Résumé', 0, at(0, 0), at(0, 11)],
  ['the second time', ['Python', 'and Python'], 'Python', 1, at(1, 4), at(1, 10)],
  ['once, when the page has it only once', ['Python'], 'Python', 3, at(0, 0), at(0, 6)],
  [
    'round misprinted letters',
    ['Staff Accountant â€“ Harbour Foods'],
    'Staff Accountant – Harbour Foods',
    0,
    at(0, 0),
    at(0, 34),
  ],
  ['with its symbols', ['C, C++'], 'C++', 0, at(0, 3), at(0, 6)],
])('finds a quote %s', (_, pieces, quote, nth, start, end) => {
  expect(locator(pieces)(quote, nth)).toEqual({ start, end });
});

it.each(['Java', ' • '])('does not find %j where it is not', (quote) => {
  expect(locator(['Python • SQL'])(quote, 0)).toBeNull();
});

it('does not guess between two sentences that both nearly fit', () => {
  const page = ['Staff Accountant â€“ 2019 Harbour Foods', 'Staff Accountant â€“ 2021 Harbour Foods'];
  expect(locator(page)('Staff Accountant – 2021 Harbour Foods', 0)).toBeNull();
});

it('counts earlier appearances of a quote', () => {
  expect(appearancesBefore('BLS, ACLS. Taught BLS', 18, 'BLS')).toBe(1);
});
