import { stem } from 'porter2';
import filler from '../../../data/job/filler.txt?raw';
import openers from '../../../data/job/openers.txt?raw';
import verbs from '../../../data/job/verbs.txt?raw';
import { entriesOf } from './word-list.ts';

const FILLER = new Set(entriesOf(filler).map(stem));
const OPENERS = new Set(entriesOf(openers));
const VERBS = new Set(entriesOf(verbs));

const NUMBER = '(?:\\d{1,2}(?:\\.\\d)?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|eighteen)';

/** "3+ years", "5 - 8 yrs", "seven (7) years", "5 or more years", "six months"; not "four-year degree". */
export const DURATION = new RegExp(
  `\\b${NUMBER}(?: ?\\(\\d{1,2}\\+?\\))?(?: ?(?:-|to) ?${NUMBER})?(?: ?\\+| plus| or more)? ?(?:years?|yrs?|months?)\\b` +
    "(?! (?:college|university|degree|old|of age|contract))'?",
  'i',
);

/** In lower case, keeping the signs of "C++" and "C#". */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z\d\u00df-\u1fff\u3040-\ud7ff][a-z\d\u00df-\u1fff\u3040-\ud7ff+#]*/g) ?? [];
}

/** The stems of the words that tell one job from another. */
export function substanceOf(text: string): string[] {
  return wordsOf(text.replace(/'(?:s|ll|re|ve|d)\b/gi, ''))
    .map(stem)
    .filter((word) => !FILLER.has(word));
}

/** "Prepare", "prepares" or "preparing", but not "preparation". */
export function isVerb(word: string): boolean {
  const lower = word.toLowerCase();
  const root = lower.replace(/(?:ing|ies|es|s)$/, '');
  return [lower, root, `${root}e`, `${root}y`, root.replace(/(.)\1$/, '$1')].some((form) => VERBS.has(form));
}

export function isOpener(word: string): boolean {
  return OPENERS.has(word.toLowerCase());
}

export function firstWord(text: string): string {
  return /^[a-z][a-z'-]*/i.exec(text)?.[0] ?? '';
}

/** "Prepare the payroll", "Accurately records fees", "Responsible for the till". */
export function opensAsDuty(text: string): boolean {
  const rest = text.replace(/^[a-z]{3,15}ly /i, '');
  return /^(?:responsible|accountable) for /i.test(rest) || isVerb(firstWord(rest));
}

/** "Proficient in Excel", "3+ years in sales", "A valid licence". */
export function opensAsRequirement(text: string): boolean {
  const rest = text.replace(/^(?:an?|at least|min\.?|some) /i, '');
  return isOpener(firstWord(rest)) || DURATION.exec(rest)?.index === 0;
}

export function capitalised(text: string): string {
  // "iOS" and "eLearning" keep their spelling.
  return /^[a-z]+[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
