/** "Designation : Site Engineer", as forms and tables put it. */

import { ENGLISH } from '../language/english.ts';
import { fold } from '../language/fold.ts';
import { isEmployerWord, isOnlyAJob } from '../language/job-titles.ts';
import { wordList } from '../language/word-list.ts';
import { wordsOf } from '../language/writing.ts';

const { NO_PART_OF_LABEL } = ENGLISH.patterns.sections;

const KINDS = [
  'title',
  'employer',
  'period',
  'project',
  'contractor',
  'name',
  'relative',
  'private',
  'contact',
  'other-person',
] as const;
export type LabelKind = (typeof KINDS)[number];

const KIND_OF = new Map(
  KINDS.flatMap((kind) => [...wordList(ENGLISH.lists.labels, kind)].map((label) => [label, kind] as const)),
);
const LONGEST = 40;
const PLAIN_WORD = /^[A-Za-z]+$/;

/** The kind of label that these words are, all of them. */
export function labelKind(words: string): LabelKind | undefined {
  if (words.length > LONGEST) return undefined;
  if (PLAIN_WORD.test(words)) return KIND_OF.get(words.toLowerCase());
  const letters = fold(words)
    .replace(/[.'’()]/g, '')
    .replace(/ \/ |[^a-z/-]+/g, ' ');
  return KIND_OF.get(letters.replace(NO_PART_OF_LABEL, '').replace(/^[ /-]+|[ /-]+$/g, ''));
}

export interface Label {
  kind: LabelKind;
  /** Where the value begins; the line's length if the label stands alone. */
  valueAt: number;
}

/** What parts a label from its value. */
const AFTER_LABEL = /\s*(?:[:\t|;…]|\.{3}|\s[-–—]|(?<=\w{3})[-–—]\s|$)[\s*_:|;.…–—-]*/;
const FIRST_WORDS = /^(\S+)(?: (\S+))?(?: (\S+))? /;
/** Most lines are prose, in which none of the words after the first few could open a value. */
const VALUE_FOLLOWS = /^(?:\S+ ){1,3}[\p{Lu}\d+(]/u;

/** The kind of each cell, if the line is the head of a table of jobs: "Employer", "Designation", "Period". */
export function columnLabels(line: string): (LabelKind | undefined)[] | undefined {
  const kinds = line.includes(':') ? [] : line.split('\t', 12).map(labelKind);
  return kinds.filter((kind) => kind === 'title' || kind === 'employer' || kind === 'period').length > 1
    ? kinds
    : undefined;
}

/** "Gender Specialist" is a job, and "Guardian Life Ltd" an employer. */
function isValue(rest: string): boolean {
  const words = wordsOf(rest.slice(0, LONGEST * 2));
  return /^[\p{Lu}\d+(]/u.test(rest) && !words.some((word) => isOnlyAJob(word) || isEmployerWord(word));
}

/** The label that opens a line. Those of a person's details need no colon: "Nationality Indian". */
export function openingLabel(line: string): Label | undefined {
  const mark = AFTER_LABEL.exec(line.slice(0, LONGEST * 2));
  const kind = mark && labelKind(line.slice(0, mark.index));
  if (kind && columnLabels(line)) return undefined;
  if (kind) return { kind, valueAt: mark.index + mark[0].length };
  if (!VALUE_FOLLOWS.test(line)) return undefined;
  const words = FIRST_WORDS.exec(line)?.slice(1).filter(Boolean) ?? [];
  for (let count = words.length; count > 0; count--) {
    const opening = words.slice(0, count).join(' ');
    const bare = labelKind(opening);
    if (bare === 'name' || bare === 'relative' || bare === 'private' || bare === 'contact')
      return isValue(line.slice(opening.length + 1)) ? { kind: bare, valueAt: opening.length + 1 } : undefined;
  }
  return undefined;
}
