/** Finds requirements and duties in sentences that no heading vouches for. */

import { JOB_NAME } from '../language/job-titles.ts';
import { kindOf } from '../requirement/kind.ts';
import { isAboutEmployer, isFirmsHistory } from './boilerplate.ts';
import { isNegated } from './grammar.ts';
import { prioritised } from './priority.ts';
import { SEEKING } from './sought.ts';
import { ASKING, withoutPunctuation } from './wording.ts';
import { firstWord, isVerb, LEARNT, opensAsDuty, opensAsRequirement, SHOWABLE } from './words.ts';

/** "…a nurse with", "…someone who has", "…a chef who knows" */
export const WHO_HAS =
  / (?:with|(?:who|that) (?:has|have|is|are|holds?|brings?)|who's|who've|having|holding|who(?! will| would| wants?| is| ha)) /i;
/** "someone from retail", "a buyer from an FMCG background" */
export const FROM_A_SECTOR =
  /(?<=^(?:some(?:one|body)|people|candidates)) from | from (?=(?:\S+ ){1,5}(?:background|industry|sector|domain|environment))/i;
/** "…with our client", "…who loves a challenge": nothing that a person has. */
const NOT_HAD = /^ with (?:our|us|my|immediate)\b|^ who (?!ha|is |knows|speaks|understands|holds|brings)\w+s /i;
/** "…to join our team", after what the person must have. */
const TO_JOIN = / to (?:join|lead|work|help|support|cover|start|run|manage) | for (?:our|an?|the|their) /i;
const INSISTING = /\b(?:must|should|needs?|ha(?:ve|s) to|requires?|ideal|successful|right)\b/i;
/** "You will be responsible for", "You'll have the chance to": not something to bring. */
const NOT_BROUGHT = /^(?:responsible|expected|(?:the|an?) (?:opportunity|chance)|\w+ing |given|part of|an? \S+ part)/i;
/** "She has managed a laundry" */
const HAS_DONE = /(?:has|have|'ve) (?:\w+ed|led|run|built|sold|taught|done) /i;
/** "Must have…", "…a driver, must hold…" */
const BARE_MUST =
  /^(?:(?:you|they|s?he|candidates?|applicants?) (?:also |just |really |only |definitely )?)?(?:must|should|needs? to|ha(?:s|ve) to|requires?) |(?<=[,;-] |who )(?:must|needs?(?: to)?) /i;

/** "Whoever it is", "the fitter we hire", "he/she": the applicant by another name. */
const THE_HIRE = new RegExp(
  `^(?:whoever(?: \\w+){1,4}?|he/she|(?:the|our) (?:new \\w+|(?:\\w+ ){0,2}(?:person|${JOB_NAME.source}) (?:that )?(?:we|I|you) \\w+)) (?=must|should|needs to|has to)`,
  'i',
);

/** Whoever the subject is: "The site manager is expected to have…" */
const EXPECTED =
  /(?<=\w )(?:must|should|will(?: need to)?|(?:expected|required|(?:critical|essential|important) (?:for .{1,50} )?)\s?to) (?:have|possess|hold|be) (?!responsible|\w+ing |(?<=will be )(?:located|based))/i;

function isShowable(text: string): boolean {
  return SHOWABLE.test(text) || kindOf(text) !== 'skill';
}

/** "The ideal candidate will have …" */
function askedOfCandidate(text: string): string | null {
  const asking = /^if\b/i.test(text) ? null : ASKING.exec(text);
  if (!asking) return null;
  const rest = text.slice(asking.index + asking[0].length);
  const insists = INSISTING.test(asking[0]) && !/(?<!must|to) be $/i.test(asking[0]);
  const isPast = asking.index === 0 && HAS_DONE.test(asking[0] + rest.slice(0, 20));
  if (NOT_BROUGHT.test(rest) || !(insists || isPast || isShowable(rest.slice(0, 140)))) return null;
  return /ideally|bonus|preferably/i.test(text.slice(0, asking.index)) ? `Ideally ${rest}` : rest;
}

/** "Someone who can do payroll", "it has to be somebody…" */
const SOMEONE = /(?:^|(?:must|should|to) be )(?=(?:someone|somebody|anyone|candidates|people) )/i;
/** "…someone already working in…", "…somebody fluent in…" */
const SOMEONE_WHO_IS =
  /^some(?:one|body) (?:already |currently )?(?=(?:\w+ing|\w+ed|able|good|strong|fluent|familiar|confident) (?:in|with|at|as|to|the|on) )/i;

/** "We ask for", "I'd expect" */
const ASKS_FOR = /\b(?:i|we)(?:'d| would| also| do)? (?:ask for|expect|require|insist on|like(?: to see)?) /i;

/** "I need them to be…" */
const OF_THEM =
  /^(?:them|him|her|you|(?:the |this )?(?:person|candidates?|applicants?)) to (?=have|be|know|hold|speak)/i;

/** "We are looking for a nurse with …", "We need 3 years of …" */
function askedBySeeker(text: string): string | null {
  const seeking = SEEKING.exec(text) ?? ASKS_FOR.exec(text) ?? SOMEONE.exec(text);
  if (!seeking || isNegated(text.slice(0, seeking.index))) return null;
  const rest = text.slice(seeking.index + seeking[0].length);
  if (SOMEONE_WHO_IS.test(rest)) return rest.replace(SOMEONE_WHO_IS, '').replace(/^doing the job/i, 'Experience');
  if (OF_THEM.test(rest)) return rest.replace(OF_THEM, '');
  if (/^to (?!see|hire|find|recruit|appoint|add|take)/i.test(rest)) return null;
  if (/^(?:\S+ ){0,3}(?:years?|experience|knowledge)\b/i.test(rest) && opensAsRequirement(rest)) return rest;
  if (kindOf(rest.split(' ').slice(0, 3).join(' ')) === 'degree' && !JOB_NAME.test(rest)) return rest;
  const origin = FROM_A_SECTOR.exec(rest);
  const has = WHO_HAS.exec(rest);
  if (origin && origin.index < (has?.index ?? rest.length))
    return rest.slice(origin.index + 1).split(TO_JOIN)[0] ?? null;
  // "We require a B1 licence with a type rating" asks for a thing, and not for a person who has one.
  const sought = rest.slice(0, has?.index);
  if (kindOf(sought) === 'credential' && /licen[cs]e|certificat/i.test(sought) && !JOB_NAME.test(sought)) return rest;
  if (!has) return null;
  const [wanted = ''] = rest.slice(has.index + has[0].length).split(TO_JOIN);
  return isShowable(wanted) || (has.index < 40 && !NOT_HAD.test(has[0] + wanted)) ? wanted : null;
}

/** "Excel must be intermediate or better" */
const AT_A_LEVEL =
  /^(?:their |your )?(?!you|they|s?he|it|candidate|applicant)(\w+(?: \w+)?) (?:must|should|needs to|has to) be (?:at least |very )?(advanced|intermediate|fluent|strong|good|excellent|solid)(?: or \w+)?\W*$/i;

/** The part of a sentence that asks for something, if any does. */
export function requirementIn(text: string): string | null {
  if (isFirmsHistory(text)) return null;
  if (AT_A_LEVEL.test(text)) return text.replace(AT_A_LEVEL, '$2 $1');
  const opened = prioritised(text);
  if (opened.priority && text.endsWith(opened.text) && !/^we love/i.test(text)) return text;
  const asked = askedOfCandidate(text) ?? askedBySeeker(text);
  if (asked) return asked;
  const expected = EXPECTED.exec(text);
  const brought = expected ? text.slice(expected.index + expected[0].length) : '';
  if (LEARNT.test(brought.slice(0, 50)) || /^able to/i.test(brought) || kindOf(brought.slice(0, 50)) !== 'skill')
    return brought;
  const demanded = text.replace(THE_HIRE, '');
  const must = BARE_MUST.exec(demanded);
  if (must) return demanded.slice(must.index);
  if (isAboutEmployer(text) && !/^we(?:'d| would)? prefer/i.test(text)) return null;
  return text.split(/[;,] /).some((part) => prioritised(withoutPunctuation(part)).priority) ? text : null;
}

/** "Monitoring tools: Datadog, Grafana" */
const TOOL_LIST =
  /^(?:\w+ )?(?:tools|stack|software|systems|databases?|frameworks?|platforms?|scripting|cloud) ?[:-] /i;
/** "Strong in SQL", "At least one implementation" */
const ASKS_IN_ITS_OPENING =
  /^(?:(?:strong|good|excellent|expert|hands[- ]on|competent|confident) (?:in|with|at|on)|at ?least|minimum(?: of)?) /i;
/** A full sentence, or the start of one about the employer: "With 30 years of experience, …". */
const NARRATIVE =
  /^(?:i|with|for|since|located|based|founded|established|as|at(?! least)|in|after)\b|^.{0,60}\b(?:is|are|was|has been|will|our|we)\b/i;

/** A list item that reads as a requirement even with no heading above it. */
export function standsAsRequirement(text: string): boolean {
  if (
    NARRATIVE.test(text) ||
    /^(?:any\w*|do|does|have|can|could|got|who|know)\b.*\?$/i.test(text) ||
    isFirmsHistory(text) ||
    (opensAsDuty(text) && !opensAsRequirement(text) && !TOOL_LIST.test(text))
  )
    return false;
  const opening = text.split(' ').slice(0, 5).join(' ');
  return (
    isShowable(opening) ||
    ASKS_IN_ITS_OPENING.test(text) ||
    TOOL_LIST.test(text) ||
    (text.length < 60 && LEARNT.test(text))
  );
}

/** "The accountant is responsible for", "You will", "Duties include" */
const TELLING =
  /\b(?:responsible for|(?:responsibilities|duties) (?:will )?(?:also )?include|(?:role|job|work) (?:will )?involves?|some(?:one|body) to|day.to.day,? (?:it is|it's|the (?:job|work) is)|(?:you|they|candidate|person|holder)(?:'ll| will)(?: also)?(?: be expected to| be(?= \w+ing ))?)(?! be\b| have\b) /i;
/** "various day-to-day tasks, including" */
const TASKS_INCLUDING = /^[^,]{0,60}\btasks\b[^,]{0,40}, including /i;

/** The duties that a sentence of prose lists. */
export function dutiesIn(text: string): string[] {
  const telling = TELLING.exec(text);
  if (!telling) return [];
  const rest = withoutPunctuation(text.slice(telling.index + telling[0].length)).replace(TASKS_INCLUDING, '');
  if (!/responsib|duties|involve|^day/i.test(telling[0]) && !opensAsDuty(rest)) return [];
  const duties: string[] = [];
  for (const part of rest.split(', ')) {
    const [last, item] = [duties.at(-1), part.replace(/^and /i, '')];
    // "designing, building and testing apps" is one duty.
    const isNew = last === undefined || (/\w \w+$/.test(last) && isVerb(firstWord(item)) && item.includes(' '));
    if (isNew) duties.push(item);
    else duties[duties.length - 1] = `${last}, ${part}`;
  }
  return duties;
}
