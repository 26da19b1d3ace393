import { z } from 'zod';
import { dayOf } from '../../../common/days.ts';
import { UserError } from '../../../common/errors.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { Breakdown, breakDown, tellBreakdown } from '../advice/breakdown.ts';
import { andMore, bullets, JobLabel, lines, Requirement, requirementsOf, tellJob, tellRequirements } from './shapes.ts';
import { readingTool } from './tool.ts';
import { JobRef, jobOf } from './tool-context.ts';

const JOBS_SHOWN = 20;

export const searchJobs = readingTool({
  name: 'search_jobs',
  description: 'Lists the jobs whose title, company or ad holds every word of the query, each with its latest ranking.',
  input: z.object({ query: z.string().max(200).default('') }),
  output: z.object({
    total: z.number(),
    jobs: z.array(
      JobLabel.extend({
        company: z.string().nullable(),
        ranked: z.object({ on: z.string(), go: z.number(), maybe: z.number(), no_go: z.number() }).nullable(),
      }),
    ),
  }),
  async read({ query }, { agent }) {
    const jobs = await agent.jobs.list(query);
    const shown = jobs.slice(0, JOBS_SHOWN).map(({ latest_run: run, ...job }) => ({
      ...job,
      ranked: run && { on: dayOf(run.recorded_at), ...run.counts },
    }));
    return { total: jobs.length, jobs: shown };
  },
  tell({ total, jobs }) {
    if (total === 0) return 'I found no job. Say "match this job:" and paste an ad to start one.';
    const items = jobs.map(({ ranked, ...job }) => {
      const run =
        ranked && `ranked on ${ranked.on}, with ${ranked.go} Go, ${ranked.maybe} Maybe and ${ranked.no_go} No go`;
      return `- ${tellJob(job)}: ${run ?? 'not ranked yet'}.`;
    });
    return lines(`${count(total, 'job')}, newest first:`, ...items, andMore(total, jobs.length));
  },
});

export const getJob = readingTool({
  name: 'get_job',
  description: "A job's current criteria and its rounds.",
  input: z.object({ job_id: JobRef }),
  output: z.object({ job: JobLabel, round: z.string(), rounds: z.array(z.string()), criteria: z.array(Requirement) }),
  async read({ job_id }, context) {
    const job = await context.agent.jobs.get(jobOf(context, job_id).id);
    const round = job.rounds.find(({ id }) => id === job.round_id)?.name ?? '';
    return { job, round, rounds: job.rounds.map(({ name }) => name), criteria: requirementsOf(job.criteria) };
  },
  tell: ({ job, round, criteria }) =>
    lines(`${tellJob(job)} has reached the round “${round}”.`, tellRequirements(criteria)),
});

export const extractJobRequirements = readingTool({
  name: 'extract_job_requirements',
  description:
    'Breaks a job ad down into requirements, and points out wording that may discriminate. Stores nothing. ' +
    "With no job_text it reads the ad in the user's message, or else the job's.",
  input: z.object({ job_text: z.string().optional(), job_id: JobRef }),
  output: z.object({
    title: z.string().nullable(),
    criteria: z.array(Requirement),
    warnings: z.array(z.object({ quote: z.string(), reason: z.string() })),
    breakdown: Breakdown.nullable().describe("A language model's reading, where one is set"),
  }),
  async read({ job_text, job_id }, context) {
    const text = job_text ?? context.pastedAd ?? (await context.agent.jobs.get(jobOf(context, job_id).id)).text;
    const { title, criteria, warnings } = readAd(text);
    if (criteria.length + warnings.length === 0) {
      throw new UserError('NO_TEXT', 'That text names no requirement. Give the whole ad.');
    }
    return {
      title,
      criteria: requirementsOf(criteria),
      warnings: warnings.map(({ sentence, reason }) => ({ quote: sentence, reason })),
      breakdown: context.model && (await breakDown(context.model, context.conceal(text))),
    };
  },
  tell({ title, criteria, warnings, breakdown }) {
    const remarks = warnings.map(({ quote, reason }) => `“${quote}” ${reason}`);
    return lines(
      `This is what the ad${title ? ` for ${title}` : ''} asks for.`,
      tellRequirements(criteria),
      bullets('Wording to change', remarks) ?? '\nI found no wording that points at a protected characteristic.',
      breakdown && tellBreakdown(breakdown),
    );
  },
});
