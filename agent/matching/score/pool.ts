import type { Criterion, Status } from '../../../common/screening.ts';
import type { Outcome } from '../evidence/finding.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Assessment, Brief, Extras, PackedResume } from './assessment.ts';
import type { Prepared } from './job-matcher.ts';
import { CriteriaJudge, JobMatcher, type Overview, workOf } from './job-matcher.ts';
import { ScoreSheet } from './sheet.ts';

const STATUSES: readonly Status[] = ['not_stated', 'partial', 'met', 'contradicted'];

/** What every resume's words say of one criterion. */
class Column {
  private readonly statuses: Uint8Array;
  private readonly excused: Uint8Array;
  private readonly credits: Float64Array;
  /** Negative where there is none. */
  private readonly coverages: Float64Array;

  constructor(
    readonly judge: Prepared,
    size: number,
  ) {
    this.statuses = new Uint8Array(size);
    this.excused = new Uint8Array(size);
    this.credits = new Float64Array(size);
    this.coverages = new Float64Array(size);
  }

  set(at: number, { status, credit, excused, coverage = -1 }: Outcome): void {
    this.statuses[at] = STATUSES.indexOf(status);
    this.excused[at] = Number(excused);
    this.credits[at] = credit;
    this.coverages[at] = coverage;
  }

  get(at: number): Outcome {
    const status = STATUSES[this.statuses[at] ?? 0] ?? 'not_stated';
    const coverage = this.coverages[at] ?? -1;
    return {
      status,
      credit: this.credits[at] ?? 0,
      excused: this.excused[at] === 1,
      coverage: coverage < 0 ? undefined : coverage,
    };
  }
}

interface Job {
  key: string;
  matcher: JobMatcher;
  resumes: { packed: PackedResume; overview: Overview }[];
  /** By the wording of their criterion. */
  columns: Map<string, Column>;
}

/**
 * Scores the same resumes again and again while a job's criteria are edited, judging only the wordings that are new.
 * It gives exactly what `createScorer(…).assess` gives.
 */
export class PoolScorer {
  private job: Job | null = null;

  constructor(
    private readonly resumes: readonly PackedResume[],
    private readonly vocabulary: Vocabulary,
  ) {}

  /** One assessment for each resume, in their order. */
  assess(brief: Brief, extrasOf: (index: number) => Extras | undefined = () => undefined): Assessment[] {
    const job = this.jobFor(brief);
    const columns = columnsFor(brief.criteria, job);
    const prepared = columns.map(({ judge }) => judge);
    const sheet = new ScoreSheet(brief, prepared, job.matcher);
    const criteriaJudge = new CriteriaJudge(prepared, job.matcher.title.occupations);
    return job.resumes.map(({ packed, overview }, at) => {
      const extras = extrasOf(at);
      if (!extras?.corrections) {
        const outcomes = columns.map((column) => column.get(at));
        return sheet.tally(packed, overview, outcomes, extras).assessment;
      }
      const corrected = job.matcher.overview(packed, extras.corrections);
      return sheet.tally(packed, corrected, criteriaJudge.judge(packed, corrected, extras.corrections), extras)
        .assessment;
    });
  }

  private jobFor(brief: Brief): Job {
    const key = JSON.stringify([brief.title, workOf(brief), brief.ad.seniority, brief.asOf]);
    if (this.job?.key === key) return this.job;
    const matcher = new JobMatcher(brief, this.vocabulary);
    const resumes = this.resumes.map((packed) => ({ packed, overview: matcher.overview(packed, undefined) }));
    this.job = { key, matcher, resumes, columns: new Map() };
    return this.job;
  }
}

/** Judges the wordings that the job has no column for, and forgets the columns that are no longer asked about. */
function columnsFor(criteria: Criterion[], job: Job): Column[] {
  const kept = new Map<string, Column>();
  const fresh: Column[] = [];
  const columns = criteria.map((criterion) => {
    const key = JSON.stringify([criterion.text, criterion.kind, criterion.alternatives]);
    const known = kept.get(key) ?? job.columns.get(key);
    const column = known ?? new Column(job.matcher.prepare(criterion), job.resumes.length);
    if (!known) fresh.push(column);
    kept.set(key, column);
    return column;
  });
  job.columns = kept;
  if (fresh.length === 0) return columns;

  const criteriaJudge = new CriteriaJudge(
    fresh.map(({ judge }) => judge),
    job.matcher.title.occupations,
  );
  job.resumes.forEach(({ packed, overview }, at) => {
    for (const [column, finding] of criteriaJudge.judge(packed, overview, undefined).entries())
      fresh[column]?.set(at, finding);
  });
  return columns;
}
