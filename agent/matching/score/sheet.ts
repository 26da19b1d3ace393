/** From findings to a score. */

import type { Verdict } from '../../../common/screening.ts';
import type { Finding, Outcome } from '../evidence/finding.ts';
import { isProperName, type Phrase } from '../evidence/subject.ts';
import { simplePartsOf } from '../requirement/requirement.ts';
import type { Assessment, Brief, Extras, Nearness, PackedResume, UserStatus } from './assessment.ts';
import { criterionBlocker, JobBlockers } from './blockers.ts';
import type { JobMatcher, Overview, Prepared } from './job-matcher.ts';
import { asksForProfession, standingWith } from './licence.ts';
import { FULL, type Points, pointsOnOffer, sum, TENTHS } from './points.ts';
import { careerFit } from './title.ts';
import {
  BLOCKED,
  COSINES,
  CREDIT,
  MEANING_SHARE,
  RELATED_CREDIT,
  VERDICT_FROM,
  WORD_COSINES,
  within,
} from './weights.ts';

const COPIED_FLAG = 'Repeats passages of the job ad word for word';
const USER_CREDITS = { met: 1, partial: CREDIT.unpractised, not_stated: 0, contradicted: 0 };

export interface Tally<Found extends Outcome> {
  assessment: Assessment;
  /** What decided each criterion: the words, or else the model or the user. */
  outcomes: (Found | Finding)[];
  points: Points;
  /** Whether the points for title and similarity were cut for want of the profession's licence. */
  lacksLicence: boolean;
}

export function verdictOf(score: number): Verdict {
  return score >= VERDICT_FROM.go ? 'go' : score >= VERDICT_FROM.maybe ? 'maybe' : 'no_go';
}

export class ScoreSheet {
  readonly outOf: Points;
  private readonly jobBlockers: JobBlockers;
  private readonly level: number;
  private readonly relatable: boolean[];
  /** The places of the must-haves that ask for a profession's licence. */
  private readonly licences: number[];

  constructor(
    private readonly brief: Brief,
    prepared: Prepared[],
    matcher: JobMatcher,
  ) {
    this.level = matcher.title.level;
    this.outOf = pointsOnOffer(brief, prepared, matcher.title.occupations);
    this.jobBlockers = new JobBlockers(brief, matcher);
    this.relatable = prepared.map(isRelatable);
    this.licences = prepared.flatMap((one, at) =>
      brief.criteria[at]?.priority === 'must' && asksForProfession(one) ? at : [],
    );
  }

  /** `found` is what the resume's words say of each criterion. */
  tally<Found extends Outcome>(
    packed: PackedResume,
    overview: Overview,
    found: Found[],
    extras: Extras | undefined,
  ): Tally<Found> {
    const blockers = this.jobBlockers.against(packed, overview, found, extras?.corrections?.years_experience);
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

    const standing = standingWith(
      this.licences.flatMap((at) => outcomes[at] ?? []),
      overview.posts,
    );
    const points = {
      criteria: outcomes.map(({ credit }, at) => Math.round(credit * (this.outOf.criteria[at] ?? 0))),
      title: Math.round(standing * this.outOf.title * this.titleShare(overview, extras)),
      similarity: Math.round(standing * this.outOf.similarity * similarityShare(overview, extras?.nearness)),
    };
    const earned = sum(points.criteria) + points.title + points.similarity;
    const score = (blockers.length > 0 ? blocked(earned) : earned) / TENTHS;
    const statuses = outcomes.map(({ status }) => status);
    const flags = overview.copiesAd ? [COPIED_FLAG] : [];
    return {
      assessment: { score, verdict: verdictOf(score), statuses, blockers, flags, years: overview.years },
      outcomes,
      points,
      lacksLicence: standing < 1,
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
function isRelatable({ requirement, subjects }: Prepared): boolean {
  return (
    simplePartsOf(requirement).every((part) => 'subject' in part) &&
    subjects.flat().every(({ phrases }) => !phrases.every((phrase) => isProperName(phrase) || isAbbreviation(phrase)))
  );
}

/** The model does not know what "CRRT" stands for, and would quote whatever else is short and odd. */
function isAbbreviation({ concepts }: Phrase): boolean {
  return concepts.every(({ name }) => !/\p{Ll}/u.test(name));
}

function relatedFinding(
  byWords: Outcome,
  nearest: NonNullable<Nearness['sentences']>[number] | undefined,
): Finding | null {
  if (!nearest || byWords.status === 'met' || byWords.status === 'contradicted') return null;
  const nearness = within(nearest.cosine, COSINES.sentence);
  const { least, most } = RELATED_CREDIT;
  const credit = nearness > 0 ? least + (most - least) * nearness : 0;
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
