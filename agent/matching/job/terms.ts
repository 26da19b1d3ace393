/** Tells the terms of a post, such as its pay, place and hours, from what it asks for, where a brief lists them side by side. */
import boilerplate from '../../../data/job/boilerplate.txt?raw';
import { isInDictionary } from '../language/dictionary.ts';
import { isEmployerWord, isWorkWord } from '../language/job-titles.ts';
import { wordList } from '../language/word-list.ts';
import { wordsOf } from '../language/writing.ts';
import { findPlaces, isKnownTown, isStateOrCountry, placeNamed } from '../places/find-places.ts';
import { numberOf } from '../requirement/durations.ts';
import { kindOf } from '../requirement/kind.ts';
import { forceOf, tokensOf } from '../requirement/wording.ts';
import { shippedVocabulary } from '../vocabulary/load.ts';
import type { Mention } from '../vocabulary/term.ts';
import { CONTACT, isBoilerplate, MONEY } from './boilerplate.ts';
import type { Statement } from './sections.ts';
import { isTrimming } from './title.ts';
import { SHOWABLE, substanceOf } from './words.ts';

const TERM_WORDS = wordList(boilerplate, 'terms');
/** "pays well", "near the station", "Leeds based", "van provided", "6 month contract" */
const TERM =
  /^(?:apply|starts?|starting|based|near|in|at(?! least)|for|off|from|out of|reporting to) |\b(?:pays?|salary|asap|hybrid|on-?site)\b|\w (?:contract|based|area|provided|supplied|available|included|offered|given|paid|covered|negotiable)$/i;
/** "60 covers", "grades 3 to 8", "closed Mondays", "Barnes SW13" */
const DESCRIBES_POST =
  /^(?:\d+|two|three|four|five|six) (?:[a-z]+[^si\W]s|children|staff|people)\b|^(?:grades|ages|classes) \d|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|^[a-z ]+ (?:[ns][ew]|[ew]c)\d\d?$/i;
/** "home daily out of Joplin" */
const AT_A_PLACE = /\b(?:in|near|out of) (?:the )?([a-z ]+)$/i;
/** "text Gabe", unlike "call handling" */
const WHOM_TO_CALL = /^(?:call|text|ring|message|contact|ask for) ([a-z]+)$/i;
/** How the names of small places end, and those of products seldom do. */
const OF_A_PLACE =
  /(?:ton|ham|bury|borough|burgh?|ford|field|bourne|wick|wich|worth|ley|sby|stow|stead|mouth|bridge|chester|dale|ville|pur|puram|abad|nagar|halli|pet|wadi|gaon|fontein|dorp)$|^(?:al|st|port|upper|lower|nether|little|great|market|east|west|north|south|mount|fort) /i;
/** In words. */
const LONGEST_NAME = 3;

function skillsIn(text: string): Mention[] {
  const vocabulary = shippedVocabulary();
  return vocabulary.find(tokensOf(text)).filter(({ term }) => term.kind !== 'title');
}

export function namesKnownSkill(text: string): boolean {
  return skillsIn(text).length > 0;
}

/** All of it is a skill, whatever its words look like: "tax", "procure to pay", "change management". */
export function isKnownSkill(text: string): boolean {
  return skillsIn(text).some(({ from, to }) => to - from === tokensOf(text).length);
}

/** "Life insurance" is a perk in most ads, and the trade itself among the requirements for an insurance agent. */
export function withTradeSpeltOut(statement: Statement, title: string): Statement {
  const { text, section } = statement;
  if ((section !== 'must' && section !== 'nice') || !isBoilerplate(text) || !isKnownSkill(text)) return statement;
  const trade = substanceOf(title);
  return substanceOf(text).some((word) => trade.includes(word))
    ? { ...statement, text: `Knowledge of ${text}` }
    : statement;
}

function hasOnlyTermWords(text: string): boolean {
  const places = findPlaces(text);
  const words = tokensOf(text).filter(
    ({ start, word }) =>
      !/^\d/.test(word) &&
      numberOf(word) === null &&
      !places.some((place) => place.start <= start && start < place.end),
  );
  const isTermWord = words.map(({ word }) => TERM_WORDS.has(word));
  return (
    words.every((token, at) => isTermWord[at] || forceOf(token) === 'none') &&
    (words.length === 0 || isTermWord.includes(true))
  );
}

function isPlaceName(text: string): boolean {
  return isKnownTown(text) || isStateOrCountry(text) || (placeNamed(text) !== null && !namesKnownSkill(text));
}

export function isTermOfPost(text: string): boolean {
  // "Leeds" has the stem of "LEED".
  if (SHOWABLE.test(text) || (isKnownSkill(text) && !isKnownTown(text))) return false;
  if (MONEY.test(text) || CONTACT.test(text) || isTrimming(text)) return true;
  const called = WHOM_TO_CALL.exec(text)?.[1];
  if (called && !isInDictionary(called.toLowerCase())) return true;
  const kind = kindOf(text);
  if (kind === 'years') return /\bmonths?\b/i.test(text) && hasOnlyTermWords(text);
  if (kind !== 'skill' && !/\b(?:provided|supplied|paid|available$|air ticket|fuel card)\b/i.test(text)) return false;
  const town = AT_A_PLACE.exec(text)?.[1];
  if (TERM.test(text) || DESCRIBES_POST.test(text) || isPlaceName(text) || (town && placeNamed(town)?.kind === 'town'))
    return true;
  const isEmployer = isEmployerWord(wordsOf(text).at(-1) ?? '');
  return hasOnlyTermWords(text) || isEmployer;
}

/** Whether it holds a word of some trade, or one that is not ordinary English: unlike "Quick one" and "Bad news". */
export function namesWork(text: string): boolean {
  const words = tokensOf(text).filter((token) => forceOf(token) !== 'none');
  return (
    words.some(({ word }) => isWorkWord(word) || word.endsWith('ing') || !isInDictionary(word)) || namesKnownSkill(text)
  );
}

/** A name that no list knows may be a village or a product. `isFirst` in a note is where a place usually stands. */
export function mayBePlace(text: string, isFirst: boolean): boolean {
  const tokens = tokensOf(text);
  const isName =
    tokens.length <= LONGEST_NAME &&
    tokens.every(({ word, letterCase }) => /^[a-z]+$/.test(word) && !isWorkWord(word) && letterCase !== 'mixed') &&
    (tokens.some(({ word }) => word.length > 4 && !isInDictionary(word)) || /^[A-Z][a-z]+ [A-Z][a-z]+$/.test(text)) &&
    tokens.every((token) => forceOf(token) === 'specific' || TERM_WORDS.has(token.word));
  return isName && (isFirst || OF_A_PLACE.test(text)) && kindOf(text) === 'skill' && !namesKnownSkill(text);
}
