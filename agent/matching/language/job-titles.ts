import { ENGLISH } from './english.ts';
import { fold } from './fold.ts';
import { anyEntry, wordList } from './word-list.ts';

const JOBS = wordList(ENGLISH.lists.jobWords);
const JOBS_ONLY = wordList(ENGLISH.lists.jobWords, 'job');
const EMPLOYERS = wordList(ENGLISH.lists.employerWords);
const WORK = wordList(ENGLISH.lists.workWords);
const EVERYDAY = wordList(ENGLISH.lists.jobWords, 'everyday');

/** Finds a job's noun in running text: "…two night porters". */
export const JOB_NAME = new RegExp(`\\b${anyEntry([...JOBS].filter((word) => !EVERYDAY.has(word)))}s?\\b`, 'i');

/** Makes a job of a word that no list has: "Hydrologist", "Paediatrician". */
const JOB_ENDING = /(?:ologist|ician|ographer|therapist|keeper)$/;
/** "Managed", but not "Registered". */
const PAST_TENSE =
  /^(?!licen[sc]ed|registered|certified|chartered|advanced|qualified|skilled|embedded|enrolled|(?:un)?armed|applied|united|allied)[a-z]{3,}[^e]ed$/;
const OTHER_VERB =
  /^(?:led|ran|built|wrote|taught|oversaw|won|grew|drove|made|sold|took|was|responsible|assist|provide|manage|maintain|ensure|perform|reporting|working)$/;

export function isJobWord(word: string): boolean {
  return (
    JOBS.has(word) ||
    JOB_ENDING.test(word) ||
    (word.includes('-') && word.split('-').some((part) => JOBS_ONLY.has(part)))
  );
}

/** A job that nobody is called by: "Engineer", not "Baker". */
export function isOnlyAJob(word: string): boolean {
  return JOBS_ONLY.has(word) || JOB_ENDING.test(word);
}

/** Also a plural, and the end of two words that were run together: "Engineers", "SiteEngineer". */
export function namesJob(written: string): boolean {
  return written
    .split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .some((word) => isJobWord(fold(word)) || isOnlyAJob(fold(word).replace(/s$/, '')) || /^eng[gr]$/i.test(word));
}

export function isEmployerWord(word: string): boolean {
  return EMPLOYERS.has(word);
}

export function isWorkWord(word: string): boolean {
  return WORK.has(word) || JOBS_ONLY.has(word) || EMPLOYERS.has(word);
}

/** The way that a bullet opens: "Managed", "Led". */
export function isActionVerb(word: string): boolean {
  return PAST_TENSE.test(word) || OTHER_VERB.test(word);
}
