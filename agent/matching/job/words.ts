import openers from '../../../data/job/openers.txt?raw';
import traits from '../../../data/job/traits.txt?raw';
import verbs from '../../../data/job/verbs.txt?raw';
import { wordList } from '../language/word-list.ts';
import { forceOf, tokensOf } from '../requirement/wording.ts';
import { opensWithTenure } from './tenure.ts';

const OF_ANY_JOB = new Set(tokensOf([...wordList(traits, 'any job')].join(' ')).map(({ stem }) => stem));
const OPENERS = wordList(openers);
const VERBS = wordList(verbs);

/** Wording that asks for something learnt: "Experience in…", "…knowledge of". */
export const LEARNT =
  /\b(?:experienced?|knowledge|proficien\w+|familiar\w*|understanding|expertise|versed|conversant|background in|track record)\b/i;

/** Wording that asks for something that a resume could state. */
export const SHOWABLE = new RegExp(
  `${LEARNT.source}|\\b(?:skills?|skilled|knows?|portfolio|qualified|qualification|able to|ability to)\\b`,
  'i',
);

/** "Previous experience in a similar role", which means the job that is advertised. */
export const SIMILAR_ROLE =
  /^(?:(?:previous|prior|proven|some|relevant|work) )*experience (?:working )?(?:with)?in (?:an? |the )?(?:similar|same|comparable|related) (?:role|position|capacity|job|post)s?$/i;

/** In lower case, keeping the signs of "C++" and "C#". */
export function termsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z\d\u00df-\u1fff\u3040-\ud7ff][a-z\d\u00df-\u1fff\u3040-\ud7ff+#]*/g) ?? [];
}

/** What a word may be an inflection of: "uses", "using" and "used" of "use". */
function rootsOf(word: string, ending: RegExp): string[] {
  const root = word.replace(ending, '');
  return root === word ? [word] : [word, root, `${root}e`, `${root}y`, root.replace(/(.)\1$/, '$1')];
}

/** The stems of the words that tell one job from another. */
export function substanceOf(text: string): string[] {
  return tokensOf(text).flatMap((token) => (forceOf(token) === 'none' || OF_ANY_JOB.has(token.stem) ? [] : token.stem));
}

/** "Prepare", "prepares" or "preparing", but not "preparation". */
export function isVerb(word: string): boolean {
  return rootsOf(word.toLowerCase(), /(?:ing|ies|es|s)$/).some((root) => VERBS.has(root));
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
  return /^(?:responsible|accountable) for /i.test(rest) || isVerb(/^[a-z]*/i.exec(rest)?.[0] ?? '');
}

/** "Proficient in Excel", "3+ years in sales", "A valid licence". */
export function opensAsRequirement(text: string): boolean {
  const rest = text.replace(/^(?:an?|at least|min\.?|some) /i, '');
  return isOpener(firstWord(rest)) || opensWithTenure(rest);
}

export function capitalised(text: string): string {
  // "iOS" and "eLearning" keep their spelling.
  return /^[a-z]+[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
