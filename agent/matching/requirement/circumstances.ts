/** Reads what a job asks of a person's languages, right to work, whereabouts and notice. */

import { ENGLISH } from '../language/english.ts';
import type { Token } from '../language/tokeniser.ts';
import { wordList } from '../language/word-list.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { findPlaces, placeNamed } from '../places/find-places.ts';
import { numberOf } from './durations.ts';
import { Fluency, stepOf } from './fluency.ts';
import {
  type AuthorisationRequirement,
  combined,
  type LocationRequirement,
  type NoticeRequirement,
  type Requirement,
  type Words,
  written,
} from './requirement.ts';
import { AD_CUES, forceOf } from './wording.ts';

const LANGUAGES = wordList(ENGLISH.lists.languages);

/** "Authorised to work in Canada", "right to work", "work permit" */
const RIGHT_TO_WORK =
  /\b(?:(?:authori[sz]ed|authori[sz]ation|eligible|eligibility|entitled|permitted|right|legally able) to (?:live and )?work|work (?:authori[sz]ation|permit|visa|eligibility)|work(?:ing)? rights)\b/i;
/** "visa sponsorship", "we cannot sponsor"; but not the sponsorship of an event */
const SPONSORSHIP =
  /\b(?:(?:visa|immigration|employment|employer|no|without|requir\w+|need|offer|provide) sponsorship|sponsorship (?:is|will|not|available)|(?:not|unable to|cannot|can['’]t) sponsor|sponsor (?:\w+ )?visas?)\b/i;
/** "US citizen", "green card"; but not "senior citizen" */
const STATUS = /\b(?:(?<!senior |corporate )citizen(?:ship)?|green card|h-?1b)\b/i;
/** "no sponsorship", "we can't sponsor" */
const REFUSAL = /\b(?:no|not|without|unable|cannot|unavailable)\b|n['’]t\b/i;
/** "US citizens or green card holders" */
const BESIDES_CITIZENS = /green card|resident|\bvisa\b|authori[sz]|right to|eligib|\bor\b/i;

/** "Must live in Ohio", "based within 30 miles of Leeds" */
const LOCATION =
  /\b(?:(?:live|living|reside|residing|located|(?:be|currently) based|^based) (?:in|within|near)|resident\b(?! care)(?: of|$)|local to|commut(?:able|ing) distance)/i;

/** "30 days' notice", "notice period", "able to join within", "can start in", "can't wait more than" */
const OF_NOTICE =
  /^notice\b|\b(?:notice|joining) (?:period|time)\b|\b(?:days?|weeks?|months?)(?:['’]s?)? (?:of )?notice\b|\b(?:join|joining|start|available)(?: us| work)? (?:with)?in\b|(?:n['’]t|not) wait (?:more|longer) than\b/i;
/** "immediate joiners", "able to start immediately" */
const AT_ONCE = /\bimmediate(?:ly)? (?:join|start|availab)|\b(?:join|start|available)(?: us| work)? immediately\b/i;
const DAYS_IN = new Map([
  ['day', 1],
  ['week', 7],
  ['month', 30],
]);

export function authorisationIn({ text }: Words): AuthorisationRequirement | null {
  if (![RIGHT_TO_WORK, SPONSORSHIP, STATUS].some((pattern) => pattern.test(text))) return null;
  const asksForCitizens = /\bcitizen/i.test(text);
  const unsaid = asksForCitizens || /green card/i.test(text) ? 'refused' : 'unsaid';
  const said = REFUSAL.test(text) ? 'refused' : 'offered';
  return {
    kind: 'authorisation',
    countries: countriesNamed(text),
    sponsorship: /sponsor/i.test(text) ? said : unsaid,
    citizensOnly: asksForCitizens && !BESIDES_CITIZENS.test(text),
  };
}

export function locationIn(words: Words): LocationRequirement | null {
  const { text, tokens } = words;
  if (!LOCATION.test(written(words))) return null;
  const named = tokens.filter((token) => !AD_CUES.has('living', token) && forceOf(token) !== 'none');
  return {
    kind: 'location',
    place: findPlaces(text)[0] ?? placeNamed(written({ text, tokens: named })),
    allowsRemote: /\bremote\b/i.test(text) && !REFUSAL.test(text),
  };
}

/** Of "immediately, or within 15 to 30 days", the longest. */
export function noticeIn({ text, tokens }: Words): NoticeRequirement | null {
  const isAtOnce = AT_ONCE.test(text);
  if (!isAtOnce && !OF_NOTICE.test(text)) return null;
  const periods = tokens.flatMap(({ word }, at) => {
    const unit = DAYS_IN.get(word.replace(/s$/, ''));
    const before = tokens[at - 1]?.word ?? '';
    const count = before === 'a' ? 1 : numberOf(before);
    return unit && count !== null ? [unit * count] : [];
  });
  return isAtOnce || periods.length > 0 ? { kind: 'notice', days: Math.max(0, ...periods) } : null;
}

/** Null when the words are not about speaking a language: "French cuisine". */
export function languagesIn({ tokens }: Words): Requirement | null {
  const spellings = tokens.flatMap(({ word }, at) => [word, `${word} ${tokens[at + 1]?.word}`]);
  const named = new Set(spellings.filter((spelling) => LANGUAGES.has(spelling)));
  const isSpoken = tokens.length === 1 || AD_CUES.occursIn('speaking', tokens) || tokens.some((token) => stepOf(token));
  if (named.size === 0 || !isSpoken) return null;
  // In "bilingual, Spanish and English", the resume shows the English.
  if (named.size > 1) named.delete('english');
  if (named.has('mandarin') || named.has('cantonese')) named.delete('chinese');
  const level = levelAsked(tokens);
  const isChoice = tokens.some(({ word }, at) => word === 'or' && LANGUAGES.has(tokens[at + 1]?.word ?? ''));
  return combined(
    isChoice ? 'anyOf' : 'allOf',
    [...named].map((language) => ({ kind: 'language', language, level })),
  );
}

function levelAsked(tokens: Token[]): number {
  const steps = tokens.flatMap((token) => stepOf(token) ?? []);
  if (steps.length > 0) return Math.min(...steps);
  if (AD_CUES.occursIn('fluent', tokens)) return Fluency.asked.fluent;
  return AD_CUES.occursIn('basic', tokens) ? Fluency.asked.basic : Fluency.asked.working;
}
