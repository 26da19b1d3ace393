/** Facts that a resume states outright: its person's circumstances, claimed years, and when a credential runs out. */

import { durationsIn } from '../evidence/durations.ts';
import { monthNumber } from '../evidence/months.ts';
import type { Token } from '../text/tokeniser.ts';
import { Place, type Row, Statement } from './packed.ts';
import type { Passage } from './passages.ts';
import { RESUME_CUES, subjectOf } from './stance.ts';

// The patterns read a passage's folded words, parted by single spaces.

/** "will require H-1B visa sponsorship", "sponsorship required" */
const NEEDS_SPONSORSHIP =
  /\b(?:needs?|needing|requires?|requiring|seeking) (?:\w+ ){0,4}sponsorship\b|\bsponsorship (?:is |will be )?(?:required|needed)\b/;
/** "do not require sponsorship", "sponsorship required: no" */
const NO_SPONSORSHIP =
  /\b(?:no|not|never|without|dont|doesnt|wont) (?:\w+ ){0,6}sponsorship\b|\bsponsorship (?:\w+ )?(?:no|not|none)\b/;
/** "visa sponsorship", as against the sponsorship of an event */
const ABOUT_VISAS =
  /\b(?:visa|h 1b|h1b|opt|immigration|work|employer|employment|i|will)\b|^(?:needs?|requires?|sponsorship) \w+$/;
/** "authorised to work in the UK", "green card holder" */
const AUTHORISED =
  /(?<!not )\b(?:authori[sz]ed|eligible|entitled|right|permitted) to work\b|\b(?:us|uk|eu) citizen\b|\bgreen card holder\b|\bpermanent resident\b/;
/** "remote only", "only considering fully remote roles" */
const REMOTE_ONLY =
  /\bremote (?:(?:work|roles?|positions?|jobs?|opportunities) )?only\b|\bonly (?:\w+ ){0,3}remote(?:ly| (?:work|roles?|positions?|jobs?|opportunities))\b/;
/** "willing to relocate" */
const RELOCATES = /(?<!not )\b(?:willing|happy|able|open|ready) to relocat/;
const TOPICS = new Set([
  'sponsorship',
  'work',
  'citizen',
  'card',
  'resident',
  'remote',
  'remotely',
  'relocate',
  'relocation',
]);

const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const YEAR = /^(?:19|20)\d\d$/;
/** "expires on March 31, 2028" */
const DATE_WORDS = 5;

export function statementsIn({ tokens, place }: Passage): Statement[] {
  // What a role's description says of sponsorship or remote work is about the work, not the person.
  if (place === Place.title || place === Place.employer || !tokens.some(({ word }) => TOPICS.has(word))) return [];
  const words = tokens.map(({ word }) => word).join(' ');
  if (place === Place.role && !/^(?:i|will|needs?|requires?|remote|only|authori[sz]ed|open|seeking)\b/.test(words))
    return [];

  const statements: Statement[] = [];
  const onSponsorship = ABOUT_VISAS.test(words) && NEEDS_SPONSORSHIP.test(words);
  if (onSponsorship && !NO_SPONSORSHIP.test(words)) statements.push(Statement.needsSponsorship);
  else if (onSponsorship || AUTHORISED.test(words)) statements.push(Statement.authorised);
  if (REMOTE_ONLY.test(words) && !/\bnot\b/.test(words.slice(0, words.search(REMOTE_ONLY))))
    statements.push(Statement.remoteOnly);
  if (RELOCATES.test(words)) statements.push(Statement.relocates);
  return statements;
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
