/** Tells what a resume can show from what only a conversation can. */
import conditions from '../../../data/job/conditions.txt?raw';
import traits from '../../../data/job/traits.txt?raw';
import { listPattern, wordList } from '../language/word-list.ts';
import { kindOf } from '../requirement/kind.ts';
import { LEARNT, substanceOf } from './words.ts';

const TRAIT = new RegExp(listPattern(traits, 'traits'), 'gi');
const TWO_FACED = listPattern(traits, 'two-faced');
const VAGUE = new Set(substanceOf([...wordList(traits, 'vague')].join(' ')));
const SCHEDULE = listPattern(conditions, 'schedule');
const CHECK = listPattern(conditions, 'checks');
const PHYSICAL = listPattern(conditions, 'physical');

/** "Strong management skills" */
const BARE_PRAISE = /^(?:strong|excellent|good|great) \w+ (?:skills|abilities)$/i;
/** "Confident placing catheters" asks for the catheters. */
const AT_EASE = /^confiden(?:t|ce) (?:\w+ing|with|in|at) /i;
/** "…, with proficiency in Excel" */
const THEN_LEARNT =
  /,? (?:with|including|and)(?: an?| the)? (?=(?:\w+ )?(?:experience|knowledge|proficiency|understanding|expertise)\b)/i;

/** Hours that the job arranges for others: "rota planning". */
const ARRANGED = /\b(?:rotas?|overtime) (?:planning|management|scheduling)\b/i;

/** "Own van", "their own PPE"; but not "Own the close". */
const OWN_KIT = /^(?:their |your |his |her )?own (?!the |an? |our |and )[a-z]+(?: (?:and|&) \w+)?$/i;

/** A line of work, unlike "clear internal and external communications". */
const COMMUNICATIONS = /(?<!and )\b(?:in|ex)ternal communications\b(?! skills)/i;

function hardWords(text: string): string[] {
  return substanceOf(text.replace(COMMUNICATIONS, 'comms').replace(TRAIT, ' ')).filter((word) => !VAGUE.has(word));
}

/** Where traits are named; not where the word is part of a subject, as in "analytical chemistry" or "design thinking". */
function traitsIn(text: string): number[] {
  return [...text.matchAll(TRAIT)]
    .filter(({ 0: trait, index }) => {
      if (/^communications$/i.test(trait) && COMMUNICATIONS.test(text)) return false;
      if (TWO_FACED.exec(trait)?.[0] !== trait) return true;
      const next = /^ (\w+)/.exec(text.slice(index + trait.length))?.[1] ?? '';
      const previous = /(\w+)[ -]$/.exec(text.slice(Math.max(0, index - 30), index))?.[1] ?? '';
      return hardWords(`${previous} ${next}`).length === 0 && !/^creative writing/i.test(text.slice(index));
    })
    .map(({ index }) => index);
}

/** Whether a text holds nothing that tells one applicant's resume from another's. */
export function isVague(text: string): boolean {
  return kindOf(text) === 'skill' && hardWords(text).length === 0;
}

export function isTrait(text: string): boolean {
  const places = traitsIn(text);
  const [first] = places;
  if (first === undefined) return BARE_PRAISE.test(text) && isVague(text);
  // "Excellent communication skills in English" is about communication.
  if (kindOf(text.replace(/\benglish\b/i, '')) !== 'skill') return false;
  const hard = hardWords(text).length;
  if (hard === 0) return true;
  if (AT_EASE.test(text) && hard > 1) return false;
  const opening = text.slice(0, first);
  if (LEARNT.test(text.split(' ').slice(0, 3).join(' ')) || LEARNT.test(opening)) return false;
  return hard < places.length || hardWords(opening).length === 0;
}

/** What a resume could show in a sentence about traits: the typography of "Strong teamwork and typography skills". */
export function skillsAmongTraits(text: string): string[] {
  const [list = '', ...learnt] = text.split(THEN_LEARNT);
  const isListOfSkills = /\bskills?\b/i.test(list) && !/\b(?:with|to|including|for|in)\b/i.test(list);
  const skills = (isListOfSkills ? list.split(/,? and |, | & /i) : [])
    .filter((item) => traitsIn(item).length === 0 && item.split(' ').length <= 4)
    .map((item) => (/skill|abilit/i.test(item) ? item : `${item} skills`));
  return [...skills, ...learnt].filter((skill) => !isVague(skill));
}

/** Hours and travel are for the interview; checks and physical demands are for after an offer. */
export function conditionIn(text: string): 'schedule' | 'check' | 'physical' | null {
  if (LEARNT.test(text) || ARRANGED.test(text)) return null;
  const kind = kindOf(text);
  if (CHECK.test(text) && kind !== 'credential' && kind !== 'degree' && kind !== 'authorisation') return 'check';
  if (kind !== 'skill') return null;
  if (OWN_KIT.test(text)) return 'check';
  if (PHYSICAL.test(text)) return 'physical';
  return SCHEDULE.test(text) ? 'schedule' : null;
}
