import employerWords from '../../../data/text/employer-words.txt?raw';
import jobWords from '../../../data/text/job-words.txt?raw';
import workWords from '../../../data/text/work-words.txt?raw';
import { anyEntry, wordList } from './word-list.ts';

const JOBS = wordList(jobWords);
const JOBS_ONLY = wordList(jobWords, 'job');
const EMPLOYERS = wordList(employerWords);
const WORK = wordList(workWords);
const EVERYDAY = wordList(jobWords, 'everyday');

/** Finds a job's noun in running text: "…two night porters". */
export const JOB_NAME = new RegExp(`\\b${anyEntry([...JOBS].filter((word) => !EVERYDAY.has(word)))}s?\\b`, 'i');

/** Makes a job of a word that no list has: "Hydrologist", "Paediatrician". */
const JOB_ENDING = /(?:ologist|ician|ographer|therapist|keeper)$/;
/** What may close a title after its noun: "Engineer II", "Nurse (part-time)". */
const GRADE = /^(?:[ivx]{1,4}|l?\d{1,2}|level|grade|band|sr|jr|senior|contract|temp|temporary|prn|(?:part|full)-time)$/;
/** What opens the rest of a title after its noun: "Head of Sales", "Assistant to the Dean", "Chef de Partie". */
const LINK = /^(?:of|for|to|in|de)$/;
/** "Managed", but not "Registered". */
const PAST_TENSE =
  /^(?!licen[sc]ed|registered|certified|chartered|advanced|qualified|skilled|embedded|enrolled|(?:un)?armed|applied|united|allied)[a-z]{3,}[^e]ed$/;
const OTHER_VERB =
  /^(?:led|ran|built|wrote|taught|oversaw|won|grew|drove|made|sold|took|was|responsible|assist|provide|manage|maintain|ensure|perform|reporting|working)$/;
/** Words of a sentence that no title holds. */
const PROSE = /^(?:my|we|our|with|by|that|which|who|was|were|is|are|have|has|all|including|from|when|while|such)$/;
const LONGEST_TITLE = 10;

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

export function isWorkWord(word: string): boolean {
  return WORK.has(word) || JOBS_ONLY.has(word) || EMPLOYERS.has(word);
}

/** The way that a bullet opens: "Managed", "Led". */
export function isActionVerb(word: string): boolean {
  return PAST_TENSE.test(word) || OTHER_VERB.test(word);
}

export function readsAsSentence(words: readonly string[]): boolean {
  const [first = ''] = words;
  return words.length > LONGEST_TITLE || first === 'i' || isActionVerb(first) || words.some((word) => PROSE.test(word));
}

/** "Acme Ltd" and "Bank of Leeds", but not "Bank Teller". */
export function namesEmployer(words: readonly string[]): boolean {
  const mark = words.findLastIndex((word) => EMPLOYERS.has(word));
  return mark >= 0 && !words.slice(mark).some(isJobWord);
}

/** From 0, for words that are no job title, to 3, for a noun of a job where a title has it. */
export function titleLikeness(words: readonly string[]): number {
  const noun = words.findLastIndex(isJobWord);
  if (noun < 0 || readsAsSentence(words)) return 0;
  const rest = words.slice(noun + 1);
  if (rest.every((word) => GRADE.test(word)) || LINK.test(rest[0] ?? '')) {
    const mayBeAName = words.length > 1 && !words.some(isWorkWord);
    return mayBeAName ? 2.5 : 3;
  }
  return namesEmployer(words) ? 0.5 : 2;
}
