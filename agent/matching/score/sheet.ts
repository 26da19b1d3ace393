/** From findings to a score. */

import { UNREAD_LANGUAGE } from '../../../common/language.ts';
import type { Verdict } from '../../../common/screening.ts';
import type { Finding, Outcome } from '../evidence/finding.ts';
import { withMeaning } from '../evidence/meaning/weigh.ts';
import { Doubt, isInDoubt } from '../index/packed.ts';
import { yearsAskedBy } from '../requirement/requirement.ts';
import type { Assessment, Brief, Extras, Nearness, PackedResume, UserStatus } from './assessment.ts';
import { criterionBlocker, JobBlockers } from './blockers.ts';
import type { JobMatcher, Overview, Prepared } from './job-matcher.ts';
import { asksForProfession, standingWith } from './licence.ts';
import { FULL, type Points, pointsOnOffer, sum, TENTHS } from './points.ts';
import { careerFit } from './title.ts';
import {
  COSINES,
  CREDIT,
  GO_MUSTS,
  HELD_BAND,
  MEANING_SHARE,
  SHORT_CAREER,
  TITLE_FIT,
  VERDICT_FROM,
  WORD_COSINES,
  within,
} from './weights.ts';

const COPIED_FLAG = 'Repeats passages of the job ad word for word';
const SHOWN = { met: 1, partial: 0.5, not_stated: 0, contradicted: 0 };
const USER_CREDITS = { met: 1, partial: CREDIT.unpractised, not_stated: 0, contradicted: 0 };

export interface Tally<Found extends Outcome> {
  assessment: Assessment;
  /** What decided each criterion: the words, or else the model or the user. */
  outcomes: (Found | Finding)[];
  points: Points;
  /** Whether the points for title and similarity were cut for want of the profession's licence. */
  lacksLicence: boolean;
  /** Or for a career that is shorter than the job asks. */
  isCareerShort: boolean;
}

export function verdictOf(score: number): Verdict {
  return score >= VERDICT_FROM.go ? 'go' : score >= VERDICT_FROM.maybe ? 'maybe' : 'no_go';
}

export class ScoreSheet {
  readonly outOf: Points;
  private readonly jobBlockers: JobBlockers;
  private readonly level: number;
  /** The places of the must-haves that ask for a profession's licence. */
  private readonly licences: number[];
  /** The most that any must-have asks for. */
  private readonly yearsAsked: number;

  constructor(
    private readonly brief: Brief,
    private readonly prepared: Prepared[],
    matcher: JobMatcher,
  ) {
    this.level = matcher.title.level;
    this.outOf = pointsOnOffer(brief, prepared, matcher.title.occupations);
    this.jobBlockers = new JobBlockers(brief, matcher);
    this.licences = prepared.flatMap((one, at) =>
      brief.criteria[at]?.priority === 'must' && asksForProfession(one) ? at : [],
    );
    const musts = prepared.filter((_, at) => brief.criteria[at]?.priority === 'must');
    this.yearsAsked = Math.max(0, ...musts.map(({ requirement }) => yearsAskedBy(requirement)));
  }

  /** `found` is what the resume's words say of each criterion. */
  tally<Found extends Outcome>(
    packed: PackedResume,
    overview: Overview,
    found: Found[],
    extras: Extras | undefined,
  ): Tally<Found> {
    const blockers = this.jobBlockers.against(packed, overview, found, extras?.corrections);
    const outcomes = found.map((byWords, at) => {
      const criterion = this.brief.criteria[at];
      if (!criterion) return byWords;
      const given = extras?.statuses?.get(criterion.id);
      const byUser = userFinding(given);
      // Models are heard only after the blockers, so they can lift none.
      const blocker = criterionBlocker(criterion, byUser ?? byWords);
      if (blocker !== null) blockers.push(blocker);
      if (byUser || blocker !== null) return byUser ?? byWords;
      const standard = this.prepared[at]?.standard;
      const weighed = standard ? withMeaning(byWords, standard, extras?.nearness?.sentences?.[at] ?? []) : byWords;
      return modelFinding(weighed, given) ?? weighed;
    });

    const standing = standingWith(
      this.licences.flatMap((at) => outcomes[at] ?? []),
      overview.posts,
    );
    const seasoning = this.seasoning(overview, extras);
    const kept = standing * seasoning;
    const similarity = similarityShare(overview, extras?.nearness);
    const title = Math.max(this.titleShare(overview, extras), TITLE_FIT.byWork * similarity);
    const points = {
      criteria: outcomes.map(({ credit }, at) => Math.round(credit * (this.outOf.criteria[at] ?? 0))),
      title: Math.round(kept * this.outOf.title * title),
      similarity: Math.round(kept * this.outOf.similarity * similarity),
    };
    const earned = sum(points.criteria) + points.title + points.similarity;
    const statuses = outcomes.map(({ status }) => status);
    const musts = statuses.filter((_, at) => this.brief.criteria[at]?.priority === 'must');
    const hasFewMusts = sum(musts.map((status) => SHOWN[status])) < GO_MUSTS * musts.length;
    // What was not understood counts against nobody.
    const isUnread = isInDoubt(packed, Doubt.language);
    if (isUnread) blockers.length = 0;
    const ceiling = blockers.length > 0 ? 'maybe' : hasFewMusts ? 'go' : null;
    const score = (ceiling === null ? earned : heldUnder(ceiling, earned)) / TENTHS;
    const verdict = verdictOf(isUnread ? Math.max(score, VERDICT_FROM.maybe) : score);
    const flags = [...(overview.copiesAd ? [COPIED_FLAG] : []), ...(isUnread ? [UNREAD_LANGUAGE] : [])];
    return {
      assessment: { score, verdict, statuses, blockers, flags, years: overview.years },
      outcomes,
      points,
      lacksLicence: standing < 1,
      isCareerShort: seasoning < 1,
    };
  }

  /** Dates that are in doubt cost nothing. */
  private seasoning({ career }: Overview, extras: Extras | undefined): number {
    const years = extras?.corrections?.years_experience ?? career.mostYears();
    return years >= this.yearsAsked ? 1 : blend(SHORT_CAREER.least, 1, years / this.yearsAsked);
  }

  private titleShare({ posts, headline }: Overview, extras: Extras | undefined): number {
    const cosines = extras?.nearness?.titles;
    if (!cosines) return careerFit(posts, headline, this.level);
    const refined = posts.map(({ fit, level, years }, at) => {
      // The model never saw a title that the user has corrected.
      const cosine = at === 0 && extras.corrections?.latest_title !== undefined ? undefined : cosines[at];
      return {
        fit: cosine === undefined ? fit : blend(fit, within(cosine, COSINES.title), MEANING_SHARE.title),
        level,
        years,
      };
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

function similarityShare({ cosine }: Overview, nearness: Nearness | undefined): number {
  const byWords = within(cosine, WORD_COSINES);
  return nearness ? blend(byWords, within(nearness.overall, COSINES.overall), MEANING_SHARE.similarity) : byWords;
}

function blend(byWords: number, byMeaning: number, share: number): number {
  return (1 - share) * byWords + share * byMeaning;
}

function heldUnder(verdict: keyof typeof VERDICT_FROM, earned: number): number {
  const [from, ceiling] = [(VERDICT_FROM[verdict] - HELD_BAND[verdict]) * TENTHS, (VERDICT_FROM[verdict] - 1) * TENTHS];
  return earned <= from ? earned : from + Math.floor(((earned - from) * (ceiling - from)) / (FULL - from));
}
