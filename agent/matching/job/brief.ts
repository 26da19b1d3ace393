/** Reads a brief: a few lines or a hurried message that say what is wanted, with no headings to say so. */
import { JOB_NAME, namesEmployer } from '../language/job-titles.ts';
import { wordsOf } from '../language/writing.ts';
import { isKnownTown, isStateOrCountry } from '../places/find-places.ts';
import { kindOf } from '../requirement/kind.ts';
import { isFirmsHistory } from './boilerplate.ts';
import { isLimit, limitsIn, soundsLikeRefusal } from './limits.ts';
import { prioritised } from './priority.ts';
import { WHO_HAS } from './prose.ts';
import type { Statement } from './sections.ts';
import { PART_OF_YEARS, tenureIn } from './tenure.ts';
import { isTrimming, NEGATED, SEEKING, soughtRole } from './title.ts';
import { conditionIn, isVague } from './traits.ts';
import { ASKING, withoutPunctuation } from './wording.ts';
import { opensAsDuty, SHOWABLE } from './words.ts';

/** In characters, bullets aside. */
const LONGEST_BRIEF = 600;
/** In words. */
const LONGEST_NOTE = 6;
const LONGEST_NAME = 3;
const LETTERHEAD_LINES = 3;
const HEADINGS_OF_AN_AD = 3;

/** What makes a sentence of a note: "We open in May", "Hi Sam". */
const CONVERSATION =
  /\b(?:i|we|our|you|your|they|he|she|this|it's|is|are|was|will|please|pls)\b|^(?:hi|hiya|hello|hey|dear|thanks|sent|on|yes|ok|okay|sure|sorry)\b|[?!:]$/i;
/** "Good to talk yesterday", "Hope all is well", "As discussed"; but not "Good to have: Sage". */
const SMALL_TALK = [
  /^(?:good|great|nice|lovely|(?:a )?pleasure) (?:to (?:talk|speak|chat|meet|see|hear|catch up|connect)|(?:talking|speaking|chatting|meeting|catching up)(?= (?:to|with|earlier|today|yesterday)\b|\W*$))(?: (?:to|with|from|you|again|earlier|today|yesterday|just now|(?:on|last|this|the other) \w+))*\W*$/i,
  /^(?:hope|many thanks|good (?:morning|afternoon|evening)|(?:speak|talk) soon)\b[^,]*$/i,
  /^as (?:discussed|promised|agreed|mentioned)\b[^,]{0,24}$/i,
];
/** "£30k", "pays 28/hr", "6 month contract", "3 months", "start in May", "no agencies" */
const TERM =
  /[$£€]|\d(?:k\b| ?(?:\/|per |an )(?:h|d|y))|\b(?:pays?|contract$|fixed[- ]term|asap|based$|remote|hybrid|on-?site)\b|^(?:no|not|apply|start\w*|based|near|in|at(?! least)) |^\d+ (?:months|weeks)$/i;
/** "Must know Sage", "has to read drawings" */
const INSISTS = /^(?:must|should|needs?|ha(?:s|ve) to) /i;
/** An item that a list may go on from: "Degree in accounting, finance or law". */
const OPENS_LIST = /\b(?:in|with|of|as|like) \S/i;
/** After "we want", these begin a person or a plan rather than a skill. */
const NO_SKILL = /^(?:an?|the|some\w*|any\w*|to|you|it|this|more|help|people|staff|candidates?)\b/i;
/** Where a title ends and what is wanted begins. */
const AFTER_TITLE = / with | [-|] |[,:] /i;

export function isBrief(statements: Statement[]): boolean {
  const prose = statements.filter(({ bulleted }) => !bulleted);
  const headings = new Set(statements.flatMap(({ heading }) => heading || []));
  return (
    headings.size < HEADINGS_OF_AN_AD &&
    !statements.some(({ section }) => section === 'must' || section === 'duty') &&
    prose.reduce((length, { text }) => length + text.length, 0) <= LONGEST_BRIEF
  );
}

function plainlyAsks(item: string): boolean {
  return kindOf(item) !== 'skill' || SHOWABLE.test(item) || INSISTS.test(item) || prioritised(item).priority !== null;
}

function isAboutPost(item: string): boolean {
  if (conditionIn(item) === 'schedule') return false;
  return (
    isKnownTown(item) || isStateOrCountry(item) || isTrimming(item) || TERM.test(item) || namesEmployer(wordsOf(item))
  );
}

/** The things that a note lists, less the place, the pay and the employer. */
function itemsIn(note: string): string[] {
  const parts = withoutPunctuation(note).split(
    /[,;] (?![^()]{0,80}\))| \| (?!essential|desirable|required|preferred)/i,
  );
  const items: string[] = [];
  for (const [place, part] of parts.entries()) {
    const last = items.at(-1) ?? '';
    const goesOn = OPENS_LIST.test(last) && !plainlyAsks(part) && !isAboutPost(part);
    // "Ely" in "Ely, UK" is a place even where no list knows it.
    const isTown = isStateOrCountry(parts[place + 1] ?? '') && !plainlyAsks(part);
    if (goesOn || PART_OF_YEARS.test(part) || /^or /i.test(part)) items.push(`${items.pop() ?? ''}, ${part}`);
    else if (!isTown) items.push(part);
  }
  return items
    .filter((item) => !SMALL_TALK.some((phrase) => phrase.test(item)))
    .filter(
      (item) => !isVague(item) && (SHOWABLE.test(item) || INSISTS.test(item) || isLimit(item) || !isAboutPost(item)),
    );
}

function listed(statement: Statement, items: string[]): Statement[] {
  return items.map((text) => {
    const isDuty = opensAsDuty(text) && text.split(' ').length > 2 && !plainlyAsks(text);
    return { ...statement, text, section: isDuty ? 'duty' : 'must' };
  });
}

function afterTitle(text: string): string {
  const joint = AFTER_TITLE.exec(text);
  const starts = [joint ? joint.index + joint[0].length : 0, tenureIn(text)?.start ?? 0].filter((start) => start > 0);
  return text.slice(Math.min(text.length, ...starts));
}

/** "Python developer, 5 years, Django". Above a full ad, what follows the title is more often a place or a team. */
function besideTitle(line: Statement, brief: boolean): Statement[] {
  const items = itemsIn(afterTitle(line.text));
  const asks = items.some((item) => kindOf(item) === 'years' || SHOWABLE.test(item)) || / with /i.test(line.text);
  return asks || (brief && (items.length > 1 || items.some(plainlyAsks))) ? listed(line, items) : [];
}

/** "Need a React dev, 3+ years, TypeScript", "we want MIG and TIG, five years". */
function notesInRequest(text: string): string {
  const seeking = SEEKING.exec(text);
  // "You will need a licence" seeks nobody.
  if (!seeking || NEGATED.test(text.slice(0, seeking.index)) || ASKING.exec(text)?.index === 0) return '';
  const sought = text.slice(seeking.index + seeking[0].length);
  const [head = ''] = sought.split(/[,:] | - /);
  if (WHO_HAS.test(head)) return '';
  return soughtRole(text) !== null || NO_SKILL.test(sought) ? afterTitle(sought) : sought;
}

/** An ad that `isAddressed` to its reader asks in whole sentences, so its bare phrases tell of the post: "30 minute tests." */
function inBrief(statement: Statement, isAboutAJob: boolean, isAddressed: boolean): Statement[] {
  const { text, bulleted } = statement;
  const requested = notesInRequest(text);
  const note = requested || text;
  const isProse =
    CONVERSATION.test(note) || isFirmsHistory(text) || limitsIn(text, statement).rest === '' || soundsLikeRefusal(text);
  const items = isProse || (!requested && SEEKING.test(text)) ? [] : itemsIn(note);
  const longest = isAboutAJob || requested ? LONGEST_NOTE : LONGEST_NAME;
  const areNotes = items.every((item) => bulleted || plainlyAsks(item) || item.split(' ').length <= longest);
  // With no job named, one stray phrase is not yet a list.
  const isList = isAboutAJob || bulleted || items.length > 1 || items.some(plainlyAsks);
  const isAside = isAddressed && !bulleted && text.endsWith('.') && !items.some(plainlyAsks);
  if (items.length === 0 || !areNotes || !isList || isAside) return [statement];
  const request = requested ? [{ ...statement, text: text.slice(0, -requested.length) }] : [];
  return [...request, ...listed(statement, items)];
}

/** The lines between the title and the place or the pay, which name the employer: "Smile Dental / Ely, UK". */
function letterhead(statements: Statement[], line: Statement | null): Statement[] {
  const below = line ? statements.slice(statements.indexOf(line) + 1).slice(0, LETTERHEAD_LINES) : [];
  const end = below.findIndex(({ text, bulleted }) => bulleted || plainlyAsks(text) || /,.*,/.test(text));
  const plain = below.slice(0, end < 0 ? undefined : end);
  const last = plain.findLastIndex(({ text }) => text.split(', ').some(isAboutPost));
  return plain.slice(0, last + 1).filter((statement) => statement.line !== line?.line);
}

/** The statements, with each note set out as if it stood in a list of requirements. `line` is the title's. */
export function withNotesListed(statements: Statement[], line: Statement | null): Statement[] {
  const brief = isBrief(statements);
  const isAboutAJob = statements.some(({ text }) => JOB_NAME.test(text));
  const isAddressed = statements.some(({ text }) => /^you\b/i.test(text) && ASKING.test(text));
  const heading = letterhead(statements, line);
  return statements.flatMap((statement) => {
    if (statement === line) return besideTitle(statement, brief);
    return brief && statement.section === 'role' && !heading.includes(statement)
      ? inBrief(statement, isAboutAJob, isAddressed)
      : [statement];
  });
}
