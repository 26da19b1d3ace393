/** Splits a sentence into the separate things that it asks for. */
import { kindOf } from '../requirement/kind.ts';
import { parseRequirement } from '../requirement/parse.ts';
import { outsideBrackets, splitAt } from './grammar.ts';
import { isInNamedWork } from './peoples.ts';
import { PRIORITY_THEN_MORE, type Prioritised, prioritised } from './priority.ts';
import { protectedWording } from './protected-wording.ts';
import { isBareTenure, PART_OF_YEARS, tenureIn } from './tenure.ts';
import { conditionIn, isTrait, isVague } from './traits.ts';
import { requirementWording, withoutPunctuation } from './wording.ts';
import { opensAsDuty, opensAsRequirement, SHOWABLE, substanceOf } from './words.ts';

export interface Clause extends Prioritised {
  weight: number;
}

/** "…, preferably in a hospital", "… (ideally Sage)" */
const PREFERENCE =
  /(?:,? | ?\(| - )(?:and |but )?(?:preferably|ideally|with (?:a )?preference for),? ([^()]*?)(?:\)|$|(?= - ))/i;
/** "… (MBA preferred)", but not "… (strongly preferred)" */
const BRACKETED_WISH =
  / ?\((?!(?:highly|strongly|is|not) \w+\))([^()]{2,}? (?:preferred|desirable|desired|an? (?:\w+ )?(?:plus|bonus|advantage|asset)))!?\)/i;
const SEMICOLON =
  /; (?!or\b|including|such as)|, (?:although|though|however),? (?!is |are |not |it(?:'s| is) not |this is not )/gi;
/** "They'll be checking drawings so AutoCAD is a must": the work is only the reason. */
const CONSEQUENCE = /^.*\w,? so (?!that |as |far |long |on\b|forth|much |many |called)(?=\S)/i;
const POINTS_BACK = /\b(?:it|that|this|these|those|them|there|both)\b/i;
/** Where two requirements may meet. */
const JOINT = /,? (?:and who(?: is| has)?|and|plus|with|as well as|along with|coupled with|combined with|&) |[,:] /gi;
/** A first part that still waits for its object: "Clinical knowledge (and proficiency in…)". */
const UNFINISHED = /^(?:\S+ ){0,2}(?:knowledge|experience|understanding|ability)$/i;
/** "Able to obtain, by the start date, a licence" */
const TO_BE_OBTAINED = /\b(?:acquire|obtain)\b/i;
/** The two sides of the first comma in "CVT, LVT or RVT licence". */
const ABBREVIATION = /\b[A-Z]{2,6}$/;
const CHOICE_OF_ABBREVIATIONS = /^(?:[A-Z]{2,6},? )+or [A-Z]{2}/;
const ARTICLES = '^(?:(?:an?|the) )?';
/** How a second requirement in one sentence begins. */
const NEW_REQUIREMENTS = [
  // "hands-on experience in…"
  `${ARTICLES}(?:[\\w-]+ ){0,2}(?:experience|knowledge|understanding|proficiency|familiarity|expertise|track record|background) (?:of|in|with|as|using|\\w+ing) `,
  // "the ability to…"
  `${ARTICLES}(?:ability|able|willing|willingness) to `,
  // "some plumbing"
  '^some (?!of )',
  // "a valid…", "strong…"
  `${ARTICLES}(?:valid|proven|strong|excellent|good|solid|advanced|fluent|proficient|familiar|comfortable) `,
  // "they hold…"
  "^(?:they|s?he)(?:'ve|'re| (?:holds?|ha(?:ve|s)|can|knows?|are|is|must|should|needs?)) ",
  // "must know…"
  '^(?:must|should|ha(?:s|ve) to|needs to|knows?|be (?:able|available|willing|comfortable|used)|have an?|hold an?|ha(?:s|ve) (?:done|run|led|built|\\w+ed)) ',
].map((source) => new RegExp(source, 'i'));
/** Wording under which the items of a list are examples or alternatives, and so belong together. */
const OPEN_LIST = /\b(?:or|such as|like|e\.?g|i\.e|including|etc)\b|:/i;
/** "Experience with" before a list. */
const LIST_OPENING =
  /^((?:[\w-]+ ){0,2}(?:experience|proficien\w+|knowledge|familiar\w*|skilled|expertise|skills) (?:with|in|of|using)) (.+)$/i;
/** Items of a long list share its weight, so that a long list of tools does not outvote everything else. */
const LIST_ITEM_WEIGHT = 0.5;
const LONG_LIST = 4;
/** How far past a joint to look for what the next part is. */
const LOOKAHEAD = 80;

/** After a semicolon, a bare list only spells out what came before: "…different audiences; clients, staff, press". */
function isNewStatement(_left: string, right: string): boolean {
  const [next = ''] = right.split(';');
  return !next.includes(', ') || SHOWABLE.test(next) || kindOf(next) !== 'skill' || prioritised(next).priority !== null;
}

/** "in a hospital" cannot stand alone: it borrows "Experience" or "Degree" from what it narrows. */
function narrowing(wish: string, head: string): string {
  const bare = wish.replace(/^with /i, '');
  const leansOnHead =
    /^(?:in|within|with|at|from|as|on|for|using|gained|related) /i.test(wish) && !opensAsRequirement(bare);
  return leansOnHead ? `${kindOf(head) === 'degree' && !tenureIn(head) ? 'Degree' : 'Experience'} ${wish}` : bare;
}

/** "Degree in finance, MBA preferred": the last word covers only the last item. */
function splitLastWish(text: string): string[] {
  const wish = prioritised(text);
  const joint =
    (wish.priority === 'nice' || (wish.priority === 'must' && /, [^,]+ is /i.test(text))) && text.startsWith(wish.text)
      ? outsideBrackets(wish.text, /, (?:with )?| - /gi).at(-1)
      : undefined;
  if (!joint) return [text];
  const [head, last] = [text.slice(0, joint.index), wish.text.slice(joint.index + joint[0].length)];
  const continuesList = /^(?:and|or|but|etc|such as|including|especially|particularly)\b/i.test(last);
  const listsNames = /,|such as|including/i.test(head) || (LIST_OPENING.test(head) && !SHOWABLE.test(last));
  const isListOpen = listsNames && !/\b(?:and|or)\b[^,]*$/i.test(head);
  const startsAfresh = joint[0] !== ', ' || (kindOf(last) !== 'skill' && kindOf(last) !== kindOf(head));
  const standsApart = startsAfresh || (!isListOpen && !/\b(?:and|or)\b/i.test(last));
  return standsApart && !continuesList && head.includes(' ')
    ? [head, text.slice(joint.index + joint[0].length)]
    : [text];
}

/** What follows "so" stands alone if it has its own priority, and does not point back with "it". */
function withoutReason(text: string): string {
  const consequence = text.replace(CONSEQUENCE, '');
  const { text: asked, priority } = prioritised(consequence);
  const reason = text.slice(0, text.length - consequence.length);
  const standsAlone = priority !== null && !POINTS_BACK.test(asked) && substanceOf(asked).length > 0;
  return standsAlone && !SHOWABLE.test(reason) && kindOf(reason) === 'skill' ? consequence : text;
}

function byPriority(text: string): Prioritised[] {
  const bracketed = BRACKETED_WISH.exec(text);
  const wish = bracketed ?? PREFERENCE.exec(text);
  const head = text.slice(0, wish?.index);
  if (!wish || (substanceOf(head).length === 0 && !/experience|degree/i.test(head)))
    return splitLastWish(text).map(prioritised);
  const rest = prioritised(head + text.slice(wish.index + wish[0].length));
  const narrowed = prioritised(wish[1] ?? '');
  return [
    { text: rest.text, priority: rest.priority ?? (bracketed ? null : narrowed.priority) },
    { text: narrowing(narrowed.text, head), priority: 'nice' },
  ];
}

/** "Gulf experience" is whole as it stands. */
function isRegional(text: string): boolean {
  return parseRequirement(text).kind === 'region';
}

function areSeparate(left: string, right: string, joint: string): boolean {
  const [next = ''] = right.slice(0, LOOKAHEAD).split(/,| and | with /i);
  const [leftKind, nextKind] = [kindOf(left), kindOf(next)];
  const [isComma, isWith] = [joint === ', ', /^,? with $/i.test(joint)];
  const offersChoice = /\bor\b/i.test(right);
  if (isInNamedWork(left + joint + right.slice(0, LOOKAHEAD), left.length)) return false;
  // What is asked besides a protected characteristic still counts.
  if (isWith && protectedWording(left)) return true;
  if (
    /^(?:or\b|(?:above|over|older|below|more)$)/i.test(next) ||
    /\b(?:such as|e\.g|equivalent combination)\b|\bor$/i.test(left)
  )
    return false;
  // "PA1 and PA6 certificates"
  if (
    !isComma &&
    leftKind === 'skill' &&
    /^[A-Z\d]+$/.test(left) &&
    /^[A-Z\d]{2,} [a-z]/.test(next) &&
    nextKind === 'credential'
  )
    return false;
  if (isComma && ABBREVIATION.test(left) && CHOICE_OF_ABBREVIATIONS.test(right)) return false;
  if (leftKind === 'skill' && (substanceOf(left).length === 0 || TO_BE_OBTAINED.test(left))) return false;
  // "Good spoken and written English", "GCSE Maths and English"
  if (nextKind === 'language' && !isComma && (isVague(left) || (leftKind === 'degree' && !next.includes(' '))))
    return false;
  if (nextKind === 'skill' && leftKind === 'skill' && UNFINISHED.test(left) && !isRegional(left)) return false;
  if (PART_OF_YEARS.test(right) || (isComma && /: \S/.test(left) && nextKind !== 'years')) return false;
  if (joint === ': ') return leftKind === 'degree' && nextKind === 'years';
  // "A degree and two years, or six years without one" is one choice.
  if (leftKind === 'degree' && /\bor (?:an? )?(?:\d|equivalent (?:comb|educ))/i.test(right)) return false;
  // "A nurse with 5 years" is one thing, and "a hotel school graduate with 5 years" two.
  // "Run generative and evaluative studies for 3 years"
  if (
    nextKind === 'years' &&
    leftKind === 'skill' &&
    joint === ' and ' &&
    /^\w+ \w+ for /i.test(next) &&
    !opensAsRequirement(next) &&
    !/^\w+ed /.test(next)
  )
    return false;
  if (nextKind === 'years')
    return leftKind !== 'skill' || !isWith || /\w (?:graduate|registered|qualified|certified)$/i.test(left);
  if (nextKind === 'degree') return leftKind === 'skill' ? /^an? /i.test(next) : leftKind !== 'degree';
  if (leftKind === 'degree' && nextKind === 'skill' && /^an? .*qualification$/i.test(next)) return !isWith;
  if (nextKind !== 'skill' && nextKind !== leftKind) return !isWith || leftKind === 'degree';
  // "BLS and ACLS certification" stays whole; "RN licence and CPR" does not.
  if (nextKind === 'credential')
    return !offersChoice && !isWith && (isComma || /licen[cs]|certif|card|regist/i.test(left));
  if (/ or equivalent \w+$/i.test(left) || (joint.toLowerCase() === ' with ' && leftKind === 'skill')) return false;
  if (NEW_REQUIREMENTS.some((pattern) => pattern.test(right))) return true;
  if (!isWith && next === right && conditionIn(next) === 'schedule') return conditionIn(left) === null;
  // "3+ years and TypeScript", "ACLS, Epic"
  const isComplete =
    isBareTenure(left) ||
    (isComma && leftKind === 'language' && !left.includes(' ') && nextKind === 'skill') ||
    (isComma && leftKind === 'credential' && !/ (?:in|of|by|from|as) /i.test(left));
  return isComplete && !isWith && !offersChoice;
}

/** "Experience with React, Docker, MySQL and AWS" asks for four things. */
function listItems(text: string): string[] {
  const [, opening = '', list = text] = LIST_OPENING.exec(text) ?? [];
  const items = splitAt(list.replace(/,? and (?:other|related|similar) .*/i, ''), /,? and |, /gi);
  const areNames = items.every((item) => item.split(' ').length <= (opening ? 3 : 2) && !isVague(item));
  // In "state, county, city and local laws" the last word belongs to every item.
  const isBareList = opening === '' && !/ (?:and|&) /i.test(list) && items.every((item) => kindOf(item) === 'skill');
  const mayShareEnding =
    !isBareList &&
    (opening === '' || /of$/i.test(opening)) &&
    (items.at(-1)?.includes(' ') || (items.length < 6 && opening !== ''));
  const isList = (isBareList || items.length >= LONG_LIST) && areNames && !mayShareEnding && !OPEN_LIST.test(list);
  // "Purchasing, SAP, Excel" only opens as a duty does.
  const isDuty = opening === '' && opensAsDuty(text) && (/ [a-z]/i.test(items[0] ?? '') || items.every(opensAsDuty));
  return isList && !isTrait(text) && !isDuty ? items.map((item) => `${opening} ${item}`) : [text];
}

export function clausesOf(sentence: string): Clause[] {
  return splitAt(withoutPunctuation(sentence), SEMICOLON, isNewStatement)
    .flatMap((part) => splitAt(part, PRIORITY_THEN_MORE))
    .map(withoutReason)
    .flatMap(byPriority)
    .flatMap(({ text, priority }) =>
      splitAt(requirementWording(text), JOINT, areSeparate).flatMap((part) => {
        const items = listItems(requirementWording(part));
        const weight = items.length >= LONG_LIST ? LIST_ITEM_WEIGHT : 1;
        return items.map((item) => ({ text: requirementWording(item), priority, weight }));
      }),
    );
}
