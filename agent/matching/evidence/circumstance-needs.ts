/** Reads what a job asks of a person's languages, right to work and whereabouts. */
import type { Criterion } from '../../../common/screening.ts';
import languageFile from '../../../data/text/languages.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import { wordList } from '../language/word-list.ts';
import type { Lexicon } from './concepts.ts';
import { countriesIn } from './countries.ts';
import { Fluency, stepOf } from './fluency.ts';
import type { AuthorisationNeed, Demand, LocationNeed, Need } from './need.ts';
import { readSubject } from './subject.ts';
import { AD_CUES } from './wording.ts';

const LANGUAGES = wordList(languageFile);
/** "no sponsorship", "we can't sponsor" */
const REFUSAL = /\b(?:no|not|without|unable|cannot|unavailable)\b|n['’]t\b/i;
/** "US citizens or green card holders" */
const BESIDES_CITIZENS = /green card|resident|\bvisa\b|authori[sz]|right to|eligib|\bor\b/i;

export function authorisationNeed(text: string, tokens: Token[]): AuthorisationNeed {
  const asksForCitizens = /\bcitizen/i.test(text);
  const unsaid = asksForCitizens || /green card/i.test(text) ? 'refused' : 'unsaid';
  const said = REFUSAL.test(text) ? 'refused' : 'offered';
  return {
    kind: 'authorisation',
    countries: countriesIn(tokens),
    sponsorship: /sponsor/i.test(text) ? said : unsaid,
    citizensOnly: asksForCitizens && !BESIDES_CITIZENS.test(text),
  };
}

/** Of "Leeds, UK" only the town counts, since London is in the UK too. */
export function locationNeed(text: string, tokens: Token[], lexicon: Lexicon): LocationNeed {
  const named = tokens.filter((token) => !AD_CUES.has('living', token));
  const hasCapitals = named.some(({ letterCase }, at) => at > 0 && letterCase !== 'lower');
  const place = named.filter((token) => token.isStopWord || !hasCapitals || token.letterCase !== 'lower');
  return {
    kind: 'location',
    place: readSubject(text, place, lexicon).slice(0, 1),
    allowsRemote: /\bremote\b/i.test(text) && !REFUSAL.test(text),
  };
}

/** Null when the criterion is not about speaking a language. */
export function languageWays(tokens: Token[], kind: Criterion['kind']): Demand | null {
  const spellings = tokens.flatMap(({ word }, at) => [word, `${word} ${tokens[at + 1]?.word}`]);
  const named = new Set(spellings.filter((spelling) => LANGUAGES.has(spelling)));
  const isSpoken = kind === 'language' || tokens.length === 1 || AD_CUES.occursIn('speaking', tokens);
  if (named.size === 0 || !isSpoken) return null;
  // In "bilingual, Spanish and English", the resume shows the English.
  if (named.size > 1) named.delete('english');
  if (named.has('mandarin') || named.has('cantonese')) named.delete('chinese');
  const level = levelAsked(tokens);
  const needs = [...named].map((language): Need => ({ kind: 'language', language, level }));
  const isChoice = tokens.some(({ word }, at) => word === 'or' && LANGUAGES.has(tokens[at + 1]?.word ?? ''));
  return isChoice ? needs.map((need) => [need]) : [needs];
}

function levelAsked(tokens: Token[]): number {
  const steps = tokens.flatMap((token) => stepOf(token) ?? []);
  if (steps.length > 0) return Math.min(...steps);
  if (AD_CUES.occursIn('fluent', tokens)) return Fluency.asked.fluent;
  return AD_CUES.occursIn('basic', tokens) ? Fluency.asked.basic : Fluency.asked.working;
}
