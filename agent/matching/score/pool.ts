import type { Criterion } from '../../../common/screening.ts';
import { Ceiling } from '../evidence/ceiling.ts';
import type { Outcome } from '../evidence/finding.ts';
import { Sightings } from '../evidence/sightings.ts';
import type { Segment } from '../index/segment.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Assessment, Brief, Extras, PackedResume } from './assessment.ts';
import { type Outlook, outlookOf, type Prospects, ScoreCeilings } from './ceilings.ts';
import { CriteriaJudge, JobMatcher, type Overview, type Prepared, workOf } from './job-matcher.ts';
import { ScoreSheet } from './sheet.ts';

/** The first to be judged are those whom an edit will be tried on. Each takes some 15 kB. */
const MOST_REMEMBERED = 4000;

interface Remembered {
  packed: PackedResume;
  overview: Overview;
}

/** What is known of one wording of a criterion. */
interface Column {
  judge: Prepared;
  outcomes: WeakMap<Remembered, Outcome>;
  ceiling?: Ceiling;
  ceilings: WeakMap<Segment, Uint8ClampedArray>;
}

/** What is known of a job, whatever its criteria. */
interface Job {
  key: string;
  matcher: JobMatcher;
  sightings: Sightings;
  resumes: Map<object, Remembered>;
  outlooks: WeakMap<Segment, Outlook>;
  /** By the wording of their criterion. */
  columns: Map<string, Column>;
}

/** Scores many resumes by one brief. It gives exactly what `createScorer(…).assess` gives. */
export class PoolScorer {
  readonly ceilings: ScoreCeilings;
  private readonly sheet: ScoreSheet;
  /** By the places of their criteria. */
  private readonly judges = new Map<string, CriteriaJudge>();
  private readonly job: Job;
  private readonly columns: Column[];
  /** What this very brief makes of each resume by its words alone, so that a newcomer costs nobody else's judging. */
  private readonly plain: { key: string; assessments: WeakMap<object, Assessment> };

  /** It takes over what an `earlier` scorer of the same vocabulary has found, so an edit costs only its new wordings. */
  constructor(brief: Brief, vocabulary: Vocabulary, earlier?: PoolScorer) {
    const key = JSON.stringify([brief.title, workOf(brief), brief.ad.seniority, brief.asOf]);
    this.job = earlier?.job.key === key ? earlier.job : newJob(key, new JobMatcher(brief, vocabulary));
    this.columns = columnsFor(brief.criteria, this.job);
    const whole = JSON.stringify(brief);
    this.plain = earlier?.plain.key === whole ? earlier.plain : { key: whole, assessments: new WeakMap() };
    const prepared = this.columns.map(({ judge }) => judge);
    this.sheet = new ScoreSheet(brief, prepared, this.job.matcher);
    this.ceilings = new ScoreCeilings(this.job.matcher, prepared, this.sheet);
  }

  /** `document` stands for the resume, which is loaded unless it is remembered. Undefined when it cannot be. */
  assess(document: object, load: () => PackedResume | undefined, extras?: Extras): Assessment | undefined {
    if (extras && Object.values(extras).some(Boolean)) return this.assessAnew(document, load, extras);
    const assessment = this.plain.assessments.get(document) ?? this.assessAnew(document, load);
    if (assessment) this.plain.assessments.set(document, assessment);
    return assessment;
  }

  private assessAnew(document: object, load: () => PackedResume | undefined, extras?: Extras): Assessment | undefined {
    const corrections = extras?.corrections;
    const known = corrections ? undefined : this.job.resumes.get(document);
    const packed = known?.packed ?? load();
    if (!packed) return undefined;
    const resume = known ?? { packed, overview: this.job.matcher.overview(packed, corrections) };
    const isKept = known !== undefined || (!corrections && this.job.resumes.size < MOST_REMEMBERED);
    if (isKept) this.job.resumes.set(document, resume);

    const earlier = this.columns.map(({ outcomes }) => known && outcomes.get(known));
    const fresh = earlier.includes(undefined) ? this.judgeOf(earlier).judge(packed, resume.overview, corrections) : [];
    const outcomes = earlier.map((outcome) => outcome ?? fresh.shift()).filter((outcome) => outcome !== undefined);
    if (isKept) for (const [at, outcome] of outcomes.entries()) this.columns[at]?.outcomes.set(resume, outcome);
    return this.sheet.tally(packed, resume.overview, outcomes, extras).assessment;
  }

  prospectsIn(segment: Segment): Prospects {
    return { ...this.outlookIn(segment), criteria: this.columns.map((column) => this.ceilingsIn(segment, column)) };
  }

  /** The work of `prospectsIn` in short steps, for a caller that must pause between them. */
  stepsIn(segment: Segment): (() => unknown)[] {
    return [() => this.outlookIn(segment), ...this.columns.map((column) => () => this.ceilingsIn(segment, column))];
  }

  private outlookIn(segment: Segment): Outlook {
    const { matcher, outlooks } = this.job;
    const outlook = outlooks.get(segment) ?? outlookOf(matcher, segment);
    outlooks.set(segment, outlook);
    return outlook;
  }

  private ceilingsIn(segment: Segment, column: Column): Uint8ClampedArray {
    const { sightings } = this.job;
    column.ceiling ??= new Ceiling(column.judge.requirement, column.judge.subjects);
    sightings.turnTo(segment);
    const ceilings = column.ceilings.get(segment) ?? column.ceiling.in(sightings);
    column.ceilings.set(segment, ceilings);
    return ceilings;
  }

  /** Of the criteria that have no outcome yet. */
  private judgeOf(outcomes: (Outcome | undefined)[]): CriteriaJudge {
    const key = outcomes.some(Boolean) ? outcomes.map((outcome) => Number(!outcome)).join('') : '';
    const known = this.judges.get(key);
    if (known) return known;
    const judges = this.columns.flatMap(({ judge }, at) => (outcomes[at] ? [] : judge));
    const made = new CriteriaJudge(judges, this.job.matcher.title.occupations);
    this.judges.set(key, made);
    return made;
  }
}

function newJob(key: string, matcher: JobMatcher): Job {
  return { key, matcher, sightings: new Sightings(), resumes: new Map(), outlooks: new WeakMap(), columns: new Map() };
}

/** The job forgets the columns that are no longer asked about. */
function columnsFor(criteria: Criterion[], job: Job): Column[] {
  const kept = new Map<string, Column>();
  const columns = criteria.map((criterion) => {
    const key = JSON.stringify([criterion.text, criterion.kind, criterion.alternatives]);
    const column = job.columns.get(key) ?? {
      judge: job.matcher.prepare(criterion),
      outcomes: new WeakMap(),
      ceilings: new WeakMap(),
    };
    kept.set(key, column);
    return column;
  });
  job.columns = kept;
  return columns;
}
