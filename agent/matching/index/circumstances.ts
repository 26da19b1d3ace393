/** What a resume says outright of its person's right to work, and of where they live and will work. */

import type { Token } from '../language/tokeniser.ts';
import { countriesOf } from '../places/countries.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { findPlaces } from '../places/find-places.ts';
import { nameKey, Place, type Row, Statement } from './packed.ts';
import type { Passage } from './passages.ts';

// The patterns read a clause's folded words, parted by single spaces.

/** "will require H-1B visa sponsorship", "sponsorship required" */
const NEEDS_SPONSORSHIP =
  /\b(?:needs?|needing|requires?|requiring|seeking) (?:\w+ ){0,4}sponsorship\b|\bsponsorship (?:is |will be )?(?:required|needed)\b/;
/** "do not require sponsorship", "sponsorship required: no" */
const NO_SPONSORSHIP =
  /\b(?:no|not|never|without|dont|doesnt|wont) (?:\w+ ){0,6}sponsorship\b|\bsponsorship (?:\w+ )?(?:no|not|none)\b/;
/** "visa sponsorship", as against the sponsorship of an event */
const ABOUT_VISAS =
  /\b(?:visa|h 1b|h1b|opt|immigration|work|employer|employment|i|will)\b|^(?:no |needs? |requires? )?sponsorship(?: \w+){0,2}$/;
/** "authorised to work in the UK", "green card holder", "Work authorisation: yes" */
const AUTHORISED =
  /(?<!not |no )\b(?:authori[sz]ed|eligible|entitled|right|permitted) to work\b(?! no\b)|\b(?:green card|permanent resident|settled status|indefinite leave)\b|^work authori[sz]ation (?:yes|authori[sz]ed|full|unrestricted)\b/;
/** "UK citizen", "citizen of Canada"; it counts only beside a country */
const CITIZEN = /(?<!not a \w{1,9} |non ?\w{0,9} )\bcitizen(?:ship)?\b(?! (?:and immigration|services?|classes|test))/;
/** "remote only", "only considering fully remote roles" */
const REMOTE_ONLY =
  /\bremote (?:(?:work|roles?|positions?|jobs?|opportunities) )?only(?! (?:team|company|startup|firm))\b|\bonly (?:\w+ ){0,3}remote(?:ly| (?:work|roles?|positions?|jobs?|opportunities))\b/;
/** "willing to relocate" */
const RELOCATES = /(?<!not )\b(?:willing|happy|able|open|ready) to relocat/;
/** "Location: Leeds", "based in Leeds" */
const LIVES = /^(?:current )?location\b|^(?:i am |currently )?(?:based|living|lives?|i live) in\b/;
/** In a role's description, only these openings speak of the person and not of the work. */
const OF_THE_PERSON =
  /^(?:i|will|needs?|requires?|remote only|only|authori[sz]ed to work|open to|seeking|work authori[sz]ation|location)\b/;
/** "staff who need visa sponsorship" */
const OF_OTHERS = /\b(?:who|candidates|employees|staff|hires|students|workers|clients|applicants)\b/;
const TOPIC =
  /^(?:sponsorship|work|citizen|citizenship|card|resident|status|leave|remote|remotely|relocat\w+|location|based|liv\w+)$/;

/** After a place: "Gulf experience", "UAE work exp" */
const THEN_EXPERIENCE = /^\)? ?(?:work(?:ing)? )?exp(?:erience)?\b/i;
/** Before one: "5 years in the UAE", "experience in India and Oman" */
const EXPERIENCE_IN = /\b(?:experience|years?|yrs|worked) in (?:the )?(?:\w+(?:,| and| &) )?$/i;

type Stated = Omit<Row<'statements'>, 'passage'>;

/** `home` is where the profile's location stands in the text, or -1. */
export function circumstancesIn(passage: Passage, text: string, home: number): Stated[] {
  const { tokens, place, start, end } = passage;
  if (place === Place.title || place === Place.employer) return [];
  const isHome = start <= home && home < end;
  const stated = tokens.some(({ word }) => TOPIC.test(word)) && isOfThePerson(passage) ? clausesOf(tokens) : [];
  return [
    ...(isHome ? [{ statement: Statement.lives, value: 0 }] : []),
    ...workClaimedIn(passage, text),
    ...stated.flatMap((clause) => {
      const countries = countriesNamed(text.slice(clause[0]?.start, clause.at(-1)?.end)).map(nameKey);
      return statementsIn(wordsOf(clause), countries.length > 0).flatMap((statement) =>
        (countries.length > 0 ? countries : [0]).map((value) => ({ statement, value })),
      );
    }),
  ];
}

function workClaimedIn({ tokens, place, start, end }: Passage, text: string): Stated[] {
  const isOfWork = place !== Place.objective && place !== Place.blurb && place !== Place.education;
  if (!isOfWork || !tokens.some(({ word }) => /^(?:exp|experience|years?|yrs|worked)$/.test(word))) return [];
  const words = text.slice(start, end).replace(/\s+/g, ' ');
  return findPlaces(words)
    .filter((found) => THEN_EXPERIENCE.test(words.slice(found.end)) || EXPERIENCE_IN.test(words.slice(0, found.start)))
    .flatMap(countriesOf)
    .map((country) => ({ statement: Statement.workedIn, value: nameKey(country) }));
}

function wordsOf(tokens: Token[]): string {
  return tokens.map(({ word }) => word).join(' ');
}

function isOfThePerson({ tokens, place }: Passage): boolean {
  return place !== Place.role || OF_THE_PERSON.test(wordsOf(tokens));
}

/** "UK citizen; would need sponsorship for the US" says a thing of each country. */
function clausesOf(tokens: Token[]): Token[][] {
  const starts = tokens.flatMap(({ word, before }, at) => {
    const turns = before === 'stop' || word === 'but' || (before === 'comma' && /^(?:needs?|will|would)$/.test(word));
    return at === 0 || (turns && tokens[at - 1]?.word.startsWith('authori') !== true) ? [at] : [];
  });
  return starts.map((start, at) => tokens.slice(start, starts[at + 1]));
}

function statementsIn(words: string, namesCountry: boolean): Statement[] {
  const statements: Statement[] = [];
  const isOwn = !OF_OTHERS.test(words);
  const onVisas = isOwn && (ABOUT_VISAS.test(words) || namesCountry);
  const needsNone = onVisas && NO_SPONSORSHIP.test(words);
  if (onVisas && !needsNone && NEEDS_SPONSORSHIP.test(words)) statements.push(Statement.needsSponsorship);
  const isCitizen = isOwn && namesCountry && CITIZEN.test(words);
  if (isCitizen) statements.push(Statement.citizen);
  if (isCitizen || needsNone || (isOwn && AUTHORISED.test(words))) statements.push(Statement.authorised);
  const remote = words.search(REMOTE_ONLY);
  if (remote >= 0 && !/\bnot\b/.test(words.slice(0, remote))) statements.push(Statement.remoteOnly);
  if (RELOCATES.test(words)) statements.push(Statement.relocates);
  if (LIVES.test(words)) statements.push(Statement.lives);
  return statements;
}
