import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { type Criterion, Status } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Candidate } from '../../library/store/stock.ts';
import type { Assessment, Brief, Extras } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import { withTypedCriteria } from '../../recruiting/jobs/criteria.ts';
import { EVERYBODY } from '../../recruiting/ranking/order.ts';
import { givenStatusesOf } from '../../recruiting/ranking/ranking.ts';
import { count, STATUS_WORDS } from '../../recruiting/reports/wording.ts';
import { criterionAbout } from './criteria.ts';
import { explain } from './scoring.ts';
import { andMore, excerptOf, JobLabel, lines, StageReached, tellJob } from './shapes.ts';
import { stagesIn } from './stages.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidatesOf, JobRef, jobOf, type ToolContext } from './tool-context.ts';

const SHOWN = 10;
const NO_AD: Brief['ad'] = { seniority: null, workplace: null, authorisation: null, work: '' };
const Wordings = z.array(z.string().trim().min(1).max(200)).max(10).default([]);

const Filter = z.object({
  has: Wordings.describe('Each is one requirement: "React", "BLS or ACLS", "fluent Spanish", "3 years of payroll"'),
  lacks: Wordings,
  min_years: z.number().min(0).optional().describe('Of experience in all'),
  max_years: z.number().min(0).optional().describe('This many or fewer'),
  under_years: z.number().min(0).optional().describe('Fewer than this many'),
  order: z.enum(['most_years', 'fewest_years']).optional().describe('By default that of the ranking'),
  among: z.array(CandidateRef).max(50).optional().describe('Looks only at these people, and reports on each'),
  job_id: JobRef,
  whole_library: z.boolean().default(false),
});
type Filter = z.infer<typeof Filter>;

const Person = z.object({
  id: z.string(),
  stage: StageReached,
  fits: z.boolean(),
  years: z.number().nullable(),
  evidence: z.array(
    z.object({
      criterion: z.string(),
      status: Status,
      quote: z.string().nullable(),
      source: z.string().nullable().describe('Of a status that is not from the resume'),
    }),
  ),
});

function describe({ has, lacks, min_years, max_years, under_years, order }: Filter): string {
  const conditions = [
    ...has,
    min_years !== undefined && `${min_years}+ years of experience`,
    max_years !== undefined && `at most ${max_years} years of experience`,
    under_years !== undefined && `under ${under_years} years of experience`,
    ...lacks.map((wording) => `no ${wording}`),
  ];
  const sought = conditions.filter(Boolean).join(' and ');
  return order ? `${sought || 'dated work'}, ${order === 'most_years' ? 'longest' : 'shortest'} career first` : sought;
}

/** The criteria are those of `has`, and then those of `lacks`. */
function fits({ has, min_years, max_years, under_years, order }: Filter, { statuses, years }: Assessment): boolean {
  if (order && years === null) return false;
  const isLongEnough = min_years === undefined || (years !== null && years >= min_years);
  const isShortEnough = max_years === undefined || (years !== null && years <= max_years);
  const isUnder = under_years === undefined || (years !== null && years < under_years);
  return (
    isLongEnough && isShortEnough && isUnder && statuses.every((status, at) => (status === 'met') === at < has.length)
  );
}

/** In the order of the job's ranking, or else of the files. */
async function poolOf(context: ToolContext, { among, job_id }: Filter, job: JobLabel | null): Promise<Candidate[]> {
  const { candidates, find } = await context.agent.library.inventory();
  const table = job && !among ? await context.agent.rankings.table({ jobId: job.id }, EVERYBODY) : null;
  const ids = among ? await candidatesOf(context, among, job_id) : table?.rows.map(({ id }) => id);
  return ids ? ids.flatMap((id) => find(id) ?? []) : candidates.toSorted((a, b) => (a.file < b.file ? -1 : 1));
}

/** Tells what users have corrected or heard on calls in the job, by the ids of the criteria that are asked about. */
async function recordedIn(
  { agent }: ToolContext,
  jobId: string,
  asked: Criterion[],
): Promise<(candidate: Candidate) => Extras['statuses']> {
  const [job, all] = await Promise.all([agent.jobs.get(jobId), agent.decisions.applications(jobId)]);
  const applications = new Map(all.map((application) => [application.candidate_id, application]));
  const own = asked.map(({ id, text }) => ({ id, ownId: criterionAbout(job.criteria, text)?.id ?? '' }));
  return ({ id: candidateId, document }) => {
    const given = givenStatusesOf(
      job.criteria,
      applications.get(candidateId),
      () => agent.library.load(document.hash).text,
    );
    return (
      given &&
      new Map(
        own.flatMap(({ id, ownId }) => {
          const status = given.get(ownId);
          return status ? [[id, status]] : [];
        }),
      )
    );
  };
}

function tellPerson({ id, stage, years, evidence }: z.infer<typeof Person>, showsGaps: boolean): string {
  const proofs = evidence.flatMap(({ criterion, status, quote, source }) => {
    const gap = status !== 'met' && showsGaps && `${criterion}: ${STATUS_WORDS[status].toLowerCase()}.`;
    return [gap, source, quote && `“${quote}”`].filter(Boolean);
  });
  return [
    `${id}${stage ? `, ${stage}` : ''}${years === null ? '' : `, ${count(years, 'year')}`}.`,
    ...new Set(proofs),
  ].join(' ');
}

export const filterCandidates = readingTool({
  name: 'filter_candidates',
  description:
    'Finds the people in a job whose resumes show, or do not show, some skills, licences, degrees, languages or ' +
    "years of experience, with quotes. Corrections and answers from calls count. It does not change the job's criteria.",
  input: Filter,
  output: z.object({
    job: JobLabel.nullable(),
    reading: z.string(),
    total: z.number(),
    looked_at: z.number(),
    candidates: z.array(Person),
  }),
  async read(filter, context) {
    const reading = describe(filter);
    const criteria = withTypedCriteria([], [...filter.has, ...filter.lacks], 'must');
    if (reading === '')
      throw new UserError('INVALID_ARGUMENT', 'Name a skill, a licence or a number of years to look for.');
    const known = !filter.whole_library && context.jobs.length > 0 ? jobOf(context, filter.job_id) : null;
    const job = filter.among ? null : known;
    const brief = { title: '', criteria, ad: NO_AD, asOf: context.today };
    const scorer = createScorer(brief, context.vocabulary);
    const recorded = known && (await recordedIn(context, known.id, criteria));
    const stages = known && (await stagesIn(context, known.id));
    const judged = await mapPolitely(await poolOf(context, filter, job), (candidate) => {
      const corrections = context.agent.library.correctionsOf(candidate.id);
      const statuses = recorded?.(candidate);
      const packed = context.agent.library.packedOf(candidate.document.hash);
      if (!packed) return [];
      const assessment = scorer.assess(packed, { corrections, statuses });
      return { candidate, statuses, years: assessment.years, fits: fits(filter, assessment) };
    });
    const pool = judged.flat();
    const sign = filter.order === 'fewest_years' ? 1 : -1;
    if (filter.order) pool.sort((a, b) => sign * ((a.years ?? 0) - (b.years ?? 0)));
    const fitting = pool.filter((person) => person.fits);
    const candidates = (filter.among ? pool : fitting.slice(0, SHOWN)).map((person) => {
      const { years, evidence } = explain(context, scorer, brief, person.candidate, person.statuses);
      const proofs = evidence.map(({ status, via, quote, reason }, at) => ({
        criterion: criteria[at]?.text ?? '',
        status,
        quote: quote && excerptOf(quote),
        source: via === 'user' ? reason : null,
      }));
      const { id } = person.candidate;
      return { id, stage: stages?.stageOf(id) ?? null, fits: person.fits, years, evidence: proofs };
    });
    return { job, reading, total: fitting.length, looked_at: pool.length, candidates };
  },
  tell({ job, reading, total, looked_at, candidates }) {
    const [fitting, others] = [candidates.filter((one) => one.fits), candidates.filter((one) => !one.fits)];
    const isFromResumes = candidates.every(({ evidence }) => evidence.every(({ source }) => source === null));
    const pool = `${isFromResumes ? count(looked_at, 'resume') : count(looked_at, 'person', 'people')}${job ? ` for ${tellJob(job)}` : ''}`;
    return lines(
      `${total === 0 ? 'None' : total} of ${pool} ${total > 1 ? 'show' : 'shows'} ${reading}.`,
      ...fitting.map((person, at) => `${at + 1}. ${tellPerson(person, false)}`),
      ...others.map((person) => `- ${tellPerson(person, true)}`),
      andMore(total, fitting.length),
      total === 0 && 'A resume that is silent on it is not a no: you can ask on a call.',
    );
  },
});
