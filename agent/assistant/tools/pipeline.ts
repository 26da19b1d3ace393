import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { PipelineSummary, Statistics, type Tracked } from '../../../servers/history/contract.ts';
import { jobsCalled } from '../../recruiting/jobs/called.ts';
import { describeStatistics, describeSummary } from '../../recruiting/pipeline/wording.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { andMore, bullets, lines } from './shapes.ts';
import { readingTool, writingTool } from './tool.ts';
import { candidateOf, JobRef, type ToolContext } from './tool-context.ts';

const SHOWN = 15;

export const Which = {
  application: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .describe("The person's id, or words of the company or the job's title"),
  job_id: JobRef.describe('Needed when the person has several applications'),
};

const Application = z.object({
  candidate_id: z.string(),
  job_id: z.string(),
  job_title: z.string(),
  company: z.string().nullable(),
  stage_name: z.string(),
  idle_days: z.number(),
  sample: z.boolean(),
});
type Application = z.infer<typeof Application>;

const Applications = { total: z.number(), applications: z.array(Application) };

export function tellApplication({ candidate_id, job_title, company, sample }: Application): string {
  return `${candidate_id}, ${job_title}${company ? ` at ${company}` : ''}${sample ? ' (sample)' : ''}`;
}

function tellApplications({ total, applications }: { total: number; applications: Application[] }): string {
  const items = applications.map(
    (one, at) => `${at + 1}. ${tellApplication(one)}: ${one.stage_name}, quiet for ${count(one.idle_days, 'day')}.`,
  );
  return lines(...items, andMore(total, applications.length));
}

/** The one application that is meant. A write never guesses between two. */
export async function applicationOf(context: ToolContext, named: string, job?: string): Promise<Tracked> {
  const sought = named.startsWith('#') ? await candidateOf(context, named, job) : named;
  const { pipeline } = context.agent;
  const { applications } = await pipeline.find(sought);
  const jobId = job ? jobsCalled(context.jobs, job)[0]?.id : context.jobId;
  // Somebody who has only been ranked is on no board, but is in the job all the same.
  if (jobId && context.roster.get(sought) && !applications.some(({ job_id }) => !job || job_id === jobId)) {
    applications.push(...(await pipeline.find(`${jobId}/${sought}`)).applications);
  }
  const labelled = applications.map((tracked) => ({
    tracked,
    id: tracked.job_id,
    title: tracked.job_title,
    company: tracked.company,
  }));
  const [first, ...others] = (job ? jobsCalled(labelled, job) : labelled).map(({ tracked }) => tracked);
  if (!first) throw new UserError('NOT_FOUND', 'No application fits that. Name the person and the job.');
  if (others.length === 0) return first;
  const choices = [first, ...others].slice(0, SHOWN).map((one) => `${tellApplication(one)} (${one.job_id})`);
  throw new UserError(
    'INVALID_ARGUMENT',
    lines('That fits several applications. Say it again with "for" and the job.', bullets('They are', choices)),
  );
}

export const listApplications = readingTool({
  name: 'list_applications',
  description: 'The pipeline: how many applications are at each stage, and the latest of them.',
  input: z.object({
    stage: z.string().optional().describe("A round's name, or offer, hired, rejected, withdrawn or ghosted"),
  }),
  output: z.object({ summary: PipelineSummary, ...Applications }),
  read: async ({ stage }, { agent: { pipeline } }) => ({
    summary: await pipeline.summary(),
    ...(await pipeline.list({ stage, limit: SHOWN })),
  }),
  tell: ({ summary, ...list }) =>
    lines(
      describeSummary(summary),
      list.total > 0 ? tellApplications(list) : summary.total > 0 && 'None is at that stage.',
    ),
});

export const getStaleApplications = readingTool({
  name: 'get_stale_applications',
  description: 'Unfinished applications in which nothing has happened for some days, longest wait first.',
  input: z.object({ threshold_days: z.int().min(0).max(3650).default(10) }),
  output: z.object({ threshold_days: z.number(), ...Applications }),
  read: async ({ threshold_days }, { agent }) => ({
    threshold_days,
    ...(await agent.pipeline.stale(threshold_days, { limit: SHOWN })),
  }),
  tell({ threshold_days, ...list }) {
    const quiet = `quiet for ${count(threshold_days, 'day')} or more`;
    if (list.total === 0) return `No application has been ${quiet}.`;
    return lines(`${count(list.total, 'application has', 'applications have')} been ${quiet}:`, tellApplications(list));
  },
});

export const weeklyReview = readingTool({
  name: 'weekly_review',
  description: "The pipeline's summary, its stale applications, and what to do first.",
  input: z.object({}),
  output: z.object({
    summary: PipelineSummary,
    ...Applications,
    first: z.array(z.object({ application: Application, advice: z.string() })),
  }),
  async read(_, { agent }) {
    const { summary, stale, first } = await agent.pipeline.weeklyReview();
    return { summary, first, total: summary.stale, applications: stale.slice(0, SHOWN) };
  },
  tell: ({ summary, first, ...stale }) =>
    lines(
      describeSummary(summary),
      stale.total > 0 && `\nStale:\n${tellApplications(stale)}`,
      bullets(
        'Do first',
        first.map(({ application, advice }) => `${tellApplication(application)}: ${advice}`),
      ),
    ),
});

export const getPipelineStatistics = readingTool({
  name: 'get_pipeline_statistics',
  description: 'The funnel, the time in each stage, and scores by outcome.',
  input: z.object({ since: z.iso.date().optional() }),
  output: Statistics,
  read: ({ since }, { agent }) => agent.pipeline.stats({ since }),
  tell: describeStatistics,
});

export const updateApplication = writingTool({
  name: 'update_application',
  description:
    'Asks the user to approve moving an application to a round, or to offer, hired, rejected, withdrawn or ghosted.',
  approval: 'always',
  input: z.object({ ...Which, stage: z.string().trim().min(1).max(100) }),
  plan: z.object({ which: z.string(), stage: z.string() }),
  output: Application,
  async propose({ application, job_id, stage }, context) {
    const tracked = await applicationOf(context, application, job_id);
    return {
      summary: `Move ${tellApplication(tracked)} from ${tracked.stage_name} to ${stage}.`,
      plan: { which: tracked.id, stage },
    };
  },
  write: async (move, { agent }) => (await agent.pipeline.move(move)).application,
  tell: (application) => `${tellApplication(application)} is now at ${application.stage_name}.`,
});
