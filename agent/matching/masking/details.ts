/** Personal details that are written in harmless words: "Age: 34", "12 Mill Lane", "rose.hill@example.com". */
import type { Span } from '../../../common/document.ts';
import personal from '../../../data/masking/personal.txt?raw';
import { type Passage, passagesOf } from '../document/spans.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { STREET } from '../language/streets.ts';
import { anyEntry, wordList } from '../language/word-list.ts';

export interface Details {
  all: Span[];
  /** Those that may spell the person's name or address, whose words are then hidden elsewhere too. */
  names: Passage[];
  addresses: Passage[];
}

/** Any entry of a group in the list, with either kind of apostrophe and any width of space, or none where a file lost it. */
export function entryOf(group: string): string {
  const entries = anyEntry(wordList(personal, group))
    .replaceAll("'", "['’`]")
    .replace(/(?<!\[-) /g, '[ \\t]{0,3}');
  return `(?<![a-z])${entries}(?![a-z])`;
}

/** A label opens a line or a cell, so that "Project name:" is not the label "name". */
const OPENS_A_CELL = /(?<=(?:^|[\n\t|•,;(]| {2})[^a-z\n]{0,6})/;
/** "Mobile No. :", "Age - 34", or the label alone with its value on the next line. */
const ENDS_A_LABEL = /(?: (?:no|number|i\.?d))?\.?(?: {0,40}(?:[:\t|=]|[-–] |\r?\n)| {2})/;
/** The rest of the line, within bounds: some files have a whole page on one line. */
const VALUE = /[\s:=–-]{0,60}[^\r\n]{0,100}[^\s]{0,40}/;

const labelled = (group: string): RegExp => pattern('gi', OPENS_A_CELL, entryOf(group), ENDS_A_LABEL, VALUE);

/** "12 Mill Lane", "480 N. Oak St, Apt 2". */
const FROM_STREET_ON = pattern('g', STREET, /[^\r\n|\t]{0,60}/);
/** "House No. 12, Green Park", "Flat # 4". */
const DOOR = /\b(?:house|flat|plot|door|room|apt|h)[. ]{0,2}(?:no\b|#)[^\r\n|\t]{0,80}/gi;
/** What stands before the "@", which a PDF may set apart. */
const MAILBOX = /[\w.+-]{1,64}(?= ?@ ?[\w-]{1,63} ?\. ?[a-z]{2})/gi;
const CONTACT = pattern(
  'g',
  anyOf(
    /@ ?[\w-]{1,63} ?\. ?[a-zA-Z][a-zA-Z.]{1,20}/,
    /(?<!\S)@\w{1,40}/,
    /\b(?:https?:|www\.)\S{1,200}/,
    /\b[\w-]{1,63}\.(?:com|org|io|me|dev|net)\/\S{1,200}/,
    // A British or a Canadian postcode.
    /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b/,
  ),
);
/** "R O S E  H I L L" */
const SPACED_LETTERS = /\b(?:[a-z] {1,3}){3,60}[a-z]\b/gi;
const AGE = /\b(?:aged? \d\d\b|\d\d[ -](?:years?|yrs?)[ -](?:old|of age)\b)/gi;
const DECLARATION = pattern('gi', entryOf('declaration'), /[^\r\n]{0,200}/);
/** "Mr. Stone", "Dr Grace Hill". */
const TITLED = pattern('gi', entryOf('honorific'), /(?:\. ?| )[a-z]{2,20}/);

const NAMES = [labelled('name label'), MAILBOX];
const [ADDRESS_LABEL, PRIVATE_LABEL] = [labelled('address label'), labelled('private label')];
const ADDRESSES = [ADDRESS_LABEL, FROM_STREET_ON, DOOR];
const PHRASES = pattern('gi', entryOf('phrase'), VALUE);
const OTHERS = [labelled('label'), PRIVATE_LABEL, PHRASES, CONTACT, SPACED_LETTERS, AGE, DECLARATION, TITLED];

/** Of those, what is personal wherever it stands, and is no name. */
export function findPrivateDetails(text: string): { labelled: Span[]; others: Span[] } {
  // A line about work may end in "…, telephone", and run on below.
  const isLabelled = ({ start, text: found }: Passage): boolean =>
    /^[^\r\n]{0,50}[:\t=]/.test(found) || !/\p{L}[^\n]*$/u.test(text.slice(Math.max(0, start - 12), start));
  const find = (patterns: RegExp[]): Passage[] => patterns.flatMap((each) => passagesOf(text, each));
  return {
    labelled: find([ADDRESS_LABEL, PRIVATE_LABEL, PHRASES]).filter(isLabelled),
    others: find([FROM_STREET_ON, DOOR, MAILBOX, CONTACT, AGE]),
  };
}

export function findIdentifyingDetails(text: string): Details {
  const find = (patterns: RegExp[]): Passage[] => patterns.flatMap((each) => passagesOf(text, each));
  const [names, addresses] = [find(NAMES), find(ADDRESSES)];
  return { names, addresses, all: [...names, ...addresses, ...find(OTHERS)] };
}
