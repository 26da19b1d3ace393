import { z } from 'zod';
import { Criterion, Verdict } from '../../../common/screening.ts';
import type { ServerContract } from '../../kit/contract.ts';
import { CandidateId, Day, Done, Hash, JobId, Key, PAGE_SIZE, Timestamp } from './basics.ts';
import { JobDetails } from './events.ts';
import { Stage } from './stages.ts';

export const Round = Stage.extend({
  started_at: Timestamp.nullable().describe('When somebody first entered it'),
  size: z.number().nullable().describe('People who have entered it; null for the first round and those not begun'),
});
export type Round = z.infer<typeof Round>;

/** A version from the command line is for one ranking, and never becomes the job's own. */
export const CriteriaAuthor = z.enum(['ad', 'user', 'command_line']);
export type CriteriaAuthor = z.infer<typeof CriteriaAuthor>;

export const CriteriaVersion = z.object({
  version: z.number(),
  author: CriteriaAuthor,
  saved_at: Timestamp,
  by: z.string().nullable().describe('The member who saved it'),
  criteria: z.array(Criterion),
});
export type CriteriaVersion = z.infer<typeof CriteriaVersion>;

const Distribution = z
  .array(z.object({ from: z.number().min(0).max(100), people: z.int().min(0) }))
  .max(100)
  .describe("How many people score from each `from` up to the next band's, the lowest band first");
export type Distribution = z.infer<typeof Distribution>;

const RunFacts = z.object({
  criteria_version: z.int(),
  round_id: z.string(),
  as_of: Day,
  embeddings: z.boolean(),
  digest: z.string().describe('Equal for two runs with the same content'),
  report: z.string().nullable().describe('Path of the saved report, relative to the workspace'),
  distribution: Distribution.optional(),
});

const VerdictCounts = z.object({ go: z.int().min(0), maybe: z.int().min(0), no_go: z.int().min(0) });

export const Run = RunFacts.extend({
  id: z.string(),
  recorded_at: Timestamp,
  counts: VerdictCounts,
});
export type Run = z.infer<typeof Run>;

export const JobSummary = z.object({
  id: JobId,
  title: z.string(),
  company: z.string().nullable(),
  created_at: Timestamp,
  closed: z.boolean(),
  latest_run: Run.nullable(),
});
export type JobSummary = z.infer<typeof JobSummary>;

export const Job = JobSummary.extend({
  text: z.string(),
  folders: z.array(z.string()),
  rounds: z.array(Round),
  round_id: z.string().describe('The furthest round that has begun'),
  criteria_version: z.number(),
  criteria: z.array(Criterion),
});
export type Job = z.infer<typeof Job>;

export const RecordedVerdict = z.object({
  candidate_id: CandidateId,
  document_hash: Hash,
  rank: z.int().min(1),
  score: z.number().min(0).max(100),
  verdict: Verdict,
  blockers: z.array(z.string()),
  statuses: z
    .string()
    .regex(/^[mpnc]*$/)
    .describe("The first letter of each criterion's status, in their order"),
});
export type RecordedVerdict = z.infer<typeof RecordedVerdict>;

export const jobsContract = {
  search_jobs: {
    description: 'Jobs whose title, company or text holds every word of the query, newest first.',
    effect: 'reads',
    input: z.object({ query: z.string().max(200).default('') }),
    output: z.object({ jobs: z.array(JobSummary) }),
  },
  get_job: {
    description: 'A job with its ad, current criteria and rounds.',
    effect: 'reads',
    input: z.object({ job_id: JobId }),
    output: z.object({ job: Job }),
  },
  find_job: {
    description: 'The job that has this ad, if any has.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ text: z.string() }),
    output: z.object({ job: Job.nullable() }),
  },
  get_job_history: {
    description: "Every version of a job's criteria and every ranking, newest first.",
    effect: 'reads',
    input: z.object({ job_id: JobId }),
    output: z.object({ versions: z.array(CriteriaVersion), runs: z.array(Run) }),
  },
  save_job: {
    description: 'Creates a job. The same ad text is the same job: it takes the new folders and keeps its criteria.',
    effect: 'adds',
    input: z.object({
      text: z.string().trim().min(1),
      title: z.string().trim().min(1).max(300),
      company: z.string().nullable().default(null),
      folders: z.array(z.string()).default([]),
      sample: z.boolean().default(false).describe('Of the sample pipeline, and so left out of searches'),
      criteria: z.array(Criterion).min(1).max(200),
    }),
    output: z.object({ job: Job }),
  },
  update_job: {
    description:
      "Changes a job's title, company, folders or rounds. A round that has begun can be renamed, but not moved.",
    effect: 'destroys',
    hostOnly: true,
    input: z.object({
      job_id: JobId,
      title: z.string().trim().min(1).max(300).optional(),
      company: z.string().trim().min(1).max(300).nullable().optional(),
      folders: z.array(z.string()).optional(),
      rounds: z
        .array(z.object({ id: z.string().min(1).max(50), name: z.string().trim().min(1).max(100) }))
        .min(1)
        .max(12)
        .optional(),
      before: JobDetails.partial().optional().describe('As the user saw them. If one has changed since, it refuses'),
    }),
    output: z.object({ job: Job }),
  },
  close_job: {
    description: "Puts a job out of everybody's way, or brings it back. Its history is untouched.",
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ job_id: JobId, closed: z.boolean() }),
    output: Done,
  },
  compare_criteria: {
    description: "How a job's criteria differ from an earlier version of them.",
    effect: 'reads',
    hostOnly: true,
    input: z.object({ job_id: JobId, version: z.int() }),
    output: z.object({ by: CriteriaVersion.shape.by, differences: z.array(z.string()) }),
  },
  save_criteria: {
    description: 'Saves criteria as a new version, unless they equal the current one.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      job_id: JobId,
      author: CriteriaAuthor,
      criteria: z.array(Criterion).min(1).max(200),
      based_on: z
        .int()
        .optional()
        .describe('The version that was edited. If the criteria have changed since, it refuses'),
    }),
    output: z.object({ version: z.int().describe('The one that holds these criteria') }),
  },
  record_screening: {
    description: 'Records a ranking, in chunks that share a key. It shows only once the chunk with `run` has come.',
    effect: 'adds',
    input: z.object({
      key: Key,
      job_id: JobId,
      verdicts: z.array(RecordedVerdict).max(PAGE_SIZE),
      run: RunFacts.optional().describe('Sent with the last chunk, which commits the ranking'),
      whole: z
        .object({ counts: VerdictCounts, sent: z.int().describe('How many verdicts all the chunks hold') })
        .optional()
        .describe('With `run`, when only some of the verdicts are sent: the counts of everybody who was ranked'),
    }),
    output: z.object({ run: Run.nullable() }),
  },
  record_scores: {
    description: "Brings people's latest scores in step with the job's ranking, between two recorded rankings.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      job_id: JobId,
      criteria_version: z.int(),
      scores: z.array(RecordedVerdict.pick({ candidate_id: true, score: true, verdict: true })).max(PAGE_SIZE),
    }),
    output: z.object({ changed: z.int() }),
  },
} satisfies ServerContract;
