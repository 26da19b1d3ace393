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
import { AD_CUES, forceOf, tokensOf } from './wording.ts';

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
  /\b(?:(?:live|living|reside|resident|residing|located|(?:be|currently) based|^based) (?:in|within|near)|resident\b(?! care)(?: of|$)|local to|within \S+ (?:miles|km|minutes|mins) of|commut(?:able|ing) distance)/i;

/** "30 days' notice", "notice period", "notice of up to", "15 day joiners" */
const OF_NOTICE =
  /^notice\b|\b(?:notice|joining) (?:period|time)\b|\b(?:days?|weeks?|months?|fortnight)(?:['’]s?)?(?: of| or less| max\w*)? (?:notice|joiners?)\b|\bnotice (?:of|is|not?|within|must|should|max\w*|under|over|up to|less|longer)\b/i;
/** "able to join within", "joining should be inside", "can't wait more than", "is the most we can wait" */
const OF_JOINING =
  /\b(?:join|joining|start|starting|commence\w*|resum(?:e|ption)|on-?board|available|availability|free|(?<=(?:to|can) )(?:mobili[sz]e|report))\b(?: (?:us|work|date|should|must|be|has|to|is|needed|required))*:? (?:(?:with)?in|inside|max\w*|up to|under|less than|no later than) (?:\S+ ){1,4}?(?:days?|weeks?|months?|fortnight)\b(?! of (?:hire|start|emp))|\b(?:can|could|will|cannot|can['’]t|won['’]t|not)(?: only)? (?:wait|hold the (?:position|role|job|post|offer))\b/i;
/** "immediate joiners", "able to start immediately" */
const AT_ONCE =
  /\bimmediate(?:ly)? (?:join|start|availab)|\b(?:join|start|available)(?: us| work)? immediately\b|\b(?:notice|joining|availability)(?: period)?\W{1,3}immediate/i;
/** In "no 90-day notice" the period is too long, and in "no more than 30 days" it is the longest that will do. */
const TOO_LONG = /\b(?:no|not|nobody|avoid|cannot|too long|rejected)\b|n['’]t\b/i;
const AT_MOST = /\b(?:than|over|above|beyond|exceed\w*|max\w*|within)\b/i;
const DAYS_IN = new Map([
  ['day', 1],
  ['week', 7],
  ['fortnight', 14],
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

function periodsIn(tokens: Token[]): number[] {
  return tokens.flatMap(({ word }, at) => {
    const unit = DAYS_IN.get(word.replace(/s$/, ''));
    const before = tokens.slice(0, at).findLast((token) => !/^(?:calendar|working|full)$/.test(token.word))?.word ?? '';
    const count = before === 'a' ? 1 : numberOf(before);
    return unit && count !== null ? [unit * count] : [];
  });
}

/** Of "immediately, or within 15 to 30 days", the longest. */
export function noticeIn({ text }: Words): NoticeRequirement | null {
  const isAtOnce = AT_ONCE.test(text);
  if (!isAtOnce && !OF_NOTICE.test(text) && !OF_JOINING.test(text)) return null;
  const parts = text.split(/[,;(]/);
  const isRefused = (part: string): boolean => TOO_LONG.test(part) && !AT_MOST.test(part);
  const allowed = parts.flatMap((part) => (isRefused(part) ? [] : periodsIn(tokensOf(part))));
  if (isAtOnce || allowed.length > 0) return { kind: 'notice', days: Math.max(0, ...allowed) };
  const refused = periodsIn(tokensOf(text));
  return refused.length > 0 ? { kind: 'notice', days: Math.max(0, Math.min(...refused) - 1) } : null;
}

/** Null when the words are not about speaking a language: "French cuisine". */
export function languagesIn({ tokens }: Words): Requirement | null {
  const spellings = tokens.flatMap(({ word }, at) => [word, `${word} ${tokens[at + 1]?.word}`]);
  const named = new Set(spellings.filter((spelling) => LANGUAGES.has(spelling)));
  const isOnlyNames = tokens.every(
    (token, at) =>
      token.isStopWord ||
      LANGUAGES.has(token.word) ||
      (at < tokens.length - 1 && /^(?:basic|good|strong|excellent)$/.test(token.word)),
  );
  const isSpoken = isOnlyNames || AD_CUES.occursIn('speaking', tokens) || tokens.some((token) => stepOf(token));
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
