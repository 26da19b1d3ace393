/** Tells what a resume can show from what only a conversation can. */
import conditions from '../../../data/job/conditions.txt?raw';
import traits from '../../../data/job/traits.txt?raw';
import { kindOf } from './kind.ts';
import { entriesOf, listPattern } from './word-list.ts';
import { substanceOf } from './words.ts';

const TRAIT = listPattern(traits, 'traits');
const EVERY_TRAIT = new RegExp(TRAIT, 'gi');
const TRAIT_COMPANY = new Set(substanceOf(entriesOf(traits, 'company').join(' ')));
const SCHEDULE = listPattern(conditions, 'schedule');
const CHECK = listPattern(conditions, 'checks');
const PHYSICAL = listPattern(conditions, 'physical');

/** Wording that asks for something learnt: "Experience in…", "…knowledge of". */
const LEARNT =
  /\b(?:experienced?|knowledge|proficien\w+|familiar\w*|understanding|expertise|background in|track record)\b/i;
/** A trait this early is what the sentence is about. */
const OPENING_WORDS = 5;

function hardWords(text: string): string[] {
  return substanceOf(text.replace(EVERY_TRAIT, ' ')).filter((word) => !TRAIT_COMPANY.has(word));
}

export function isTrait(text: string): boolean {
  const at = text.search(TRAIT);
  if (at < 0 || kindOf(text) !== 'skill') return false;
  const hard = hardWords(text).length;
  if (hard === 0) return true;
  const before = text.slice(0, at);
  if (LEARNT.test(before) || hardWords(before).length > 0) return false;
  // In "Creative Cloud" and "analytical chemistry" the word is part of a name.
  if (
    /^(?:creative|analytical|communications?|oral|flexible|competitive|positive|independent|stress|energy) (?!and |or |with |in |to )/i.test(
      text.slice(at),
    ) &&
    hardWords(text.slice(at).split(/[ ,]/)[1] ?? '').length > 0
  )
    return false;
  return (
    before.split(' ').length <= OPENING_WORDS + 2 &&
    !(LEARNT.test(text) && /^\S+ (?:\S+ )?(?:experience|knowledge)/i.test(text))
  );
}

/** What a resume could show in a sentence about traits: the typography of "Strong teamwork and typography skills". */
export function skillsAmongTraits(text: string): string[] {
  const [list = '', ...rest] = text.split(
    /,? (?:with|including|and)(?: an?| the)? (?=(?:\w+ )?(?:experience|knowledge|proficiency|understanding|expertise)\b)/i,
  );
  const items =
    /\bskills?\b/i.test(list) && !/\b(?:with|to|including|for|in)\b/i.test(list) ? list.split(/,? and |, | & /i) : [];
  const skills = items
    .filter((item) => !TRAIT.test(item) && hardWords(item).length > 0 && item.split(' ').length <= 4)
    .map((item) => (/skill|abilit/i.test(item) ? item : `${item} skills`));
  return [...skills, ...rest.filter((part) => hardWords(part).length > 0)];
}

/** Hours and travel are for the interview; checks and physical demands are for after an offer. */
export function conditionIn(text: string): 'schedule' | 'check' | 'physical' | null {
  const kind = kindOf(text);
  if (CHECK.test(text) && !LEARNT.test(text) && kind !== 'credential' && kind !== 'degree') return 'check';
  if (kind !== 'skill' || LEARNT.test(text)) return null;
  if (PHYSICAL.test(text)) return 'physical';
  return SCHEDULE.test(text) ? 'schedule' : null;
}
