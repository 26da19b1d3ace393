/** One person against one job: the ranking's own score, with its evidence sorted for somebody choosing among jobs. */
import type { Priority, ProfileCorrections } from '../../../common/screening.ts';
import type { JobAd, Remark } from '../../matching/job/ad.ts';
import { maskEvidence } from '../../matching/masking/evidence.ts';
import { maskOf, type Owner } from '../../matching/masking/resume-mask.ts';
import type { Brief, Evidence, Explanation, Resume } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { withAdjacent } from './adjacent.ts';

/** The person who is being fitted. */
export interface FitCandidate {
  /** With what they have stated at its end. */
  resume: Resume;
  /** The resume's own text. */
  quotable: string;
  /** Given when the quotes are to be masked. */
  owner?: Owner;
  corrections?: ProfileCorrections;
}

export interface CriterionEvidence extends Evidence {
  criterion: string;
  priority: Priority;
}

export interface Fit extends Pick<Explanation, 'score' | 'verdict' | 'blockers' | 'confidence'> {
  /** The resume shows the thing itself, wholly or in part. */
  direct: CriterionEvidence[];
  /** It shows only something near it. */
  adjacent: CriterionEvidence[];
  /** It is silent, or goes against it. A duty is no gap: it is what the job will be. */
  gaps: CriterionEvidence[];
  redFlags: Remark[];
  /** The ad's sentence on the right to work. */
  authorisation: string | null;
}

export type AdBrief = Brief & { ad: JobAd };

function groupOf({ status, via, priority }: CriterionEvidence): 'direct' | 'adjacent' | 'gaps' | null {
  if (via === 'related') return 'adjacent';
  if (status === 'met' || status === 'partial') return 'direct';
  return priority === 'duty' ? null : 'gaps';
}

export function fitOf(
  { resume, quotable, owner, corrections }: FitCandidate,
  brief: AdBrief,
  vocabulary: Vocabulary,
): Fit {
  const { criteria, ad } = brief;
  const scorer = createScorer(brief, vocabulary);
  const { score, verdict, blockers, confidence, evidence } = scorer.explain(resume, { corrections });
  const isStated = ({ span }: Evidence): boolean => span !== null && span.start >= quotable.length;
  const credited = withAdjacent(evidence, resume, brief, vocabulary).map(
    (item): Evidence => (isStated(item) ? { ...item, via: 'user', span: null } : item),
  );
  const findings = (owner ? maskEvidence(credited, maskOf(owner, brief), brief) : credited)
    .flatMap((item) => {
      const criterion = criteria.find(({ id }) => id === item.criterionId);
      return criterion ? [{ ...item, criterion: criterion.text, priority: criterion.priority }] : [];
    })
    .sort((a, b) => b.outOf - a.outOf);
  const inGroup = (group: ReturnType<typeof groupOf>): CriterionEvidence[] =>
    findings.filter((item) => groupOf(item) === group);
  return {
    score,
    verdict,
    blockers,
    confidence,
    direct: inGroup('direct'),
    adjacent: inGroup('adjacent'),
    gaps: inGroup('gaps'),
    redFlags: ad.redFlags,
    authorisation: ad.authorisation,
  };
}

/** Those that could not be judged come last. */
export function bestFitFirst<Item extends { fit: Pick<Fit, 'score'> | null }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => (b.fit?.score ?? -1) - (a.fit?.score ?? -1));
}
