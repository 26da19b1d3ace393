/** Parts a hurried note into the things that it asks for: "3 yrs, TIG, Leeds, £18/hr, own tools". */
import { isStateOrCountry } from '../places/find-places.ts';
import { kindOf } from '../requirement/kind.ts';
import { isNegated, splitAt } from './grammar.ts';
import { prioritised } from './priority.ts';
import { protectedWording } from './protected-wording.ts';
import { PART_OF_YEARS } from './tenure.ts';
import { isKnownSkill, isTermOfPost } from './terms.ts';
import { conditionIn, isVague } from './traits.ts';
import { withoutPunctuation } from './wording.ts';
import { SHOWABLE } from './words.ts';

/** "Must know Sage", "has to read drawings", "can weld" */
export const INSISTS = /^(?:must|should|needs?|ha(?:s|ve) to|can) /i;
/** An item that a list may go on from: "Degree in accounting, finance or law". */
const OPENS_LIST = /\b(?:in|with|of|as|like) \S/i;
/** "3 years in ICU, post registration" */
const NARROWS = /^(?:post|on|incl\w*|mainly|mostly|especially|within|such as|e\.?g)\b/i;
/** Bars, slashes or several dashes part notes as commas do; but not the dash of "3 - 5 years". */
export const OTHER_COMMA =
  / \| (?!essential|desirable|required|preferred)| \/\/ |(?<=\D|\D\d{3,}) - (?=.* - )|(?<= - .*\D) - /gi;
/** "…, Sandvik especially" adds no wish of its own. */
const STRESSES = / (?:especially|in particular)$/i;
export const COMMA = /[,;] /g;
/** "…, or equivalent", "…, preferably in a hotel" */
const NEVER_ALONE = /^(?:or|preferably|ideally (?:in|on|at|from|with)) /i;

export function plainlyAsks(item: string): boolean {
  return kindOf(item) !== 'skill' || SHOWABLE.test(item) || INSISTS.test(item) || prioritised(item).priority !== null;
}

/** Hours are kept, to be asked about in the interview. */
export function isAboutPost(item: string): boolean {
  return !INSISTS.test(item) && conditionIn(item) !== 'schedule' && isTermOfPost(item);
}

/** Whether the last of these parts closes a list that one priority or one "or" covers: "Helm, Argo or Flux a plus". */
function closesList(parts: string[]): boolean {
  const closing = parts.findIndex((part) => part.split(' ').length > 2 || plainlyAsks(part));
  const last = parts[closing] ?? '';
  return closing > 0 && /^(?:\S+ ){0,2}(?:and|or) /i.test(last) && prioritised(last).priority === 'nice';
}

/** Whether the first of the parts that are left belongs to the item before it. */
function goesOn(item: string, [part = '', ...later]: string[]): boolean {
  const { text, priority } = prioritised(item);
  // "Ideally Sage, Xero" wishes for both.
  if ((priority === 'nice' && item.endsWith(text)) || NARROWS.test(part)) return true;
  const isClosed = [part, ...later.slice(0, 2)].some(
    (each) => /\b(?:and|or|etc)\b/i.test(each) && !protectedWording(each),
  );
  return (/\w - \w/.test(item) || (OPENS_LIST.test(item) && isClosed)) && !plainlyAsks(part);
}

/** The things that a note lists, less the place, the pay and the employer. */
export function itemsIn(note: string): string[] {
  const parts = splitAt(withoutPunctuation(note), COMMA);
  if (closesList(parts) && !parts.some(isAboutPost)) return [parts.join(', ')];
  const items: string[] = [];
  let isOpen = false;
  for (const [place, part] of parts.entries()) {
    const last = items.at(-1) ?? '';
    // "Ely" in "Ely, UK" is a place even where no list knows it.
    const isTerm =
      isAboutPost(part) || STRESSES.test(part) || (isStateOrCountry(parts[place + 1] ?? '') && !plainlyAsks(part));
    if (NEVER_ALONE.test(part) || PART_OF_YEARS.test(part) || (isOpen && !isTerm && goesOn(last, parts.slice(place))))
      items.push([items.pop(), part].filter(Boolean).join(', '));
    else if (!isTerm) items.push(part);
    isOpen = !isTerm;
  }
  return items.filter(
    (item) =>
      (!isVague(item) || isKnownSkill(item)) && !isNegated(item.replace(/ (?:but )?not (?:a |ess|req|mand).*/i, '')),
  );
}
