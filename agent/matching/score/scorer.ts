import type { Finding } from '../evidence/finding.ts';
import { worthAsking } from '../evidence/meaning/weigh.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Brief, Extras, PackedResume, Scorer } from './assessment.ts';
import { explanationOf } from './explanation.ts';
import { CriteriaJudge, JobMatcher, type Overview } from './job-matcher.ts';
import { ScoreSheet, type Tally } from './sheet.ts';

/** Makes a brief ready to score with. `explain` is `assess` with its grounds put into words, so the two always agree. */
export function createScorer(brief: Brief, vocabulary: Vocabulary): Scorer {
  const matcher = new JobMatcher(brief, vocabulary);
  const prepared = brief.criteria.map((criterion) => matcher.prepare(criterion));
  const criteriaJudge = new CriteriaJudge(prepared, matcher.title.occupations);
  const sheet = new ScoreSheet(brief, prepared, matcher);

  function examine(packed: PackedResume, extras: Extras | undefined): { overview: Overview; tally: Tally<Finding> } {
    const overview = matcher.overview(packed, extras?.corrections);
    const findings = criteriaJudge.judge(packed, overview, extras?.corrections);
    return { overview, tally: sheet.tally(packed, overview, findings, extras) };
  }

  return {
    assess: (packed, extras) => examine(packed, extras).tally.assessment,
    doubts(packed, { sentences }) {
      if (!sentences) return [];
      return criteriaJudge.judge(packed, matcher.overview(packed, undefined), undefined).map((finding, at) => {
        const standard = prepared[at]?.standard;
        // Duties are many and count for little, so they do not earn the model's time.
        return standard && brief.criteria[at]?.priority !== 'duty'
          ? worthAsking(finding, standard, sentences[at] ?? [])
          : [];
      });
    },
    explain: (resume, extras) =>
      explanationOf({ brief, resume, outOf: sheet.outOf, ...examine(resume.packed, extras) }, vocabulary.tokeniser),
  };
}
