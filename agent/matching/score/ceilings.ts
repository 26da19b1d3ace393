/** The most that each resume of a segment could score on its words, so that few need to be judged in full. */
import { isJudgedByWords, WHOLE } from '../evidence/ceiling.ts';
import type { Outcome } from '../evidence/finding.ts';
import { Doubt, isInDoubt } from '../index/packed.ts';
import type { Segment } from '../index/segment.ts';
import { CriteriaJudge, type JobMatcher, type Prepared } from './job-matcher.ts';
import { TENTHS } from './points.ts';
import type { ScoreSheet } from './sheet.ts';
import { VERDICT_FROM, WORD_COSINES, within } from './weights.ts';

/** What the postings say of a segment's resumes. */
export interface Prospects {
  segment: Segment;
  cosines: Float64Array;
  /** For each criterion, what its `Ceiling` gives. */
  criteria: Uint8ClampedArray[];
}

/** Postings and passages add the same words up in different orders. */
const ROUNDING = 1e-9;

/** Scores are in tenths. A resume that is not in English is a "maybe" whatever it scores, so its ceiling is no lower. */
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

  /** For everybody. The title, and each criterion that words do not decide, get all of their points. */
  rough({ segment, cosines, criteria }: Prospects): Uint16Array {
    const { outOf } = this.sheet;
    const ceilings = new Uint16Array(segment.size);
    const given = outOf.criteria.reduce((sum, points, at) => (this.isByWords[at] ? sum : sum + points), outOf.title);
    for (let resume = 0; resume < ceilings.length; resume++) {
      ceilings[resume] = given + Math.ceil(outOf.similarity * within((cosines[resume] ?? 0) + ROUNDING, WORD_COSINES));
    }
    criteria.forEach((credits, at) => {
      if (this.isByWords[at]) addPoints(ceilings, credits, outOf.criteria[at] ?? 0);
    });
    for (let resume = 0; resume < ceilings.length; resume++) {
      ceilings[resume] = Math.max(ceilings[resume] ?? 0, leastCeilingOf(segment, resume));
    }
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
    return Math.max(Math.round(score * TENTHS), leastCeilingOf(segment, resume));
  }
}

function addPoints(ceilings: Uint16Array, credits: Uint8ClampedArray, outOf: number): void {
  for (let resume = 0; resume < ceilings.length; resume++) {
    const credit = credits[resume] ?? 0;
    if (credit > 0) ceilings[resume] = (ceilings[resume] ?? 0) + Math.ceil((outOf * credit) / WHOLE);
  }
}

function leastCeilingOf(segment: Segment, resume: number): number {
  return isInDoubt(segment.outline(resume), Doubt.language) ? VERDICT_FROM.maybe * TENTHS : 0;
}
