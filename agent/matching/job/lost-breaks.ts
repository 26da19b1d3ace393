/** Finds where an ad had line breaks before a job board or a clipboard dropped them. */
import nameParts from '../../../data/job/name-parts.txt?raw';
import { wordList } from '../language/word-list.ts';
import { kindOf } from '../requirement/kind.ts';
import { findDegrees } from '../vocabulary/degrees.ts';
import { exactHeading, mayOpenHeading } from './headings.ts';
import { opensWithTenure } from './tenure.ts';
import { firstWord, isOpener, isVerb, opensAsRequirement } from './words.ts';

const NAMES = wordList(nameParts, 'names');
const NAME_ENDINGS = wordList(nameParts, 'endings');

/** A change of case inside a word: "skillsAbility", "CFOStrong", "(CPA)Strong". */
const CASE_CHANGE = /(?<=[a-z)%+])(?=[A-Z])|(?<=[A-Z\d])(?=[A-Z][a-z]{2})/g;
/** A number or a dash that follows a word without a space: "Finance3+ years", "Skills-Degree in…". */
const GLUED_SIGN = /(?<=[A-Za-z]{3}|\))(?=\d|-[A-Z])/g;
/** A word after which a sentence cannot end. */
export const CONNECTIVE =
  /(?:\b(?:an?|the|and|or|of|in|on|at|to|for|with|as|by|from|including|like|using|have|has|is|are|be|our|your)|[,&/(-])$/i;

const NEARBY = 40;

function wordBefore(text: string, index: number): string {
  return /[A-Za-z]*$/.exec(text.slice(Math.max(0, index - NEARBY), index))?.[0] ?? '';
}

/** "SalesforceTableau", "SQLPython" */
function areTwoNames(left: string, right: string): boolean {
  return (left.length > 4 && left.length + right.length > 11) || (/[A-Z]{3}$/.test(left) && right.length > 3);
}

function gluedWords(line: string): number[] {
  const sure: number[] = [];
  const likely: number[] = [];
  for (const { index } of line.matchAll(CASE_CHANGE)) {
    const left = wordBefore(line, index);
    const right = /^[A-Z][a-z]*(?:'s)?/.exec(line.slice(index, index + NEARBY))?.[0] ?? '';
    if (NAMES.has(left + firstWord(line.slice(index, index + NEARBY)))) continue;
    // "ProContract"
    if (/^(?:Pro|Net|Dev|My|Geo|Bio|Med|Web)$/.test(left)) continue;
    const opens = isOpener(right) || (right.length > 3 && exactHeading(right) !== null);
    const endsLine = /^[a-z]{3,}$/.test(left) || (left.length > 4 && exactHeading(left) !== null);
    // "TableauBA in Finance", "ExcelCPA"
    const letters = /^[A-Z]{2,5}\b/.exec(line.slice(index, index + NEARBY))?.[0];
    const isQualification = letters !== undefined && left.length > 3 && kindOf(letters) !== 'skill';
    if (opens || isQualification || endsLine || line[index - 1] === ')') sure.push(index);
    else if (NAME_ENDINGS.has(right)) continue;
    else if (/^(?:The|This|These|It|You|We|Our|At|If)$/.test(right)) sure.push(index);
    else if (isVerb(right) || mayOpenHeading(right) || areTwoNames(left, right)) likely.push(index);
  }
  // "SalesforceTableau" is two items only where other breaks were plainly lost too.
  return sure.length > 0 ? [...sure, ...likely] : likely.filter((index) => /[a-z]{7}$/.test(wordBefore(line, index)));
}

function gluedSigns(line: string): number[] {
  return [...line.matchAll(GLUED_SIGN)]
    .map(({ index }) => index)
    .filter((index) => {
      const [word, after] = [wordBefore(line, index), line.slice(index, index + NEARBY)];
      const endsHeading = word.endsWith('s') && exactHeading(word) !== null;
      return endsHeading || opensWithTenure(after) || after.startsWith('401');
    });
}

export function gluedBreaks(line: string): number[] {
  return [...gluedWords(line), ...gluedSigns(line)];
}

/** Headings that are rarely anything else, and so need no colon. */
const PLAIN_HEADING =
  /responsibilit|qualifications|requirements|duties|functions|^benefits|summary|description|overview|^(?:what|who|about|nice|how) |\w skills$/i;

/** What follows a heading, unlike the rest of a name such as "Benefits Specialist". */
const ITEM_FOLLOWS = /^(?:,? (?!Specialist|Admin|Manage(?:r|ment)|Coordinator|Analys[ti])[A-Z\d]| *$)/;
const LONGEST_HEADING = 7;

/** The longest heading at the start of a text, if there is one. */
function openingHeading(text: string): string | null {
  const words = /^[a-z' ,/&-]*/i.exec(text)?.[0].trim().split(' ').slice(0, LONGEST_HEADING) ?? [];
  const openings = words.map((_, dropped) =>
    words
      .slice(0, words.length - dropped)
      .join(' ')
      .replace(/,$/, ''),
  );
  return openings.find((opening) => !CONNECTIVE.test(opening) && exactHeading(opening)) ?? null;
}

/** The two ends of each heading inside running text: "…to the team Requirements: Five years…". */
function headingBreaks(text: string, trustCapitals: boolean): number[] {
  const breaks: number[] = [];
  if (!trustCapitals && !text.includes(':')) return breaks;
  const words = [...text.matchAll(/[A-Za-z][A-Za-z']*/g)];
  for (const [place, { 0: word, index: start }] of words.entries()) {
    if ((trustCapitals && !/^[A-Z]/.test(word)) || start < (breaks.at(-1) ?? 0) || !mayOpenHeading(word)) continue;
    if (CONNECTIVE.test(text.slice(Math.max(0, start - NEARBY), start).trimEnd()) || /^(?:and|or|of)$/i.test(word))
      continue;
    const heading = openingHeading(text.slice(start, start + 2 * NEARBY));
    // In "Recruiting Responsibilities" the first word belongs to the heading.
    if (!heading || place === 1) continue;
    const end = start + heading.length;
    const colon = /^ ?:/.exec(text.slice(end, end + 2))?.[0];
    const isPlain = PLAIN_HEADING.test(heading);
    if (colon && (isPlain || (trustCapitals && place > 0))) breaks.push(start, end + colon.length);
    else if (trustCapitals && isPlain && ITEM_FOLLOWS.test(text.slice(end, end + NEARBY))) breaks.push(start, end);
  }
  return breaks;
}

/** A capital or a number after a space: "…in retail Strong knowledge of…". */
const SPACED_START = /(?<=[\w)+#] )(?=[A-Z][a-z'-]+ |An? [a-z]|[A-Z][A-Za-z.]{1,5} in |\d)/g;
/** Words that lead up to a number of years. */
const BEFORE_YEARS =
  /\b(?:least|minimum|min|over|than|requires?|needs?|past|last|first|about|around|approximately|within|plus|preferably|ideally|bring|possess|after|spent|nearly|almost)$/i;

/** After a capitalised word, these go on with it: "High School Degree", "User Experience design". */
const NOUN_OF_A_NAME =
  /^(?:Degree|Diploma|(?:Experience|Certifications?|Knowledge|Skills|Background|Expertise)(?! (?:with|in|of|as|\w+ing)\b))\b/;

/** "Bachelor's Degree", "BS in Physics"; but not "MS Office". */
function opensWithDegree(text: string): boolean {
  const [name] = findDegrees(text);
  return name?.start === 0 && (!name.ambiguous || text.startsWith(' in ', name.end));
}

const SHORT_SENTENCE = 120;

/** How sure it is that an item begins at a capital or a number. */
function itemStart(text: string, index: number): 'sure' | 'likely' | null {
  const before = text.slice(Math.max(0, index - NEARBY), index - 1);
  const after = text.slice(index, index + NEARBY);
  const last = wordBefore(text, index - 1);
  const afterPlainWord = /^[a-z]/.test(last) || before.endsWith(')');
  if (CONNECTIVE.test(before) || (!afterPlainWord && isOpener(last)) || index < 12) return null;
  // A short sentence has lost no break: "Our fitters average 10 years in the trade."
  const isWhole = text.length < SHORT_SENTENCE && /\. *$/.test(text);
  if (/^\d/.test(after)) return opensAsRequirement(after) && !BEFORE_YEARS.test(before) && !isWhole ? 'sure' : null;
  // Two capitals in a row are usually one name: "Basic Life Support".
  if (/^\S+ [A-Z]/.test(after))
    return afterPlainWord && (/^(?:Valid|Current|Active|Strong|Must) /.test(after) || opensWithDegree(after))
      ? 'sure'
      : null;
  if (!afterPlainWord && NOUN_OF_A_NAME.test(after)) return null;
  if (opensAsRequirement(after) || opensWithDegree(after) || (afterPlainWord && isVerb(firstWord(after))))
    return 'sure';
  return afterPlainWord &&
    /(?:experience|record|skills|required|preferred|plus|degree|licen[cs]e|certification|equivalent|field)$/.test(last)
    ? 'likely'
    : null;
}

function itemBreaks(text: string): number[] {
  const starts = [...text.matchAll(SPACED_START)].map(({ index }) => ({ index, odds: itemStart(text, index) }));
  return starts.some(({ odds }) => odds === 'sure') ? starts.filter(({ odds }) => odds).map(({ index }) => index) : [];
}

/** Breaks that became single spaces. Where capitals are no clue, only a heading with its colon shows one. */
export function spacedBreaks(text: string, trustCapitals: boolean): number[] {
  if (exactHeading(text)) return [];
  return [...headingBreaks(text, trustCapitals), ...(trustCapitals ? itemBreaks(text) : [])];
}

/** In a shorter line, two spaces in a row are a slip of the thumb. */
const FLATTENED_LENGTH = 200;

/** Breaks that became runs of spaces. `gaps` are where the line had such runs. */
export function wideBreaks(line: string, gaps: number[]): number[] {
  const isHabit = gaps.length * 2 > line.split(' ').length;
  if (line.length < FLATTENED_LENGTH || isHabit) return [];
  const after = (index: number): string => line.slice(index + 1, index + NEARBY);
  const breaks = gaps.filter(
    (index) => /^[A-Z]/.test(after(index)) && !CONNECTIVE.test(line.slice(Math.max(0, index - NEARBY), index)),
  );
  const opensItem = (text: string): boolean =>
    opensAsRequirement(text) || isVerb(firstWord(text)) || openingHeading(text) !== null;
  return breaks.some((index) => opensItem(after(index))) ? breaks : [];
}
