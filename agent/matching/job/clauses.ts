/** Splits a sentence into the separate things that it asks for. */
import { kindOf } from './kind.ts';
import { PRIORITY_THEN_MORE, type Prioritised, prioritised } from './priority.ts';
import { requirementWording, withinLimit, withoutPunctuation } from './wording.ts';
import { DURATION, opensAsRequirement, substanceOf } from './words.ts';

export interface Clause extends Prioritised {
  weight: number;
}

/** "…, preferably in a hospital", "… (ideally Sage)" */
const PREFERENCE =
  /(?:,? | ?\(| - )(?:and |but )?(?:preferably|ideally|with (?:a )?preference for),? ([^()]*?)(?:\)|$|(?= - ))/i;
/** "… (MBA preferred)" */
const BRACKETED_WISH = / ?\(([^()]{2,}? (?:preferred|desirable|desired|a plus|a bonus|an advantage|an asset|ideal))\)/i;
/** Where two requirements may meet. */
const JOINT = /,? (?:and|plus|with|as well as|along with|coupled with|combined with|&) |, /gi;
/** "a valid…", "hands-on experience…", "the ability to…" */
const NEW_REQUIREMENT =
  /^(?:(?:an?|the|have|be|must|hold|possess) ){0,2}(?:(?:[\w-]+ ){0,2}(?:experience|knowledge|understanding|proficiency|familiarity|expertise|track record|background) (?:of|in|with|as|using|\w+ing) |(?:ability|able|willing|willingness) to |(?:valid|current|active|proven|strong|excellent|fluent|proficient|familiar|comfortable) )/i;
/** Wording under which the items of a list are examples or alternatives, and so belong together. */
const OPEN_LIST = /\b(?:or|such as|like|e\.?g|i\.e|including|etc)\b/i;
/** "Experience with" before a list. */
const LIST_OPENING =
  /^((?:[\w-]+ ){0,2}(?:experience|proficien\w+|knowledge|familiar\w*|skilled|expertise|skills) (?:with|in|of|using)) (.+)$/i;
/** Items of one list share its weight, so that a long list of tools does not outvote everything else. */
const LIST_ITEM_WEIGHT = 0.5;
const SHORTEST_SPLIT_LIST = 4;

function outsideBrackets(text: string, pattern: RegExp): RegExpExecArray[] {
  const masked = text.replace(/\([^()]*\)/g, (aside) => '_'.repeat(aside.length));
  return [...masked.matchAll(new RegExp(pattern, 'gi'))];
}

function splitAt(
  text: string,
  pattern: RegExp,
  holds: (left: string, right: string, joint: string) => boolean = () => true,
): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of outsideBrackets(text, pattern)) {
    if (!holds(text.slice(start, index), text.slice(index + joint.length), joint)) continue;
    parts.push(text.slice(start, index));
    start = index + joint.length;
  }
  return [...parts, text.slice(start)];
}

/** "in a hospital" cannot stand alone: it borrows "Experience" or "Degree" from what it narrows. */
function narrowing(wish: string, head: string): string {
  const isDegree = kindOf(head) === 'degree';
  if (
    !/^(?:in|within|with|at|from|as|on|for|using|gained|related) /i.test(wish) ||
    opensAsRequirement(wish.replace(/^with /i, ''))
  )
    return wish.replace(/^with /i, '');
  return `${isDegree ? 'Degree' : 'Experience'} ${wish}`;
}

/** "Degree in finance, MBA preferred": the last word covers only the last item. */
function splitLastWish(text: string): string[] {
  if (prioritised(text).priority !== 'nice') return [text];
  const joint = outsideBrackets(text, /, (?:with )?| - /).findLast(
    ({ index }) => substanceOf(prioritised(` ${text.slice(index + 1)}`).text).length > 0,
  );
  if (!joint) return [text];
  const [head, last] = [text.slice(0, joint.index), text.slice(joint.index + joint[0].length)];
  const endsList =
    /^(?:and|or|but|though|etc|such as|including|especially|particularly)\b/i.test(last) ||
    /\b(?:and|or)\b/i.test(last);
  const standsApart = kindOf(head) !== 'skill' || kindOf(last) !== 'skill' || !head.includes(',') || joint[0] !== ', ';
  return !endsList && standsApart && head.includes(' ') ? [head, last] : [text];
}

function byPriority(text: string): Prioritised[] {
  const bracketed = BRACKETED_WISH.exec(text);
  const preference = PREFERENCE.exec(text);
  const wish = bracketed && !/^(?:highly|strongly|is|not) \w+$/i.test(bracketed[1] ?? '') ? bracketed : preference;
  const head = text.slice(0, wish?.index);
  if (!wish || (substanceOf(head).length === 0 && !/experience|degree/i.test(head)))
    return splitLastWish(text).map(prioritised);
  const rest = prioritised(head + text.slice(wish.index + wish[0].length));
  const narrowed = prioritised(wish[1] ?? '');
  return [
    { text: rest.text, priority: rest.priority ?? (wish === bracketed ? null : narrowed.priority) },
    { text: narrowing(narrowed.text, head), priority: 'nice' },
  ];
}

function areSeparate(left: string, right: string, joint: string): boolean {
  const next = right.slice(0, 80).split(/,| and | with /i)[0] ?? '';
  const [leftKind, nextKind] = [kindOf(left), kindOf(next)];
  if (/^or\b/i.test(next) || /\b(?:such as|e\.g|equivalent combination)\b/i.test(left)) return false;
  if (substanceOf(left).length === 0 && leftKind === 'skill') return false;
  // "A degree and two years, or six years without one" is one choice.
  if (/\bor (?:an? )?(?:\d|equivalent (?:comb|educ))/i.test(right) && leftKind === 'degree') return false;
  if (nextKind === 'years') return DURATION.test(next.slice(0, 35)) && (leftKind !== 'skill' || !/with/i.test(joint));
  if (nextKind === 'degree')
    return (leftKind !== 'degree' && leftKind !== 'skill') || (leftKind === 'skill' && /^an? /i.test(next));
  if (nextKind === 'credential' || nextKind === 'authorisation' || nextKind === 'language') {
    if (leftKind !== nextKind) return !/with/i.test(joint) || leftKind === 'degree';
    // "BLS and ACLS certification" stays whole; "RN licence, CPR" does not.
    return (
      nextKind === 'credential' &&
      !/\bor\b/i.test(right) &&
      !/with/i.test(joint) &&
      /licen[cs]|certif|card|regist/i.test(left)
    );
  }
  if (/ or equivalent \w+$/i.test(left) || (/^with$/i.test(joint.trim()) && leftKind === 'skill')) return false;
  return NEW_REQUIREMENT.test(right) || (leftKind === 'years' && DURATION.exec(left)?.[0] === left.trim());
}

/** "Experience with React, Docker, MySQL and AWS" asks for four things. */
function listItems(text: string): string[] {
  const [, opening, list = ''] = LIST_OPENING.exec(text) ?? [];
  const items = splitAt(list, /,? and |, /).filter((item) => !/^(?:other|related|similar) /i.test(item));
  const areNames = items.every((item) => item.split(' ').length <= 3) && /, /.test(list);
  return opening && items.length >= SHORTEST_SPLIT_LIST && areNames && !OPEN_LIST.test(list)
    ? items.map((item) => `${opening} ${item}`)
    : [text];
}

export function clausesOf(sentence: string): Clause[] {
  return splitAt(withoutPunctuation(sentence), /; (?!or\b|including|such as)/)
    .flatMap((part) => splitAt(part, PRIORITY_THEN_MORE))
    .flatMap(byPriority)
    .flatMap(({ text, priority }) =>
      splitAt(requirementWording(text), JOINT, areSeparate).flatMap((part) => {
        const items = listItems(requirementWording(part));
        const weight = items.length > 1 ? LIST_ITEM_WEIGHT : 1;
        return items.flatMap(withinLimit).map((item) => ({ text: requirementWording(item), priority, weight }));
      }),
    );
}
