/** What a resume says outright of its person's right to work and notice, and of where they live, have worked and will work. */

import type { Span } from '../../../common/document.ts';
import type { RightToWork } from '../../../common/facts.ts';
import { countriesOf } from '../places/countries.ts';
import { findPlaces } from '../places/find-places.ts';
import type { Profile } from '../resume/profile.ts';
import { nameKey, Place, type Row, Statement } from './packed.ts';
import type { Passage } from './passages.ts';

/** "remote only", "only considering fully remote roles" */
const REMOTE_ONLY =
  /\bremote (?:(?:work|roles?|positions?|jobs?|opportunities) )?only(?! (?:team|company|startup|firm))\b|\bonly (?:\w+ ){0,3}remote(?:ly| (?:work|roles?|positions?|jobs?|opportunities))\b/;
/** "willing to relocate" */
const RELOCATES = /(?<!not )\b(?:willing|happy|able|open|ready) to relocat/;
/** In a role's description, only these openings speak of the person and not of the work. */
const OF_THE_PERSON = /^(?:i|will|needs?|requires?|remote only|only|open to|seeking)\b/;
const OF_WORK = new Set(['exp', 'experience', 'year', 'years', 'yrs', 'worked']);
/** After a place: "Gulf experience", "UAE work exp" */
const THEN_EXPERIENCE = /^\)? ?(?:work(?:ing)? )?exp(?:erience)?\b/i;
/** Before one: "5 years in the UAE", "experience in India and Oman" */
const EXPERIENCE_IN = /\b(?:experience|years|\d year|yrs|worked) in (?:the )?(?:\w+(?:,| and| &) )?$/i;

/** A visitor's, a student's or a spouse's visa settles nothing either way. */
const RIGHTS: Partial<Record<RightToWork['status'], Statement[]>> = {
  citizen: [Statement.citizen, Statement.authorised],
  permanent: [Statement.authorised],
  authorised: [Statement.authorised],
  work_visa: [Statement.authorised],
  needs_sponsorship: [Statement.needsSponsorship],
};

function rowsOf(statement: Statement, values: number[], { start, end }: Span): Row<'statements'>[] {
  return values.map((value) => ({ statement, value, start, end }));
}

export function factRows({ facts, statedYears }: Pick<Profile, 'facts' | 'statedYears'>): Row<'statements'>[] {
  const { home, notice, rightToWork } = facts;
  const homes = home ? [home.country, home.state, home.town].flatMap((name) => (name ? nameKey(name) : [])) : [];
  return [
    ...(home ? rowsOf(Statement.lives, homes, home.span) : []),
    ...(notice ? rowsOf(Statement.notice, [notice.days], notice.span) : []),
    ...(statedYears ? rowsOf(Statement.totalMonths, [Math.round(statedYears.years * 12)], statedYears.span) : []),
    ...rightToWork.flatMap(({ status, countries, span }) => {
      // A work visa for who knows where proves nothing.
      const values = countries.length > 0 || status === 'work_visa' ? countries.map(nameKey) : [0];
      return (RIGHTS[status] ?? []).flatMap((statement) => rowsOf(statement, values, span));
    }),
  ];
}

export function circumstancesIn(passage: Passage, text: string): Row<'statements'>[] {
  if (passage.place === Place.title || passage.place === Place.employer) return [];
  return [...termsIn(passage), ...workClaimedIn(passage, text)];
}

function termsIn(passage: Passage): Row<'statements'>[] {
  if (!passage.tokens.some(({ word }) => word.startsWith('remote') || word.startsWith('relocat'))) return [];
  const words = passage.tokens.map(({ word }) => word).join(' ');
  if (passage.place === Place.role && !OF_THE_PERSON.test(words)) return [];
  const remote = words.search(REMOTE_ONLY);
  const isRemoteOnly = remote >= 0 && !/\bnot\b/.test(words.slice(0, remote));
  return [
    ...(isRemoteOnly ? rowsOf(Statement.remoteOnly, [0], passage) : []),
    ...(RELOCATES.test(words) ? rowsOf(Statement.relocates, [0], passage) : []),
  ];
}

function workClaimedIn(passage: Passage, text: string): Row<'statements'>[] {
  const { tokens, place, start, end } = passage;
  const isOfWork = place !== Place.objective && place !== Place.blurb && place !== Place.education;
  if (!isOfWork || !tokens.some(({ word }) => OF_WORK.has(word))) return [];
  const words = text.slice(start, end).replace(/\s+/g, ' ');
  const countries = findPlaces(words)
    .filter((found) => THEN_EXPERIENCE.test(words.slice(found.end)) || EXPERIENCE_IN.test(words.slice(0, found.start)))
    .flatMap(countriesOf);
  return rowsOf(Statement.workedIn, countries.map(nameKey), passage);
}
