/** Finds whom an ad turns away and how long it will wait, wherever it says so. The requirement parser knows the wording. */

import { lackedIn } from '../requirement/exclusion.ts';
import { kindOf } from '../requirement/kind.ts';
import { parseRequirement, wordsOf } from '../requirement/parse.ts';
import { excludedIn, written } from '../requirement/requirement.ts';
import { protectedWording } from './protected-wording.ts';
import type { Statement } from './sections.ts';
import { conditionIn } from './traits.ts';
import { withoutPunctuation } from './wording.ts';

/** Where a sentence may turn from one thing to another. */
const TURN =
  /(?=[,;] | - | \([^()]{0,60}?\b(?:no|not) |(?<![,;]) (?:and|but|so) (?:please |pls )?(?:no|not|nobody|do ?n[o']t|avoid)\b)/i;
const OPENING_TURN = /^(?:[,;] | - | \(| )(?:(?:and|but|so) )?/i;
/** "…, as this is a desk job", "…, please" */
const AFTERWORD = /^(?:as|because|since|like|please|pls|thanks|sorry|or|nor)\b/i;
const CLOSES_LIST = /\b(?:or|and|nor)\b/i;
/** In words. */
const LONGEST_ITEM = 5;
/** "…, and no freshers" */
const NEXT_REFUSAL = /(?:[,;] (?:(?:and|but) )?| (?:and|but) )(?=(?:please )?(?:no|not|nobody)\b)/i;
const APOLOGY = /(?: at (?:the moment|this time|present))?(?:, (?:sorry|i'm afraid))?$/i;
const BARE_REFUSAL = /^no \w+$/i;
/** Unlike "freshers need not apply", which names them first. */
const OPENS_AS_REFUSAL = /^(?:(?:please|pls|kindly|strictly|we|i)\b.{0,6})?(?:no|not|nobody|do ?n[o']t|avoid|exclud)/i;
/** To those who would answer the ad for somebody else: "Agency CVs will not be considered". */
const TO_AGENCIES =
  /\b(?:unsolicited|fake|duplicate|irrelevant|proxy)\b|^(?:no |please,? no )?(?:(?:recruitment|staffing|third[- ]party|search) )?(?:agenc(?:y|ies)(?: (?:cvs|resumes|submissions|calls))?|recruiters|firms|consultancies|vendors)(?: please| need not| will not|$)/i;
/** A notice period that is asked for, unlike "immediate start available" or the post's own "three months' notice". */
const ASKS_FOR_NOTICE =
  /\b(?:max\w*|at most|within|up to|less|under|more than|longer than|or earlier|joiners?|must|should|needs?|able|can|can't|only|prefer\w*|days|notice|wait|hold|inside|availability|joining|join immediately|resumption|could)\b/i;
const OFFERS_A_START =
  /^(?:this|the) (?:role|position|job|post|project)|^(?:an? )?immediate starts?(?: (?:is |are )?(?:available|possible))?$|^(?:a )?start(?:s|ing)?(?: date)?:? in\b|\b(?:benefits?|insurance|coverage|pay|probation)\b/i;
const JOINT = '(?:[,;] (?:and |but )?| (?:and|but|with(?! (?:an? )?(?:\\S+ ){0,3}notice)) )';
const NEXT_CLAUSE = new RegExp(`(?=${JOINT})(?<![,;])`, 'i');
const OPENING_JOINT = new RegExp(`^${JOINT}`, 'i');
/** "…, or within 30 days", "…, preferably less" */
const STILL_ON_NOTICE =
  /^\W*or |\b(?:days?|weeks?|notice|immediate\w*|less|sooner|earlier|max\w*|at most|please)\b|^\W*preferred$/i;
const REFUSING =
  /^(?:please )?(?:avoid|nobody|no one|no more)\b|\b(?:rather not|(?:do ?n[o']t|won't) (?:want|send|consider)|not (?:keen on|after))\b|\b(?:will not|won't) be considered\b/i;

export function isLimit(text: string): boolean {
  return ['exclusion', 'notice'].includes(kindOf(text));
}

/** "Nobody from agencies, and no women" is two refusals, and so is "no electricians or women". One of each may be used. */
export function refusalsIn(text: string): string[] {
  if (kindOf(text) !== 'exclusion') return [text];
  const parts = text.split(NEXT_REFUSAL).flatMap((part) => {
    if (protectedWording(part)) return lawfulApart(part);
    // Among people who are turned away, "no sales" means those who sell.
    return BARE_REFUSAL.test(part) && kindOf(part) === 'skill' && !conditionIn(part) ? `${part} people` : part;
  });
  // "No job hoppers" is understood only in company.
  return protectedWording(text) || parts.every((part) => isLimit(part) || conditionIn(part)) ? parts : [text];
}

/** A word that might be a people's name is never used: each lawful part must be an exclusion by itself. */
function lawfulApart(refusal: string): string[] {
  const excluded = excludedIn(parseRequirement(refusal));
  const isOfOrigin = excluded.some((whom) => whom.kind === 'protected' && whom.characteristic === 'national origin');
  const parts = excluded.flatMap((whom) => {
    if (whom.kind === 'beginner') return 'no freshers';
    if (whom.kind === 'employer') return isOfOrigin ? [] : `nobody from ${written(whom.subject)}`;
    return `no ${written(whom.subject)}${whom.kind === 'trade' && whom.only ? ' only' : ''}`;
  });
  const isLawful = (part: string): boolean => kindOf(part) === 'exclusion' && !protectedWording(part);
  return parts.some(isLawful) && parts.some(protectedWording) ? parts : [refusal];
}

export interface Limits {
  /** Each in the ad's words. */
  limits: string[];
  /** What else the sentence says. */
  rest: string;
}

function namesPeople(item: string): boolean {
  return kindOf(`No ${item}`) === 'exclusion';
}

/** Where a refusal ends that opens at `from`: in "no trainees, TIG, 5 years" the rest is asked for. */
function endOfRefusal(pieces: string[], from: number): number {
  const isOpen = !/^no(?:t|body)? (?!from)/i.test(pieces[from] ?? '');
  const isItem = (piece: string): boolean => piece.split(' ').length <= LONGEST_ITEM && kindOf(piece) === 'skill';
  const end = pieces.findIndex((piece, at) => {
    if (at <= from || OPENS_AS_REFUSAL.test(piece) || AFTERWORD.test(piece) || namesPeople(piece)) return false;
    const closing = pieces.findIndex((later, place) => place >= at && CLOSES_LIST.test(later));
    const last = pieces[closing];
    return !last || !pieces.slice(at, closing + 1).every(isItem) || !(isOpen || namesPeople(last));
  });
  return end < 0 ? pieces.length : end;
}

/** Where "…need not apply" begins to name people: "MEP, civil or electrical staff" share their last word. */
function startOfDismissal(pieces: string[], to: number): number {
  const [first = '', second] = (pieces[to] ?? '').split(CLOSES_LIST);
  const isShared = second !== undefined && !namesPeople(first.trim());
  return (
    pieces.findLastIndex((piece, at) => at < to && !namesPeople(piece) && !(isShared && kindOf(piece) === 'skill')) + 1
  );
}

function exclusionsIn(text: string): Limits {
  const parts = text.split(TURN);
  const pieces = parts.map((part) => part.replace(OPENING_TURN, ''));
  const said = (from: number, to?: number): string => parts.slice(from, to).join('').replace(OPENING_TURN, '');
  for (const [at, piece] of pieces.entries()) {
    const opens = OPENS_AS_REFUSAL.test(piece);
    if (!opens && kindOf(piece) !== 'exclusion') continue;
    const from = opens ? at : startOfDismissal(pieces, at);
    const to = endOfRefusal(pieces, at);
    const refusal = [said(from, to), said(at, to)].find((words) => kindOf(words) === 'exclusion');
    if (!refusal) continue;
    const later = exclusionsIn(said(to));
    const limits = refusalsIn(refusal.replace(/^([^(]*)\)$/, '$1')).filter(
      (part) => isLimit(part) && !TO_AGENCIES.test(part),
    );
    const rest = [said(0, refusal === said(from, to) ? from : at), later.rest].filter(Boolean).join(', ');
    return { limits: [...limits, ...later.limits], rest };
  }
  return { limits: [], rest: text };
}

/** Takes the clause on notice out of a sentence, which the parser would otherwise read as being about nothing else. */
function noticeIn(text: string, { section }: Statement): Limits {
  if (kindOf(text) !== 'notice') return { limits: [], rest: text };
  const clauses = text.split(NEXT_CLAUSE);
  const first = clauses.findIndex((clause) => kindOf(clause) === 'notice');
  const next = clauses.findIndex((clause, at) => at > first && !STILL_ON_NOTICE.test(clause));
  const ofNotice = clauses.splice(Math.max(first, 0), first < 0 || next < 0 ? clauses.length : next - first);
  const notice = ofNotice.join('').replace(OPENING_JOINT, '');
  const isAsked = ASKS_FOR_NOTICE.test(notice) || section === 'must' || section === 'nice';
  return {
    limits: isAsked && !OFFERS_A_START.test(notice) ? [notice] : [],
    rest: clauses.join('').replace(OPENING_JOINT, ''),
  };
}

export function limitsIn(sentence: string, statement: Statement): Limits {
  const text = withoutPunctuation(sentence).replace(APOLOGY, '');
  if (statement.section === 'unwanted') {
    const named = `No ${text.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}`;
    return { limits: exclusionsIn(kindOf(text) === 'exclusion' ? text : named).limits, rest: '' };
  }
  const lacked = lackedIn(wordsOf(text));
  if (lacked) return { limits: [], rest: `Must have ${written(lacked)}` };
  const notice = noticeIn(text, statement);
  const { limits, rest } = exclusionsIn(notice.rest);
  return { limits: [...limits, ...notice.limits], rest: rest === text ? sentence : rest };
}

/** "Avoid job hoppers": it turns somebody away, though the parser cannot tell whom. */
export function soundsLikeRefusal(text: string): boolean {
  return REFUSING.test(text) && !TO_AGENCIES.test(text);
}
