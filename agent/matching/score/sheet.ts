/** From findings to a score. Points are counted in whole tenths, so that the parts always add up. */
import type { Verdict } from '../../../common/screening.ts';
import type { Assessment, Brief, Extras, Nearness, PackedResume, UserStatus } from '../assessment.ts';
import type { Finding, Outcome } from '../evidence/finding.ts';
import type { Demand } from '../evidence/need.ts';
import { isProperName } from '../evidence/subject.ts';
import { criterionBlocker, JobBlockers } from './blockers.ts';
import type { Examiner, Overview } from './examiner.ts';
import { careerFit } from './title.ts';
import {
  BLOCKED,
  COSINES,
  CREDIT,
  DUTIES_WORTH,
  KIND_WEIGHTS,
  MEANING_SHARE,
  MOST_FOR_RELATED,
  PART_POINTS,
  PRIORITY_WEIGHTS,
  VERDICT_FROM,
  WORD_COSINES,
  within,
} from './weights.ts';

export const TENTHS = 10;
const FULL = 100 * TENTHS;
const COPIED_FLAG = 'Repeats passages of the job ad word for word';
const USER_CREDITS = { met: 1, partial: CREDIT.unpractised, not_stated: 0, contradicted: 0 };

/** In tenths of a point. */
export interface Points {
  /** For each criterion. */
  criteria: number[];
  title: number;
  similarity: number;
}

export interface Tally<Found extends Outcome> {
  assessment: Assessment;
  /** What decided each criterion: the words, or else the model or the user. */
  outcomes: (Found | Finding)[];
  points: Points;
}

export function verdictOf(score: number): Verdict {
  return score >= VERDICT_FROM.go ? 'go' : score >= VERDICT_FROM.maybe ? 'maybe' : 'no_go';
}

export class ScoreSheet {
  readonly outOf: Points;
  private readonly jobBlockers: JobBlockers;
  private readonly level: number;
  private readonly relatable: boolean[];

  constructor(
    private readonly brief: Brief,
    demands: Demand[],
    examiner: Examiner,
  ) {
    this.level = examiner.title.level;
    this.outOf = pointsOnOffer(brief);
    this.jobBlockers = new JobBlockers(brief, examiner);
    this.relatable = demands.map(isRelatable);
  }

  /** `found` is what the resume's words say of each criterion. */
  tally<Found extends Outcome>(
    packed: PackedResume,
    overview: Overview,
    found: Found[],
    extras: Extras | undefined,
  ): Tally<Found> {
    const blockers = this.jobBlockers.against(packed, overview, extras?.corrections?.years_experience);
    const outcomes = found.map((byWords, at) => {
      const criterion = this.brief.criteria[at];
      if (!criterion) return byWords;
      const given = extras?.statuses?.get(criterion.id);
      const byUser = userFinding(given);
      // Models are heard only after the blockers, so they can lift none.
      const blocker = criterionBlocker(criterion, byUser ?? byWords);
      if (blocker !== null) blockers.push(blocker);
      if (byUser || blocker !== null) return byUser ?? byWords;
      const found = (this.relatable[at] && relatedFinding(byWords, extras?.nearness?.sentences?.[at])) || byWords;
      return modelFinding(found, given) ?? found;
    });

    const points = {
      criteria: outcomes.map(({ credit }, at) => Math.round(credit * (this.outOf.criteria[at] ?? 0))),
      title: Math.round(this.outOf.title * this.titleShare(overview, extras)),
      similarity: Math.round(this.outOf.similarity * similarityShare(overview, extras?.nearness)),
    };
    const earned = sum(points.criteria) + points.title + points.similarity;
    const score = (blockers.length > 0 ? blocked(earned) : earned) / TENTHS;
    const statuses = outcomes.map(({ status }) => status);
    const flags = overview.copiesAd ? [COPIED_FLAG] : [];
    return {
      assessment: { score, verdict: verdictOf(score), statuses, blockers, flags, years: overview.years },
      outcomes,
      points,
    };
  }

  private titleShare({ posts, headline }: Overview, extras: Extras | undefined): number {
    const cosines = extras?.nearness?.titles;
    if (!cosines) return careerFit(posts, headline, this.level);
    const refined = posts.map(({ fit, level, years }, at) => {
      // The model never saw a title that the user has corrected.
      const cosine = at === 0 && extras.corrections?.latest_title !== undefined ? undefined : cosines[at];
      return { fit: cosine === undefined ? fit : blend(fit, within(cosine, COSINES.title)), level, years };
    });
    return careerFit(refined, headline, this.level);
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A job without a title, or without criteria, shares that part's points among the others. */
function pointsOnOffer({ title, criteria }: Brief): Points {
  const parts = [
    criteria.length > 0 ? PART_POINTS.criteria : 0,
    title.trim() ? PART_POINTS.title : 0,
    PART_POINTS.similarity,
  ];
  const [forCriteria = 0, forTitle = 0, similarity = 0] = apportion(FULL, parts);
  const duties = criteria.filter(({ priority }) => priority === 'duty').length;
  const dutyFactor = Math.min(1, (DUTIES_WORTH * PRIORITY_WEIGHTS.must) / (duties * PRIORITY_WEIGHTS.duty));
  const weights = criteria.map(
    ({ priority, kind, weight }) =>
      weight * PRIORITY_WEIGHTS[priority] * KIND_WEIGHTS[kind] * (priority === 'duty' ? dutyFactor : 1),
  );
  return { criteria: apportion(forCriteria, weights), title: forTitle, similarity };
}

/** Whole numbers in proportion to the weights, adding up to the total. */
function apportion(total: number, weights: number[]): number[] {
  const whole = sum(weights);
  const upTo = (count: number): number => Math.round((total * sum(weights.slice(0, count))) / whole);
  return weights.map((_, at) => upTo(at + 1) - upTo(at));
}

function userFinding(status: UserStatus | undefined): Finding | null {
  if (!status || status.source === 'model') return null;
  const excused = status.status === 'partial';
  return { status: status.status, credit: USER_CREDITS[status.status], excused, grounds: { kind: 'user', status } };
}

/** A second opinion only ever adds, and only with a quote. */
function modelFinding(found: Outcome, opinion: UserStatus | undefined): Finding | null {
  if (opinion?.source !== 'model' || !opinion.words || found.status === 'met' || found.status === 'contradicted') {
    return null;
  }
  const { status, words: quote } = opinion;
  const credit = Math.max(found.credit, USER_CREDITS[status]);
  const adds = status === 'met' || (status === 'partial' && credit > found.credit);
  return adds ? { status, credit, excused: false, grounds: { kind: 'model', quote } } : null;
}

/** Nearness in meaning never proves a licence, a named tool, a degree or a number of years. */
function isRelatable(demand: Demand): boolean {
  const [needs = []] = demand;
  return needs.every(
    (need) => need.kind === 'skill' && need.subject.every(({ phrases }) => !phrases.every(isProperName)),
  );
}

function relatedFinding(
  byWords: Outcome,
  nearest: NonNullable<Nearness['sentences']>[number] | undefined,
): Finding | null {
  if (!nearest || byWords.status === 'met' || byWords.status === 'contradicted') return null;
  const nearness = within(nearest.cosine, COSINES.sentence);
  const credit = nearness > 0 ? MOST_FOR_RELATED * (0.3 + 0.7 * nearness) : 0;
  if (credit <= byWords.credit) return null;
  return { status: 'partial', credit, excused: false, grounds: { kind: 'related', sentence: nearest.sentence } };
}

function similarityShare({ cosine }: Overview, nearness: Nearness | undefined): number {
  const byWords = within(cosine, WORD_COSINES);
  return nearness ? blend(byWords, within(nearness.overall, COSINES.overall)) : byWords;
}

function blend(byWords: number, byMeaning: number): number {
  return (1 - MEANING_SHARE) * byWords + MEANING_SHARE * byMeaning;
}

function blocked(earned: number): number {
  const [from, ceiling] = [BLOCKED.from * TENTHS, BLOCKED.ceiling * TENTHS];
  return earned <= from ? earned : from + Math.floor(((earned - from) * (ceiling - from)) / (FULL - from));
}
