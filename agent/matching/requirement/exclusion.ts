/** Reads whom a job turns away: "no electrical engineers", "not from agencies", "freshers need not apply". */
import cueFile from '../../../data/requirement/exclusions.txt?raw';
import groupFile from '../../../data/requirement/protected-groups.txt?raw';
import { isJobWord } from '../language/job-titles.ts';
import { linesOf } from '../language/lines.ts';
import type { Token } from '../language/tokeniser.ts';
import { listPattern } from '../language/word-list.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { placeNamed } from '../places/find-places.ts';
import { Cues } from '../vocabulary/cues.ts';
import { type Excluded, type Exclusion, type Words, written } from './requirement.ts';
import { forceOf } from './wording.ts';

const CUES = new Cues<'refusal' | 'denial' | 'dismissal' | 'courtesy' | 'reason' | 'only' | 'people' | 'beginner'>(
  cueFile,
);
const PROTECTED_GROUPS = linesOf(groupFile)
  .filter((line) => line.startsWith('['))
  .map((line) => line.slice(1, -1))
  .map((characteristic) => ({ characteristic, pattern: listPattern(groupFile, characteristic) }));

/** "No recruiters" speaks to those who would answer the ad for somebody else. */
const TO_AGENCIES = /^(?:recruiters|agents|headhunters|(?:third|3rd).party \w+|vendors)$/i;
/** "No manager approval is needed" turns nobody away, and is longer than any name of people. */
const LONGEST_NAME = 5;

export function exclusionIn({ text, tokens }: Words): Exclusion | null {
  const turnedAway = afterRefusal(tokens) ?? beforeDismissal(tokens);
  if (!turnedAway) return null;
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
    namesPeople ||= isFrom || isPeople(item) || (found?.kind === 'protected' && item.length <= 2);
  }
  const isMeant = turnedAway.isPlain || (namesPeople && !TO_AGENCIES.test(written({ text, tokens: items.flat() })));
  return isMeant && excluded.length > 0 ? { kind: 'not', excluded } : null;
}

interface TurnedAway {
  tokens: Token[];
  /** The wording can be nothing but an exclusion. */
  isPlain: boolean;
}

function afterRefusal(tokens: Token[]): TurnedAway | null {
  const at = tokens.findIndex((token) => !CUES.has('courtesy', token));
  const refusal = CUES.lengthAt('refusal', tokens, at);
  const length = refusal || CUES.lengthAt('denial', tokens, at);
  if (length === 0 || tokens[at + length]?.before === 'joined') return null;
  return { tokens: tokens.slice(at + length), isPlain: refusal > 0 };
}

function beforeDismissal(tokens: Token[]): TurnedAway | null {
  const at = tokens.findIndex((_, place) => CUES.lengthAt('dismissal', tokens, place) > 0);
  const named = tokens.slice(0, Math.max(at, 0));
  // "Candidates without a licence will not be considered" asks for the licence, and "late applications" are no people.
  if (at < 1 || named.some(({ word }) => /^(?:without|who|not|no|applications?|incomplete|late)$/.test(word)))
    return null;
  return { tokens: named, isPlain: true };
}

/** The items of a list, less the reasons that are given along the way. */
function itemsOf(tokens: Token[]): Token[][] {
  const items: Token[][] = [[]];
  let isReason = false;
  for (const token of tokens) {
    const renews = CUES.has('denial', token);
    isReason = !renews && (isReason || CUES.has('reason', token) || (token.before === 'stop' && token !== tokens[0]));
    const isLink = renews || ['or', 'and', 'nor'].includes(token.word);
    if (isLink || token.before === 'comma' || token.before === 'slash') items.push([]);
    if (!isLink && !isReason) items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}

/** "Project managers", "electrical guys", "freshers". */
function isPeople(item: Token[]): boolean {
  const last = item.at(-1);
  if (!last || item.length > LONGEST_NAME) return false;
  const isTrade = last.word.endsWith('s') && isJobWord(last.word.slice(0, -1));
  return isTrade || CUES.has('people', last) || CUES.has('beginner', last);
}

/** The protected characteristic that a name of people points at: for "women", sex or gender. */
export function characteristicOf(name: string): string | null {
  const group = PROTECTED_GROUPS.find(({ pattern }) => pattern.test(name));
  return group?.characteristic ?? (countriesNamed(name).length > 0 ? 'national origin' : null);
}

function excludedBy(subject: Words, isFrom: boolean, only: boolean): Excluded | null {
  const name = written(subject);
  const characteristic = characteristicOf(name) ?? (isFrom && placeNamed(name) ? 'national origin' : null);
  if (characteristic) return { kind: 'protected', subject, characteristic };
  if (CUES.occursIn('beginner', subject.tokens)) return { kind: 'beginner' };
  if (subject.tokens.every((token) => forceOf(token) === 'none')) return null;
  return isFrom ? { kind: 'employer', subject } : { kind: 'trade', subject, only };
}
