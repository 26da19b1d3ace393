/** Finds requirements and duties in sentences that no heading vouches for. */
import boilerplate from '../../../data/job/boilerplate.txt?raw';
import { kindOf } from './kind.ts';
import { prioritised } from './priority.ts';
import { SEEKING } from './title.ts';
import { listPattern } from './word-list.ts';
import { ASKING, withoutPunctuation } from './wording.ts';
import { firstWord, isVerb, opensAsDuty, opensAsRequirement } from './words.ts';

const OFFER = listPattern(boilerplate, 'offer');
const NEVER_WORK = listPattern(boilerplate, 'always');
/** An address, a hashtag, or script left by a web page. */
const NOT_PROSE = /https?:|www\.|\w@\w|^#\w|[{}]|\$\(|\w\(\w+\)\.|\.\w+\(['"]/i;
/** "No experience necessary" */
const NOT_NEEDED =
  /^no\b.{0,50}\b(?:necessary|needed|required)|\bno (?:\w+ )?experience\b|\b(?:don't|do not|won't) need\b/i;
/** The employer speaking of itself. */
const ABOUT_US = /^(?:we|our|at \w+,? we|if you|join|come|this is|here)\b/i;

export function isBoilerplate(text: string): boolean {
  if (NEVER_WORK.test(text) || NOT_PROSE.test(text) || NOT_NEEDED.test(text)) return true;
  const asksOrTells =
    /\b(?:experience|knowledge|understanding|familiar\w*|ability|licen[cs]e)\b/i.test(text) ||
    (opensAsDuty(text) && !/^\w+ (?:insurance|assistance|reimbursement)/i.test(text));
  return !asksOrTells && (OFFER.test(text) || /^(?:up to |from )?[$£€]\d/i.test(text));
}

export function isAboutEmployer(text: string): boolean {
  return ABOUT_US.test(text);
}

/** Something that a resume could state. */
const SHOWABLE =
  /\b(?:experienced?|knowledge|understanding|proficien\w+|familiar\w*|expertise|background|skills?|portfolio|track record|versed|qualified|able to|ability to)\b/i;
/** "…a nurse with", "…someone who has" */
const WHO_HAS = / (?:with|who (?:has|have|is|are|holds?|brings?)|that has|(?=who (?:knows?|can|speaks?)))(?:who)? ?\b/i;
const INSISTING = /\b(?:must|should|needs? to|ha(?:ve|s) to|need|requires?|ideal|successful|right)\b/i;

/** The part of a sentence that asks for something, if any does. */
export function requirementIn(text: string): string | null {
  const isShowable = (part: string): boolean => SHOWABLE.test(part) || kindOf(part) !== 'skill';
  const asking = ASKING.exec(text);
  if (asking && !/^if\b/i.test(text)) {
    const rest = text.slice(asking.index + asking[0].length);
    const isOffer =
      /^(?:responsible|expected|(?:the|an?) (?:opportunity|chance)|\w+ing |given|part of|an? \S+ part)/i.test(rest);
    if (!isOffer && (isShowable(rest.slice(0, 70)) || (INSISTING.test(asking[0]) && !/ be $/i.test(asking[0]))))
      return /ideally/i.test(text.slice(0, asking.index)) ? `Ideally ${rest}` : rest;
  }
  const seeking = SEEKING.exec(text);
  if (seeking) {
    const rest = text.slice(seeking.index + seeking[0].length);
    const has = WHO_HAS.exec(rest);
    const wanted = has
      ? (rest
          .slice(has.index + has[0].length)
          .split(/ to (?:join|lead|work|help|support|cover|start|run|manage) /i)[0] ?? '')
      : '';
    if (has && (isShowable(wanted) || has.index < 40)) return wanted;
    if (opensAsRequirement(rest) && /^\S+ (?:\S+ )?(?:years?|experience|knowledge)/i.test(rest)) return rest;
  }
  if (/^(?:(?:you|they|s?he|candidates?|applicants?) )?(?:must|should|needs? to|requires?) /i.test(text)) return text;
  if (isAboutEmployer(text) && !/^we(?:'d| would)? prefer/i.test(text)) return null;
  return text.split(/[;,] /).some((part) => prioritised(withoutPunctuation(part)).priority) ? text : null;
}

/** A list item that reads as a requirement even with no heading above it. */
export function standsAsRequirement(text: string): boolean {
  const opening = text.split(' ').slice(0, 5).join(' ');
  if (/\b(?:is|are|was|has been|will|our|we)\b/i.test(text.slice(0, 60))) return false;
  return (
    (SHOWABLE.test(opening) && !(opensAsDuty(text) && !opensAsRequirement(text))) ||
    (kindOf(opening) !== 'skill' && !opensAsDuty(text))
  );
}

/** "The accountant is responsible for", "You will", "Duties include" */
const TELLING =
  /\b(?:responsible for|(?:responsibilities|duties) (?:will )?(?:also )?include|(?:role|job|work) (?:will )?involves?|(?:you|they|candidate|person|holder)(?:'ll| will)(?: also)?(?: be expected to| be(?= \w+ing ))?)(?! be\b| have\b) /i;

/** The duties that a sentence of prose lists. */
export function dutiesIn(text: string): string[] {
  const telling = TELLING.exec(text);
  if (!telling) return [];
  const rest = withoutPunctuation(text.slice(telling.index + telling[0].length)).replace(
    /^[^,]{0,60}\btasks\b[^,]{0,40}, including /i,
    '',
  );
  if (!/responsib|duties|involve/i.test(telling[0]) && !opensAsDuty(rest)) return [];
  const duties: string[] = [];
  for (const part of rest.split(/, (?:and )?/i)) {
    const last = duties.at(-1);
    // "designing, building and testing apps" is one duty.
    const continues =
      last !== undefined &&
      (!last.includes(' ') || /, \w+$/.test(last) || !isVerb(firstWord(part)) || !part.includes(' '));
    if (continues) duties[duties.length - 1] = `${last}, ${part}`;
    else duties.push(part);
  }
  return duties;
}
