import countryFile from '../../../data/evidence/countries.txt?raw';
import { linesOf } from '../language/lines.ts';
import type { Token } from '../language/tokeniser.ts';

const COUNTRIES = linesOf(countryFile).map((line) => line.split(', '));

/** The countries that some words name, a bit for each. */
export function countriesIn(tokens: readonly Token[]): number {
  const words = ` ${tokens.map(({ word }) => word).join(' ')} `;
  const isNamed = (wordings: string[]): boolean => wordings.some((wording) => words.includes(` ${wording} `));
  return COUNTRIES.reduce((set, wordings, at) => (isNamed(wordings) ? set | (1 << at) : set), 0);
}

/** What names no country may be meant of any. */
export function maySpeakOfSameCountry(countries: number, others: number): boolean {
  return countries === 0 || others === 0 || (countries & others) !== 0;
}
