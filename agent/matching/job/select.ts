/** Chooses, from all that an ad asks for, the list that a recruiter reads. */
import type { Criterion } from '../../../common/screening.ts';
import { kindOf } from '../requirement/kind.ts';
import type { Demand } from './demands.ts';
import { draftCriterion } from './draft-criterion.ts';
import { isLimit } from './limits.ts';
import { LEARNT, substanceOf, termsOf } from './words.ts';

const MOST_REQUIREMENTS = 60;
const MOST_DUTIES = 8;
const MOST_TOPICS = 12;
/** Prose repeats the list when the list already has this share of its words. */
const REPEATED_SHARE = 0.7;
/** So many items make a list the ad's own account of what it needs. */
const FULL_LIST = 3;
/** "Able to weld", "She must weld", "TIG is essential", "Welding: MIG" */
const PLAINLY_ASKED =
  /^\W*ab(?:le|ility) to|\b(?:must|ha(?:s|ve) to|needs? to|should (?:have|know|hold)|(?:s?he|they) should|essential|mandatory|compulsory|non-negotiable)\b|^[^.]{1,25}[:-] /i;
/** "Stay up to date with trends" is in every ad and on no resume. */
const KEEPING_UP = /^(?:stay|keep|remain)\w* (?:up|current|informed|abreast)|^maintains? (?:knowledge|awareness)/i;
/** Duties that every job has. */
const ROUTINE =
  /^(?:\w+ly )?(?:ensur|attend|adher|compl[yi]|follow|collaborat|communicat|participat|contribut|work(?:s|ing)? (?:with|closely)|support|assist|help|demonstrat|learn)/i;

function keyOf({ text }: Pick<Demand, 'text'>): string {
  const substance = substanceOf(text);
  return `${kindOf(text)} ${(substance.length > 0 ? substance : termsOf(text)).toSorted().join(' ')}`;
}

export function distinct(demands: Demand[]): Demand[] {
  const firsts = new Map<string, Demand>();
  for (const demand of demands) {
    const key = keyOf(demand);
    if (!firsts.has(key)) firsts.set(key, demand);
  }
  return [...firsts.values()];
}

export function shareIn(known: ReadonlySet<string>, words: string[]): number {
  return words.filter((word) => known.has(word)).length / Math.max(1, words.length);
}

/** Tells whether a demand asks for nothing that one of these does not. */
export function isRepeatOf(asked: Pick<Demand, 'text'>[]): (demand: Demand) => boolean {
  const keys = new Set(asked.map(keyOf));
  const wordings = asked.map(({ text }) => new Set(substanceOf(text)));
  return (demand) => {
    const words = substanceOf(demand.text);
    const isSaid = (known: Set<string>): boolean => shareIn(known, words) >= (demand.listed ? 1 : REPEATED_SHARE);
    return keys.has(keyOf(demand)) || (wordings.some(isSaid) && (demand.isKeyword === true || !demand.listed));
  };
}

/** Past the limit, skills give way to licences, degrees and the like, and nice-to-haves to must-haves. */
function withinMost(requirements: Demand[]): Demand[] {
  const rank = ({ use, text }: Demand): number => 2 * Number(use === 'nice') + Number(kindOf(text) === 'skill');
  const ranked = requirements.map((demand) => ({ demand, rank: rank(demand) })).sort((a, b) => a.rank - b.rank);
  const kept = new Set(ranked.slice(0, MOST_REQUIREMENTS).map(({ demand }) => demand));
  return requirements.filter((demand) => kept.has(demand));
}

function requirementsAmong(stated: Demand[], isBrief: boolean): Demand[] {
  const demands = stated.filter(({ isKeyword, isDoubtful }) => !isKeyword && !isDoubtful);
  const all = [...demands.filter(({ use }) => use === 'must'), ...demands.filter(({ use }) => use === 'nice')];
  const list = all.filter(({ listed, text }) => listed && !isLimit(text));
  const listedWords = new Set(list.flatMap(({ text }) => substanceOf(text)));
  // Beside a list of requirements, prose is mostly a sales pitch or a summary of that list.
  const addsToList = ({ text, use, source }: Demand): boolean => {
    const words = substanceOf(text);
    const isRepeat = shareIn(listedWords, words) >= REPEATED_SHARE;
    if (kindOf(text) !== 'skill') return !isRepeat || !list.some((item) => kindOf(item.text) === kindOf(text));
    return (
      !isRepeat &&
      (isBrief || list.length < FULL_LIST || use === 'nice' || LEARNT.test(text) || PLAINLY_ASKED.test(source))
    );
  };
  return withinMost(distinct(all.filter((demand) => demand.listed || addsToList(demand))));
}

/** The duties that say most about this job: those that share words with its title and requirements. */
function tellingDuties(duties: Demand[], requirements: Demand[], title: string): Demand[] {
  const titleWords = new Set(substanceOf(title));
  const askedWords = new Set(requirements.flatMap(({ text }) => substanceOf(text)));
  const asked = new Set(requirements.map(keyOf));
  const worth = ({ text, listed }: Demand, place: number): number => {
    const words = substanceOf(text);
    const onTopic = shareIn(askedWords, words) + Number(words.some((word) => titleWords.has(word))) / 2;
    return (
      onTopic +
      Math.min(words.length, 4) / 4 +
      Number(listed) / 2 -
      Number(ROUTINE.test(text)) -
      place / duties.length / 2
    );
  };
  const ranked = duties.map((duty, place) => ({ duty, worth: worth(duty, place) })).sort((a, b) => b.worth - a.worth);
  const chosen = new Set<Demand>();
  const covered = new Set<string>();
  for (const { duty } of ranked) {
    const words = substanceOf(duty.text);
    if (chosen.size === MOST_DUTIES) break;
    if (asked.has(keyOf(duty)) || shareIn(covered, words) >= REPEATED_SHARE) continue;
    chosen.add(duty);
    for (const word of words) covered.add(word);
  }
  return duties.filter((duty) => chosen.has(duty));
}

export function criteriaFrom(demands: Demand[], title: string, isBrief: boolean): Criterion[] {
  const requirements = requirementsAmong(demands, isBrief);
  const duties = tellingDuties(
    demands.filter(({ use, text }) => use === 'duty' && !KEEPING_UP.test(text)),
    requirements,
    title,
  );
  const scored = [...requirements, ...duties];
  // A condition is better than nothing to rank by, when it is all that the ad lists.
  const chosen =
    scored.length > 0
      ? scored
      : distinct(
          demands.filter(({ use, listed, text }) => use === 'condition' && listed && termsOf(text).length > 0),
        ).slice(0, MOST_REQUIREMENTS);
  return chosen.map(({ text, use, source, weight }, index) => ({
    ...draftCriterion(text, use === 'nice' || use === 'duty' ? use : 'must', `c${index + 1}`),
    source,
    weight,
  }));
}

export function topicsFrom(demands: Demand[]): string[] {
  return distinct(demands.filter(({ use }) => use === 'topic'))
    .slice(0, MOST_TOPICS)
    .map(({ text }) => text);
}
