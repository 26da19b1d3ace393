/** Facts that a resume states outright: claimed years or none, and where a credential is from and when it runs out. */

import { monthNumber } from '../language/months.ts';
import type { Token } from '../language/tokeniser.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { durationsIn } from '../requirement/durations.ts';
import { nameKey, Place, type Row, Statement } from './packed.ts';
import type { Passage } from './passages.ts';
import { RESUME_CUES, subjectOf } from './stance.ts';

const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const YEAR = /^(?:19|20)\d\d$/;
/** "expires on March 31, 2028" */
const DATE_WORDS = 5;
/** "Work experience: Fresher", "I am a fresher"; but not "joined as a fresher" or "trained freshers". */
const FRESHER = /^\W*(?:(?:\w+ ){0,3}experience\W+)?fresher\W*$|\bI(?: am|['’]m) a fresher\b/i;

export function fresherIn({ start, end }: Passage, text: string): Row<'statements'>[] {
  return FRESHER.test(text.slice(start, end)) ? [{ statement: Statement.fresher, value: 0, start, end }] : [];
}

/** The India of "Driving licence: LMV (India)". */
export function issuersIn({ start, end, credential }: Passage, text: string): number[] {
  return credential ? countriesNamed(text.slice(start, end)).map(nameKey) : [];
}

/** "Bookkeeper with 8 years of experience". In a role, the years are as likely to be the employer's. */
export function yearsClaimedIn({ tokens, place }: Passage): number | null {
  if (place !== Place.summary && place !== Place.other) return null;
  const claim = durationsIn(tokens).find(({ to }) => !['old', 'ago'].includes(tokens[to]?.word ?? ''));
  return claim && claim.years >= 1 ? Math.floor(claim.years) : null;
}

/** "BLS, valid to May 2028". The tokens are counted from the passage's first. */
export function expiriesIn({ tokens, credential }: Passage): Row<'expiries'>[] {
  if (!credential) return [];
  return tokens.flatMap((_, at) => {
    const length = RESUME_CUES.lengthAt('expiry', tokens, at);
    const month = length > 0 ? lastMonthIn(tokens.slice(at + length, at + length + DATE_WORDS)) : null;
    return month === null ? [] : [{ month, ...subjectOf(tokens, at) }];
  });
}

function lastMonthIn(tokens: Token[]): number | null {
  const at = tokens.findIndex(({ word }) => YEAR.test(word));
  if (at < 0) return null;
  const named = tokens.slice(0, at).map(({ word }) => MONTH_NAMES.indexOf(word.slice(0, 3)) + 1);
  const numbered = at === 1 ? Number(tokens[0]?.word) : 0;
  const month = named.find((number) => number > 0) ?? (numbered >= 1 && numbered <= 12 ? numbered : 12);
  return monthNumber(`${tokens[at]?.word}-${month}`);
}
