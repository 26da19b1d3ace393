/** Takes a line of a role's heading apart: "Senior Nurse, Mercy Hospital – Leeds, UK". */

import { type Passage, passagesOf, split, trim } from '../document/spans.ts';
import { isJobWord, isWorkWord, namesEmployer, readsAsSentence, titleLikeness } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { isKnownPlace, isRegion } from '../language/places.ts';
import { BULLET_SIGN, wordsOf } from '../language/writing.ts';
import { DASH } from './dates.ts';

export interface Part extends Passage {
  /** `name` is a few words that could be a title or an employer; `aside` is a label, the hours or the like. */
  kind: 'title' | 'employer' | 'name' | 'place' | 'aside' | 'sentence';
  /** See `titleLikeness`. */
  likeness: number;
}

const PUNCTUATION = /[,;:|\t*_()[\]@]| {2,}|(?<=[a-z]{4})\. /;
const SPACED_DASH = pattern('', anyOf(pattern('', ' ', DASH), /[–—－]|- | \/ /));
export const I_WAS_A = /i(?: am| was| have been|['’]m|['’]ve been) (?:an?|the) /;
/** "Worked as a nurse at Mercy", "Working with Acme as Analyst", "Worked as Analyst in Acme", "I was the chef". */
const JOINING_WORD = anyOf(
  / at |(?:^| )as (?:an? )?|^currently an? /,
  // At the start of the line, or after the blank that its dates left.
  pattern('', /(?<=^| {2},?) ?/, I_WAS_A),
  /\bwork(?:ed|ing) (?:with|for|in) (?=.{1,80} as )/,
  / (?:in|with|for) (?<=\bwork(?:ed|ing) as .{1,60})/,
);
/** What an unfinished template still says where the employer and the town belong. */
const PLACEHOLDER = /company name|city ?, state/;
const SEPARATOR = pattern(
  'gi',
  anyOf(
    PUNCTUATION,
    BULLET_SIGN,
    SPACED_DASH,
    JOINING_WORD,
    pattern('', ' (?=', PLACEHOLDER, ')'),
    pattern('', ' (?<=', PLACEHOLDER, ' )'),
  ),
);
const EDGE = /[\s\u200B./Â–—-]/;
/** The "from" that is left of "Mercy Hospital from 2015 to 2020". */
const DANGLING = / (?:from|between|in|during)$/i;

const TITLE_LABEL = /^(?:job title|title|position(?: held)?|role|designation|occupation(?: or position held)?)$/i;
const EMPLOYER_LABEL = /^(?:employer|company|organi[sz]ation)$/i;
const ASIDE = anyOf(
  /(?:full|part)[ -]time|contract|permanent|temporary|seasonal|remote|hybrid|on-?site|per diem/,
  /days|nights|evenings|weekends|saturdays|(?:(?:currently|presently) )?work(?:ed|ing)/,
  /dates?|duration|period|location|from|between|to|present|current|city|state|inc|llc|ltd|(?:key )?(?:responsibilities|duties|achievements)/,
  /[\d\s.+-]*|\d+ (?:yrs?|years?|mos?|months?)\b.*/,
);
const IS_ASIDE = pattern('i', '^', ASIDE, '$');

function classify(part: Passage, before: Passage | undefined, after: Passage | undefined): Part {
  const as = (kind: Part['kind'], likeness = 0): Part => ({
    start: part.start,
    end: part.end,
    text: part.text,
    kind,
    likeness,
  });
  if (part.text.length > 100) return as('sentence');
  if (before && TITLE_LABEL.test(before.text)) return as('title', 4);
  if (before && EMPLOYER_LABEL.test(before.text)) return as('employer');
  if (IS_ASIDE.test(part.text) || TITLE_LABEL.test(part.text) || EMPLOYER_LABEL.test(part.text)) return as('aside');
  const words = wordsOf(part.text);
  const likeness = titleLikeness(words);
  if (likeness >= 2) return as('title', likeness);
  if (namesEmployer(words) && !readsAsSentence(words.slice(1))) return as('employer', likeness);
  if (readsAsSentence(words)) return as('sentence');
  const isTown = after !== undefined && words.length <= 3 && isRegion(after.text) && !words.some(isWorkWord);
  return as(isTown || isKnownPlace(part.text) ? 'place' : 'name');
}

/** "Staff Nurse Mercy Hospital", where the gap between two columns was lost. */
function unglue(part: Part): Part[] {
  if (part.kind !== 'employer' || part.likeness === 0) return [part];
  const words = passagesOf(part.text, /\S+/g);
  const noun = words.findLastIndex(({ text }) => isJobWord(text.toLowerCase()));
  const [cut, resume] = [words[noun]?.end, words[noun + 1]?.start];
  if (
    cut === undefined ||
    resume === undefined ||
    words.length - noun < 3 ||
    !words.slice(0, noun + 1).some(({ text }) => isWorkWord(text.toLowerCase()))
  )
    return [part];
  return [
    { kind: 'title', likeness: 2, start: part.start, end: part.start + cut, text: part.text.slice(0, cut) },
    { kind: 'employer', likeness: 0, start: part.start + resume, end: part.end, text: part.text.slice(resume) },
  ];
}

/** A heading may run on into the role's description; its parts come early. */
const MOST_PARTS = 10;

/** `line` has its dates blanked. */
export function partsOf(line: Passage): Part[] {
  const pieces = split(line, SEPARATOR)
    .map((piece) => trim(piece, EDGE))
    .filter(({ text }) => text !== '')
    .slice(0, MOST_PARTS)
    .map(({ start, text }) => {
      const kept = text.replace(DANGLING, '');
      return { start, end: start + kept.length, text: kept };
    });
  return pieces.flatMap((piece, index) => unglue(classify(piece, pieces[index - 1], pieces[index + 1])));
}
