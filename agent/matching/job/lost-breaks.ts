/** Finds where an ad had line breaks before a job board or a clipboard dropped them. */
import nameParts from '../../../data/job/name-parts.txt?raw';
import { exactHeading, mayOpenHeading } from './headings.ts';
import { entriesOf } from './word-list.ts';
import { DURATION, firstWord, isOpener, isVerb, opensAsRequirement } from './words.ts';

const NAMES = new Set(entriesOf(nameParts, 'names'));
const NAME_ENDINGS = new Set(entriesOf(nameParts, 'endings'));

/** A change of case inside a word: "skillsAbility", "CFOStrong", "(CPA)Strong". */
const CASE_CHANGE = /(?<=[a-z)%+])(?=[A-Z])|(?<=[A-Z\d])(?=[A-Z][a-z]{2})/g;
/** A number that follows a word without a space: "Finance3+ years". */
const GLUED_NUMBER = /(?<=[a-z]{3}|\))(?=\d)/gi;
/** A word after which a sentence cannot end. */
export const CONNECTIVE =
  /(?:\b(?:an?|the|and|or|of|in|on|at|to|for|with|as|by|from|including|like|using|have|has|is|are|be|our|your)|[,&/(-])$/i;

const NEARBY = 40;

function wordBefore(text: string, index: number): string {
  return /[A-Za-z]*$/.exec(text.slice(Math.max(0, index - NEARBY), index))?.[0] ?? '';
}

function gluedWords(line: string): number[] {
  const sure: number[] = [];
  const likely: number[] = [];
  for (const { index } of line.matchAll(CASE_CHANGE)) {
    const left = wordBefore(line, index);
    const right = /^[A-Z][a-z]*(?:'s)?/.exec(line.slice(index, index + NEARBY))?.[0] ?? '';
    if (NAMES.has(left + firstWord(line.slice(index, index + NEARBY)))) continue;
    const opens = isOpener(right) || (right.length > 3 && exactHeading(right) !== null);
    const endsLine = /^[a-z]{3,}$/.test(left) || (left.length > 4 && exactHeading(left) !== null);
    if (opens || endsLine || line[index - 1] === ')') sure.push(index);
    else if (NAME_ENDINGS.has(right)) continue;
    else if (isVerb(right) || mayOpenHeading(right) || /[a-z]{6}$/.test(left)) likely.push(index);
  }
  // "SalesforceTableau" is two items only where other breaks were plainly lost too.
  return sure.length > 0 ? [...sure, ...likely] : likely.filter((index) => /[a-z]{7}$/.test(wordBefore(line, index)));
}

function gluedNumbers(line: string): number[] {
  return [...line.matchAll(GLUED_NUMBER)]
    .map(({ index }) => index)
    .filter(
      (index) => DURATION.exec(line.slice(index, index + NEARBY))?.index === 0 || exactHeading(wordBefore(line, index)),
    );
}

export function gluedBreaks(line: string): number[] {
  return [...gluedWords(line), ...gluedNumbers(line)];
}

/** Headings that are rarely anything else, and so need no colon. */
const PLAIN_HEADING =
  /responsibilit|qualifications|requirements|duties|functions|^benefits|summary|description|overview|^(?:what|who|about|nice|how) |\w skills$/i;

/** The two ends of each heading inside running text: "…to the team Requirements: Five years…". */
function headingBreaks(text: string, mixedCase: boolean): number[] {
  const words = [...text.matchAll(/[A-Za-z][A-Za-z']*/g)];
  const breaks: number[] = [];
  for (const [place, { 0: word, index: start }] of words.entries()) {
    const taken = start < (breaks.at(-1) ?? 0);
    if (taken || !mayOpenHeading(word) || (mixedCase && !/^[A-Z]/.test(word)) || /^(?:and|or|of)$/i.test(word))
      continue;
    if (CONNECTIVE.test(text.slice(Math.max(0, start - NEARBY), start).trimEnd())) continue;
    for (const last of words.slice(place, place + 7).reverse()) {
      const end = last.index + last[0].length;
      const heading = text.slice(start, end);
      if (/[^a-z' ,/&-]/i.test(heading) || !exactHeading(heading) || CONNECTIVE.test(heading)) continue;
      const after = text.slice(end, end + 3);
      const plain = PLAIN_HEADING.test(heading);
      if (/^ ?:/.test(after) && (plain || (mixedCase && place > 1))) breaks.push(start, end + after.indexOf(':') + 1);
      else if (mixedCase && plain && /^(?: [A-Z\d]|$)/.test(after) && place !== 1) breaks.push(start, end);
      break;
    }
  }
  return breaks;
}

/** A capital or a number after a space: "…in retail Strong knowledge of…". */
const SPACED_START = /(?<=[\w)+#]) (?=[A-Z][a-z'-]+ [a-z(]|[A-Z][a-z]+-[a-z]|An? [a-z]|\d)/g;
/** Below this, a text is one item however many capitals it has. */
const RUN_ON_LENGTH = 90;

function itemBreaks(text: string): number[] {
  return [...text.matchAll(SPACED_START)]
    .map(({ index }) => index + 1)
    .filter((index) => {
      const before = text.slice(Math.max(0, index - NEARBY), index - 1);
      const after = text.slice(index, index + NEARBY);
      if (CONNECTIVE.test(before) || opensAsRequirement(wordBefore(text, index - 1).replace(/^[a-z].*/, '')))
        return false;
      if (/^\d/.test(after))
        return (
          opensAsRequirement(after) &&
          !/\b(?:least|minimum|min|over|than|requires?|needs?|least|past|last|first|about|around|approximately|within|plus|preferably|ideally|bring|possess)$/i.test(
            before,
          )
        );
      return opensAsRequirement(after) || (isVerb(firstWord(after)) && /\b[a-z]+\)?$/.test(before));
    });
}

/** Breaks that became single spaces. Capitals are a clue only in `mixedCase` text. */
export function spacedBreaks(text: string, mixedCase: boolean): number[] {
  const headings = exactHeading(text) ? [] : headingBreaks(text, mixedCase);
  return mixedCase && text.length > RUN_ON_LENGTH ? [...headings, ...itemBreaks(text)] : headings;
}
