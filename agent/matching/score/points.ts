/** What each part and each criterion is worth. Points are counted in whole tenths, so that they always add up. */

import { phrasesOf } from '../evidence/subject.ts';
import { simplePartsOf } from '../requirement/requirement.ts';
import type { Brief } from './assessment.ts';
import type { Prepared } from './job-matcher.ts';
import { DUTIES_WORTH, KIND_WEIGHTS, PART_POINTS, PRIORITY_WEIGHTS, SKILL_WEIGHTS } from './weights.ts';

export const TENTHS = 10;
export const FULL = 100 * TENTHS;
/** The vocabulary's file of what turns up in every occupation. */
const GENERAL = 'general';

/** In tenths of a point. */
export interface Points {
  /** For each criterion. */
  criteria: number[];
  title: number;
  similarity: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A job without a title, or without criteria, shares that part's points among the others. */
export function pointsOnOffer(
  { title, criteria }: Brief,
  prepared: Prepared[],
  occupations: ReadonlySet<string>,
): Points {
  const parts = [
    criteria.length > 0 ? PART_POINTS.criteria : 0,
    title.trim() ? PART_POINTS.title : 0,
    PART_POINTS.similarity,
  ];
  const [forCriteria = 0, forTitle = 0, similarity = 0] = apportion(FULL, parts);
  const duties = criteria.filter(({ priority }) => priority === 'duty').length;
  const dutyFactor = Math.min(1, (DUTIES_WORTH * PRIORITY_WEIGHTS.must) / (duties * PRIORITY_WEIGHTS.duty));
  const weights = criteria.map(({ priority, kind, weight }, at) => {
    const usual = PRIORITY_WEIGHTS[priority] * KIND_WEIGHTS[kind] * (priority === 'duty' ? dutyFactor : 1);
    return weight * usual * skillWeight(prepared[at], occupations);
  });
  return { criteria: apportion(forCriteria, weights), title: forTitle, similarity };
}

function skillWeight(criterion: Prepared | undefined, jobOccupations: ReadonlySet<string>): number {
  if (!criterion || !simplePartsOf(criterion.requirement).every((part) => 'subject' in part)) return 1;
  const phrases = phrasesOf(criterion.subjects);
  const occupations = phrases.flatMap(({ concepts }) => concepts).flatMap(({ occupation }) => occupation ?? []);
  const particular = occupations.filter((occupation) => occupation !== GENERAL);
  if (particular.some((occupation) => jobOccupations.has(occupation))) return SKILL_WEIGHTS.ownOccupation;
  return occupations.length > 0 && particular.length === 0 ? SKILL_WEIGHTS.everyOccupation : 1;
}

/** Whole numbers in proportion to the weights, adding up to the total. */
function apportion(total: number, weights: number[]): number[] {
  const whole = sum(weights);
  const upTo = (count: number): number => Math.round((total * sum(weights.slice(0, count))) / whole);
  return weights.map((_, at) => upTo(at + 1) - upTo(at));
}
