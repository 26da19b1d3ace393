/** Knows the name of a job by its ending, since no list has every trade. */
import titleWords from '../../../data/job/title-words.txt?raw';
import { isJobWord } from '../language/job-titles.ts';
import { anyEntry, wordList } from '../language/word-list.ts';
import { placeNamed } from '../places/find-places.ts';

/** "grower", "ductmen" */
const DOER = /^[a-z]{3,}(?:er|or|ist|ian|m[ae]n|person|people|hand|wright|smith)s?$/i;
const NO_DOER = new RegExp(`^${anyEntry(wordList(titleWords, 'no doers'))}s?$`, 'i');
export const SHORT_NAME = new RegExp(`\\b${anyEntry(wordList(titleWords, 'short names'))}s?$`, 'i');

/** Whether the last word of a text is somebody who does a thing. */
export function namesDoer(text: string): boolean {
  const last = text.split(' ').at(-1)?.toLowerCase() ?? '';
  if (isJobWord(last) || isJobWord(last.replace(/s$/, '')) || SHORT_NAME.test(text)) return true;
  return DOER.test(last) && !NO_DOER.test(last) && placeNamed(last) === null;
}
