import { mapPolitely } from '../../common/sequences.ts';
import type { Library } from '../library/library.ts';
import { variantsOf } from '../matching/fairness/variants.ts';
import { packResume } from '../matching/pack.ts';
import { readProfile } from '../matching/resume/read-profile.ts';
import type { Vocabulary } from '../matching/vocabulary/vocabulary.ts';
import type { Ranked, Ranking } from './ranking.ts';

export interface MovedScore {
  id: string;
  file: string;
  change: string;
  before: number;
  after: number;
}

export interface Audit {
  resumes: number;
  outOf: number;
  variants: number;
  moved: MovedScore[];
  caveat: string;
}

const CAVEAT =
  'This checks only that names, pronouns and career-break wording move no score. It is not a legal bias audit, ' +
  'and says nothing of how the criteria themselves fall on different groups.';

/** The best-ranked are tested, since theirs are the scores that decide something. */
const MOST_RESUMES = 1000;

/** Scores each resume again under other names, pronouns and career-break wording. */
export async function auditOf(library: Library, ranking: Ranking, vocabulary: Vocabulary): Promise<Audit> {
  function trialsOf({ applicant, extras, assessment }: Ranked): MovedScore[] {
    const { text, profile, savedOn } = library.load(applicant.document.hash);
    return variantsOf(text, profile).map((variant) => {
      const packed = packResume(variant.text, readProfile(variant.text), savedOn, vocabulary);
      const after = ranking.scorer.assess(packed, extras).score;
      return { id: applicant.id, file: applicant.file, change: variant.change, before: assessment.score, after };
    });
  }
  const people = ranking.people.slice(0, MOST_RESUMES);
  const trials = (await mapPolitely(people, trialsOf)).flat();
  const moved = trials.filter(({ before, after }) => before !== after);
  return { resumes: people.length, outOf: ranking.people.length, variants: trials.length, moved, caveat: CAVEAT };
}
