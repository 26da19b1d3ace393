/** Reads whom a job turns away: "no electrical engineers", "not from agencies", "freshers need not apply". */
import groupFile from '../../../data/requirement/protected-groups.txt?raw';
import { isWorkWord } from '../language/job-titles.ts';
import { linesOf } from '../language/lines.ts';
import type { Token } from '../language/tokeniser.ts';
import { listPattern } from '../language/word-list.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { placeNamed } from '../places/find-places.ts';
import { namesDoer, SHORT_NAME } from './doers.ts';
import { REFUSAL_CUES as CUES, lackedAmong, refusalsIn, type TurnedAway } from './refusal.ts';
import { type Excluded, type Exclusion, type Words, written } from './requirement.ts';
import { forceOf } from './wording.ts';

const PROTECTED_GROUPS = linesOf(groupFile)
  .filter((line) => line.startsWith('['))
  .map((line) => line.slice(1, -1))
  .map((characteristic) => ({ characteristic, pattern: listPattern(groupFile, characteristic) }));

/** "No recruiters" speaks to those who would answer the ad for somebody else. */
const TO_AGENCIES = /^(?:recruiters|agents|headhunters|(?:third|3rd).party \w+|vendors)$/i;
/** Named for whom it serves or what it sells: "elderly care", "ladies wear". */
const LINE_OF_WORK =
  /\b(?:elderly|aged|older people\S*|wom[ae]n\S*|ladies\S*|men\S*|disability|foreign) (?:care|services|health|wear|fashion|exchange|banks)\b/i;
/** "No manager approval is needed" turns nobody away, and is longer than any name of people. */
const LONGEST_NAME = 5;

export function exclusionIn(words: Words): Exclusion | null {
  const readings = refusalsIn(words.tokens).filter(({ tokens }) => lackedAmong(tokens) === null);
  return readings.map((turnedAway) => exclusionOf(turnedAway, words)).find(Boolean) ?? null;
}

/** What "don't send anyone without a licence" asks for. */
export function lackedIn({ text, tokens }: Words): Words | null {
  const lacked = refusalsIn(tokens).flatMap((turnedAway) => {
    const [first] = turnedAway.tokens;
    const isOfPeople = turnedAway.isPlain || turnedAway.isOfPeople || (first && isPeople([first]));
    return (isOfPeople && lackedAmong(turnedAway.tokens)) || [];
  });
  return lacked.length > 0 ? { text, tokens: lacked } : null;
}

function exclusionOf(turnedAway: TurnedAway, { text, tokens }: Words): Exclusion | null {
  const items = itemsOf(turnedAway.tokens);
  const only = CUES.occursIn('only', tokens);
  const excluded: Excluded[] = [];
  let [isFrom, namesPeople] = [false, false];
  for (const item of items) {
    const from = item.findIndex(({ word }, at) => word === 'from' || (word === 'at' && at > 0));
    // "From banks or an agency background" are both employers, unlike "from banks, or sales people".
    isFrom = from >= 0 || (isFrom && (!isPeople(item) || item.at(-1)?.stem === 'background'));
    const named = item.slice(from + 1).filter((token) => !CUES.has('people', token) && !CUES.has('only', token));
    const found = excludedBy({ text, tokens: named }, isFrom, only);
    if (found) excluded.push(found);
    // "Not from banks", unlike "no working from home".
    const isOrigin = from >= 0 && (isPeople(item.slice(0, from)) || item.slice(0, from).every(isOfOrigin));
    namesPeople ||= isOrigin || isPeople(item) || (found?.kind === 'protected' && item.length <= 2);
  }
  const isMeant = turnedAway.isPlain || (namesPeople && !TO_AGENCIES.test(written({ text, tokens: items.flat() })));
  return isMeant && excluded.length > 0 ? { kind: 'not', excluded } : null;
}

/** The items of a list, less the reasons that are given along the way. */
function itemsOf(tokens: Token[]): Token[][] {
  const items: Token[][] = [[]];
  let isReason = false;
  for (const [at, token] of tokens.entries()) {
    const renews = CUES.has('denial', token);
    isReason =
      !renews &&
      (isReason || CUES.lengthAt('reason', tokens, at) > 0 || (token.before === 'stop' && token !== tokens[0]));
    const isLink = renews || ['or', 'and', 'nor'].includes(token.word);
    if (isLink || token.before === 'comma' || token.before === 'slash') items.push([]);
    if (!isLink && !isReason) items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}

function isOfOrigin(token: Token): boolean {
  return CUES.has('people', token) || CUES.has('auxiliary', token) || CUES.has('coming', token);
}

/** "Project managers", "electrical guys", "freshers". */
function isPeople(item: Token[]): boolean {
  const narrowed = item.findIndex(({ word }) => ['who', 'whove', 'whose', 'with', 'looking', 'wanting'].includes(word));
  const name = narrowed > 0 ? item.slice(0, narrowed) : item;
  const last = name.at(-1);
  if (!last || name.length > LONGEST_NAME) return false;
  const isTrade = (/(?:s|men|people)$/.test(last.word) || SHORT_NAME.test(last.word)) && namesDoer(last.word);
  return isTrade || CUES.has('people', last) || CUES.has('beginner', last);
}

/** The protected characteristic that a name of people points at: for "women", sex or gender. */
export function protectedGroupOf(name: string): string | null {
  return PROTECTED_GROUPS.find(({ pattern }) => pattern.test(name))?.characteristic ?? null;
}

/** As that, and the name of a place points at national origin. */
export function characteristicOf(name: string): string | null {
  return protectedGroupOf(name) ?? (countriesNamed(name).length > 0 ? 'national origin' : null);
}

function excludedBy(subject: Words, isFrom: boolean, only: boolean): Excluded | null {
  const name = written(subject);
  const characteristic =
    characteristicOf(name.replace(LINE_OF_WORK, '')) ??
    (isFrom && placeNamed(name) && !isWorkWord(name.toLowerCase()) ? 'national origin' : null);
  if (characteristic) return { kind: 'protected', subject, characteristic };
  if (CUES.occursIn('beginner', subject.tokens)) return { kind: 'beginner' };
  if (subject.tokens.every((token) => forceOf(token) === 'none')) return null;
  return isFrom ? { kind: 'employer', subject } : { kind: 'trade', subject, only };
}
