/** A blocker is a stated fact against a hard requirement. Silence blocks only on a knock-out. */
import type { Criterion } from '../../../common/screening.ts';
import type { Brief, PackedResume } from '../assessment.ts';
import { ALL_ROLES } from '../evidence/career.ts';
import { refusesSponsorship } from '../evidence/demand.ts';
import type { Outcome } from '../evidence/finding.ts';
import { Level } from '../evidence/levels.ts';
import { passageStating, Statement } from '../packing/packed.ts';
import type { Overview } from './examiner.ts';
import { JUNIOR_YEARS } from './weights.ts';

export function criterionBlocker(
  { text, priority, knockout, kind }: Criterion,
  { status, excused }: Outcome,
): string | null {
  if (status === 'contradicted' && (priority === 'must' || knockout)) {
    return kind === 'years' ? `Far too few years for “${text}”.` : `The resume states something against “${text}”.`;
  }
  return knockout && status !== 'met' && !excused ? `The knock-out “${text}” is not shown.` : null;
}

/** Those that the ad raises outside its criteria. Where a criterion covers the matter, it alone decides. */
export class JobBlockers {
  private readonly refusesSponsorship: boolean;
  private readonly needsPresence: boolean;
  private readonly isSenior: boolean;

  constructor({ ad, criteria }: Brief, level: number) {
    const isCovered = (kind: Criterion['kind'], by: RegExp): boolean =>
      criteria.some((criterion) => criterion.kind === kind && criterion.priority === 'must' && by.test(criterion.text));
    this.refusesSponsorship =
      refusesSponsorship(ad.authorisation ?? '') && !isCovered('authorisation', /sponsor|citizen/i);
    this.needsPresence = (ad.workplace === 'on_site' || ad.workplace === 'hybrid') && !isCovered('location', /./);
    // An ad that says how many years it wants has said what it means by senior.
    this.isSenior = level >= Level.senior && !isCovered('years', /./);
  }

  against(packed: PackedResume, overview: Overview, correctedYears: number | undefined): string[] {
    const blockers: string[] = [];
    if (this.refusesSponsorship && passageStating(packed, Statement.needsSponsorship) !== null) {
      blockers.push('The resume says that sponsorship is needed, and the job offers none.');
    }
    if (this.needsPresence && passageStating(packed, Statement.remoteOnly) !== null) {
      blockers.push('The resume says “remote only”, and the job is at least partly on site.');
    }
    if (this.isSenior && isJunior(overview, correctedYears)) {
      blockers.push(`Too junior: only junior posts, for under ${JUNIOR_YEARS} years, and the job is a senior one.`);
    }
    return blockers;
  }
}

function isJunior({ posts, career }: Overview, correctedYears: number | undefined): boolean {
  if (posts.length === 0 || posts.some(({ level }) => level > Level.junior)) return false;
  return (correctedYears ?? career.yearsAtMost(ALL_ROLES)) < JUNIOR_YEARS;
}
