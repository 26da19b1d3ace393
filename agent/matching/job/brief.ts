/** Reads a brief: a few lines or a hurried message that say what is wanted, with no headings to say so. */
import { JOB_NAME } from '../language/job-titles.ts';
import { kindOf } from '../requirement/kind.ts';
import { assertionsIn } from './assertions.ts';
import { isFirmsHistory } from './boilerplate.ts';
import { isNegated, isSentence, splitAt } from './grammar.ts';
import { GREETING } from './headings.ts';
import { limitsIn, soundsLikeRefusal } from './limits.ts';
import { COMMA, INSISTS, isAboutPost, itemsIn, OTHER_COMMA, plainlyAsks } from './notes.ts';
import { prioritised } from './priority.ts';
import { FROM_A_SECTOR, WHO_HAS } from './prose.ts';
import type { Statement } from './sections.ts';
import { SEEKING, soughtRole } from './sought.ts';
import { tenureIn } from './tenure.ts';
import { isKnownSkill, isTermOfPost, mayBePlace, namesKnownSkill, namesWork } from './terms.ts';
import { conditionIn } from './traits.ts';
import { ASKING, withoutPunctuation } from './wording.ts';
import { opensAsDuty, SHOWABLE, substanceOf } from './words.ts';

/** In characters, bullets aside. */
const LONGEST_BRIEF = 600;
const LONGEST_MESSAGE = 2000;
/** In words. */
const LONGEST_NOTE = 7;
const LONGEST_NAME = 3;
const LETTERHEAD_LINES = 3;
const HEADINGS_OF_AN_AD = 3;

/** What makes a sentence of a note: "We open in May", "The site is busy", "Thanks for lunch". */
const CONVERSATION =
  /\b(?:i|we|our|my|me|you|your|u|ur|they|he|she|this|it's|please|pls|sorry|apologies)\b|^(?:the|these|there|every(?:thing|one|body)|thanks|sent|on|yes|ok|okay|sure|been|hope|greetings|following up|further to|as (?:discussed|promised|agreed|mentioned))\b|^(?:good|great|nice|lovely|(?:a )?pleasure) (?:to (?!have)|(?:talk|speak|chatt|meet|catch|see)ing\b(?! skills| voice))|[?:]$/i;
/** Verbs that are never nouns: "Current one goes in August". */
const TELLING =
  /\w (?:goes|comes|leaves|ends|says|said|retires|thinks|went|came|takes|makes|seems|looks|means|gets|does) /i;
/** After "we want", these begin a person or a plan rather than a skill. */
const NO_SKILL =
  /^(?:an?|the|one|some\w*|any\w*|to|you|it|this|them|more|help|cover|bodies|people|staff|candidates?)\b/i;
/** One may need a skill, but one hires a person, or for a place. */
const TAKES_A_THING = /need|want|look|after|require/i;
/** Where a title ends and what is wanted begins. */
const AFTER_TITLE = / with | [-|] |[,:] /i;

function isMessage(statements: Statement[]): boolean {
  return statements.some(
    ({ heading, field, text }) =>
      field === 'subject' || heading.endsWith(',') || /\bI\b(?:'| [a-z])|^(?:hi|hey|hello) /.test(text),
  );
}

export function isBrief(statements: Statement[]): boolean {
  const prose = statements.filter(({ bulleted }) => !bulleted);
  const headings = new Set(statements.flatMap(({ heading }) => heading || []));
  return (
    headings.size < HEADINGS_OF_AN_AD &&
    !statements.some(({ section }) => section === 'must' || section === 'duty') &&
    prose.reduce((length, { text }) => length + text.length, 0) <=
      (isMessage(statements) ? LONGEST_MESSAGE : LONGEST_BRIEF)
  );
}

/** `isFirst` says that these stand where a place usually does, and `isSure` that the sentence is a list of wishes. */
function listed(statement: Statement, items: string[], isFirst: boolean, isSure: boolean): Statement[] {
  return items.map((text, at) => {
    const isTask = opensAsDuty(text) && text.split(' ').length > 2;
    const isDuty = isTask && !plainlyAsks(text) && !conditionIn(text) && !isKnownSkill(text);
    const isOdd = (): boolean =>
      mayBePlace(text, isFirst && at === 0) ||
      (substanceOf(text).length > 2 && !/ (?:[+&]|and) /i.test(text) && !namesWork(text));
    const isDoubtful = !statement.bulleted && !plainlyAsks(text) && (!isSure || isOdd());
    return { ...statement, text, section: isDuty ? 'duty' : 'must', isDoubtful };
  });
}

function afterTitle(text: string): string {
  const role = Math.max(0, text.search(JOB_NAME));
  const joint = AFTER_TITLE.exec(text.slice(role));
  const starts = [joint ? role + joint.index + joint[0].length : 0, tenureIn(text)?.start ?? 0];
  return text.slice(Math.min(text.length, ...starts.filter((start) => start > role)));
}

/** "Need a React dev, 3+ years, TypeScript", "we want MIG and TIG, five years". */
function notesInRequest(text: string): string {
  const seeking = SEEKING.exec(text);
  // "You will need a licence" seeks nobody.
  if (!seeking || isNegated(text.slice(0, seeking.index)) || ASKING.exec(text)?.index === 0) return '';
  const sought = text.slice(seeking.index + seeking[0].length);
  const [head = ''] = sought.split(/[,:] | - /);
  if (/^some(?:one|body) (?!to |for )/i.test(head) || WHO_HAS.test(head) || FROM_A_SECTOR.test(head)) return '';
  if (soughtRole(text) !== null || NO_SKILL.test(sought)) return afterTitle(sought);
  // "Needs a forklift licence" is a note as it stands.
  return TAKES_A_THING.test(seeking[0]) && !/^needs? /i.test(text) ? sought : '';
}

function isProse(text: string): boolean {
  const [head = ''] = splitAt(text, COMMA);
  const isTold = (isSentence(head) || TELLING.test(head)) && prioritised(withoutPunctuation(head)).priority === null;
  return isTold || CONVERSATION.test(head) || text.endsWith('?') || isFirmsHistory(text) || soundsLikeRefusal(text);
}

/** A sentence may trail off into notes on the pay and the hours. */
function withoutTerms(statement: Statement): Statement {
  const parts = splitAt(withoutPunctuation(statement.text), COMMA);
  const kept = parts.filter((part, at) => at === 0 || /^(?:in|at|for) /i.test(part) || !isTermOfPost(part));
  return kept.length < parts.length ? { ...statement, text: kept.join(', ') } : statement;
}

interface Setting {
  namesJob: boolean;
  isMessage: boolean;
  /** An ad that is addressed to its reader asks in whole sentences, so its bare phrases tell of the post: "30 minute tests." */
  isAddressed: boolean;
  /** The text follows the title in its line. */
  followsTitle?: boolean;
}

function notesIn(statement: Statement, setting: Setting): Statement[] {
  const { namesJob, isAddressed, followsTitle = false } = setting;
  const { text, bulleted, source } = statement;
  const requested = notesInRequest(text);
  const note = requested || text;
  const seeksSomebody = !requested && (soughtRole(text) !== null || (SEEKING.test(text) && !INSISTS.test(text)));
  if (seeksSomebody || isProse(note)) return [withoutTerms(statement)];
  const isOfJob = followsTitle || requested !== '';
  const longest = namesJob || isOfJob ? LONGEST_NOTE : LONGEST_NAME;
  // After a request in a whole sentence, plain words mostly describe the post: "…a teacher, grades 3 to 8."
  const isPlain = (item: string): boolean => requested !== '' && text.endsWith('.') && !namesWork(item);
  const found = itemsIn(note).filter((item) => plainlyAsks(item) || !(CONVERSATION.test(item) || isPlain(item)));
  const items = found.filter(
    (item) => bulleted || plainlyAsks(item) || item.replace(/,.*/, '').split(' ').length <= longest,
  );
  const asks = bulleted || items.some(plainlyAsks);
  // With no job named, one stray phrase is not yet a list.
  const isList = asks || isOfJob || ((namesJob || items.length > 1) && items.length === found.length);
  const isAside = !asks && !isOfJob && /[.!]$/.test(source) && (isAddressed || !items.some(namesWork));
  if (items.length === 0 || !isList || isAside) return followsTitle ? [] : [statement];
  const request = requested ? [{ ...statement, text: text.slice(0, -requested.length) }] : [];
  const isPlaceDue =
    isOfJob &&
    note.startsWith(items[0] ?? '') &&
    !/ (?:with|in|near|at) |\b(?:wants?|needs?) $/i.test(source.slice(0, Math.max(0, source.indexOf(items[0] ?? ''))));
  // Words that no list knows are believed beside some that plainly ask, or on a line of their own below the title.
  const isStacked = statement.opensLine && !/[.!]$/.test(source) && !setting.isMessage;
  const isSure = asks || isOfJob || isStacked || items.some(namesKnownSkill);
  return [...request, ...listed(statement, items, isPlaceDue, isSure)];
}

function inBrief(statement: Statement, setting: Setting): Statement[] {
  const [opening = ''] = statement.text.split(/(?<=[,!]) | - /);
  const message = GREETING.test(opening) ? statement.text.slice(opening.length).replace(/^\W+/, '') : statement.text;
  return assertionsIn(message.replace(OTHER_COMMA, ', ')).flatMap((assertion, at) => {
    const { limits, rest } = limitsIn(assertion, statement);
    const followsTitle = setting.followsTitle && at === 0;
    const notes = rest === '' ? [] : notesIn({ ...statement, text: rest }, { ...setting, followsTitle });
    return [...notes, ...limits.map((text): Statement => ({ ...statement, text, section: 'must' }))];
  });
}

/** "Python developer, 5 years, Django". Above a full ad, what follows the title is more often a place or a team. */
function besideTitle(line: Statement, brief: boolean, isAlone: boolean): Statement[] {
  const text = afterTitle(line.text);
  const parts = splitAt(text.replace(OTHER_COMMA, ', '), COMMA);
  const asks = parts.some((part) => kindOf(part) === 'years' || SHOWABLE.test(part)) || / with /i.test(line.text);
  const items = brief ? itemsIn(parts.join(', ')) : [];
  if (!asks && !(brief && (isAlone || items.length > 1 || items.some(plainlyAsks) || isNegated(text)))) return [];
  return inBrief(
    { ...line, text, section: 'role', field: null },
    { namesJob: true, isMessage: false, isAddressed: false, followsTitle: true },
  );
}

/** The lines between the title and the place or the pay, which name the employer: "Smile Dental / Ely, UK". */
function letterhead(statements: Statement[], line: Statement | null): Statement[] {
  const below = line ? statements.slice(statements.indexOf(line) + 1).slice(0, LETTERHEAD_LINES) : [];
  const end = below.findIndex(({ text, bulleted }) => bulleted || plainlyAsks(text) || /,.*,/.test(text));
  const plain = below.slice(0, end < 0 ? undefined : end);
  const last = plain.findLastIndex(({ text }, at) =>
    text.split(', ').some((part) => isAboutPost(part) || mayBePlace(part, at === 0)),
  );
  return plain.slice(0, last + 1).filter((statement) => statement.line !== line?.line);
}

/** The writer's name, below a message that has no "Regards". */
function signature(statements: Statement[]): Statement[] {
  const last = statements.findLastIndex(({ text, bulleted }) => bulleted || /[.!?]$/.test(text) || plainlyAsks(text));
  const below = statements.slice(last + 1);
  const isSigned =
    isMessage(statements) && /[.!?]$/.test(statements[last]?.text ?? '') && /^\S+(?: \S+)?$/.test(below[0]?.text ?? '');
  return isSigned && below.length <= LETTERHEAD_LINES ? below : [];
}

/** The statements, with each note set out as if it stood in a list of requirements. `line` is the title's. */
export function withNotesListed(statements: Statement[], line: Statement | null): Statement[] {
  const brief = isBrief(statements);
  const setting = {
    isMessage: isMessage(statements),
    namesJob: line !== null || statements.some(({ text }) => JOB_NAME.test(text)),
    isAddressed: statements.some(({ text }) => /^you\b/i.test(text) && ASKING.test(text)),
  };
  const heading = brief ? [...letterhead(statements, line), ...signature(statements)] : [];
  return statements.flatMap((statement) => {
    if (statement === line) return besideTitle(statement, brief, statements.length === 1);
    return brief && statement.section === 'role' && !heading.includes(statement)
      ? inBrief(statement, setting)
      : [statement];
  });
}
