/** A blocker is a stated fact against a hard requirement. Silence blocks only on a knock-out. */

import type { Criterion, ProfileCorrections } from '../../../common/screening.ts';
import { ALL_ROLES } from '../evidence/career.ts';
import type { Outcome } from '../evidence/finding.ts';
import { judgeAuthorisation } from '../evidence/judge-circumstances.ts';
import { knownOf } from '../evidence/statements.ts';
import { Statement, statementsOf } from '../index/packed.ts';
import type { AuthorisationRequirement } from '../requirement/requirement.ts';
import { Level } from '../vocabulary/levels.ts';
import type { Brief, PackedResume } from './assessment.ts';
import type { JobMatcher, Overview } from './job-matcher.ts';
import { JUNIOR_YEARS } from './weights.ts';

const OBSTACLES: Record<Criterion['kind'], string> = {
  years: 'What the resume states falls far short of',
  language: 'The stated language level is well under',
  authorisation: 'States a need for sponsorship, against',
  location: 'States “remote only”, against',
  notice: 'States a longer notice than',
  exclusion: 'Is ruled out by',
  credential: 'The resume says that this is not held, or no longer:',
  degree: 'What the resume states goes against',
  skill: 'What the resume states goes against',
  duty: 'What the resume states goes against',
};

export function criterionBlocker(
  { text, priority, knockout, kind }: Criterion,
  { status, excused }: Outcome,
): string | null {
  if (status === 'contradicted' && (priority === 'must' || knockout)) return `${OBSTACLES[kind]} “${text}”.`;
  return knockout && status !== 'met' && !excused ? `The knock-out “${text}” is not shown.` : null;
}

/** Those that the ad raises outside its criteria. Where a criterion covers the matter, it alone decides. */
export class JobBlockers {
  private readonly authorisation: AuthorisationRequirement | null;
  /** The places of the must-haves on the right to work. */
  private readonly rightToWork: number[];
  private readonly needsPresence: boolean;
  private readonly isSenior: boolean;

  constructor({ ad, criteria }: Brief, { title, authorisation }: JobMatcher) {
    const isCovered = (kind: Criterion['kind'], by: RegExp): boolean =>
      criteria.some((criterion) => criterion.kind === kind && criterion.priority === 'must' && by.test(criterion.text));
    this.authorisation =
      isCovered('authorisation', /sponsor|citizen/i) || authorisation?.sponsorship !== 'refused' ? null : authorisation;
    this.rightToWork = criteria.flatMap(({ kind, priority }, at) =>
      kind === 'authorisation' && priority === 'must' ? at : [],
    );
    this.needsPresence = (ad.workplace === 'on_site' || ad.workplace === 'hybrid') && !isCovered('location', /./);
    // An ad that says how many years it wants has said what it means by senior.
    this.isSenior = title.level >= Level.senior && !isCovered('years', /./);
  }

  against(
    packed: PackedResume,
    overview: Overview,
    found: Outcome[],
    corrections: ProfileCorrections | undefined,
  ): string[] {
    const blockers: string[] = [];
    const isRaised = this.rightToWork.some((at) => found[at]?.status === 'contradicted');
    if (
      this.authorisation &&
      !isRaised &&
      judgeAuthorisation(this.authorisation, knownOf(packed, corrections)).status === 'contradicted'
    ) {
      blockers.push('States a need for sponsorship, and the job offers none.');
    }
    if (this.needsPresence && statementsOf(packed).some(({ statement }) => statement === Statement.remoteOnly)) {
      blockers.push('States “remote only”, and the job is at least partly on site.');
    }
    if (this.isSenior && isJunior(overview, corrections?.years_experience)) {
      blockers.push(`Too junior: only junior posts, for under ${JUNIOR_YEARS} years, and the job is a senior one.`);
    }
    return blockers;
  }
}

function isJunior({ posts, career }: Overview, correctedYears: number | undefined): boolean {
  if (posts.length === 0 || posts.some(({ level }) => level > Level.junior)) return false;
  return (correctedYears ?? career.yearsAtMost(ALL_ROLES)) < JUNIOR_YEARS;
}
