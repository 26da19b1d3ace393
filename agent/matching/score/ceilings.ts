/** The most that each resume of a segment could score on its words, so that few need to be judged in full. */
import { isJudgedByWords, WHOLE } from '../evidence/ceiling.ts';
import type { Outcome } from '../evidence/finding.ts';
import { Doubt, isInDoubt } from '../index/packed.ts';
import type { Segment } from '../index/segment.ts';
import { CriteriaJudge, type JobMatcher, type Prepared } from './job-matcher.ts';
import { TENTHS } from './points.ts';
import type { ScoreSheet } from './sheet.ts';
import { TITLE_FIT, VERDICT_FROM, WORD_COSINES, within } from './weights.ts';

/** What a segment says of its resumes for a job, whatever the criteria. */
export interface Outlook {
  segment: Segment;
  cosines: Float64Array;
  /** The most of the title's points that each could have. */
  titles: Float64Array;
  /** The numbers of those that are not in English. */
  unread: number[];
}

export interface Prospects extends Outlook {
  /** For each criterion, what its `Ceiling` gives. */
  criteria: Uint8ClampedArray[];
}

/** Postings and passages add the same words up in different orders. */
const ROUNDING = 1e-9;
/** A resume that is not in English is a "maybe" whatever it scores. */
const LEAST_IF_UNREAD = VERDICT_FROM.maybe * TENTHS;

export function outlookOf({ similarity, title }: JobMatcher, segment: Segment): Outlook {
  const cosines = similarity.cosinesIn(segment);
  const titles = new Float64Array(segment.size);
  const unread: number[] = [];
  for (let resume = 0; resume < segment.size; resume++) {
    const outline = segment.outline(resume);
    titles[resume] = Math.max(title.ceilingOf(outline), TITLE_FIT.byWork * shareOf(cosines[resume] ?? 0)) + ROUNDING;
    if (isInDoubt(outline, Doubt.language)) unread.push(resume);
  }
  return { segment, cosines, titles, unread };
}

const shareOf = (cosine: number): number => within(cosine + ROUNDING, WORD_COSINES);

/** Scores are in tenths. */
export class ScoreCeilings {
  private readonly isByWords: boolean[];
  /** Of those that go by dates, degrees and statements. */
  private readonly others: CriteriaJudge;

  constructor(
    private readonly matcher: JobMatcher,
    prepared: Prepared[],
    private readonly sheet: ScoreSheet,
  ) {
    this.isByWords = prepared.map(({ requirement }) => isJudgedByWords(requirement));
    const others = prepared.filter((_, at) => !this.isByWords[at]);
    this.others = new CriteriaJudge(others, matcher.title.occupations);
  }

  /** For everybody. Each criterion that words do not decide gets all of its points. */
  rough({ segment, cosines, titles, unread, criteria }: Prospects): Uint16Array {
    const { outOf } = this.sheet;
    const ceilings = new Uint16Array(segment.size);
    const given = outOf.criteria.reduce((sum, points, at) => (this.isByWords[at] ? sum : sum + points), 0);
    for (let resume = 0; resume < ceilings.length; resume++) {
      const similarity = Math.ceil(outOf.similarity * shareOf(cosines[resume] ?? 0));
      ceilings[resume] = given + similarity + Math.ceil(outOf.title * (titles[resume] ?? 0));
    }
    criteria.forEach((credits, at) => {
      if (this.isByWords[at]) addPoints(ceilings, credits, outOf.criteria[at] ?? 0);
    });
    for (const resume of unread) ceilings[resume] = Math.max(ceilings[resume] ?? 0, LEAST_IF_UNREAD);
    return ceilings;
  }

  /**
   * For one resume: the score of its outline, with each criterion as well met as the postings allow. A judge that has
   * none of its words to read finds in the outline what it would in the whole resume.
   */
  close({ segment, cosines, criteria }: Prospects, resume: number): number {
    const outline = segment.outline(resume);
    const overview = this.matcher.overview(outline, undefined);
    overview.cosine = (cosines[resume] ?? 0) + ROUNDING;
    const found = this.others.judge(outline, overview, undefined);
    const outcomes = criteria.map((credits, at): Outcome => {
      const credit = (credits[resume] ?? 0) / WHOLE;
      const judged = this.isByWords[at] ? undefined : found.shift();
      return (credit === 0 && judged) || { status: credit > 0 ? 'met' : 'not_stated', credit, excused: true };
    });
    const { score } = this.sheet.tally(outline, overview, outcomes, undefined).assessment;
    return Math.max(Math.round(score * TENTHS), isInDoubt(outline, Doubt.language) ? LEAST_IF_UNREAD : 0);
  }
}

function addPoints(ceilings: Uint16Array, credits: Uint8ClampedArray, outOf: number): void {
  for (let resume = 0; resume < ceilings.length; resume++) {
    const credit = credits[resume] ?? 0;
    if (credit > 0) ceilings[resume] = (ceilings[resume] ?? 0) + Math.ceil((outOf * credit) / WHOLE);
  }
}
