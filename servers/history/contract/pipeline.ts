import { z } from 'zod';
import { Verdict } from '../../../common/screening.ts';
import type { ServerContract } from '../../kit/contract.ts';
import { ApplicationId, CandidateId, Day, Done, JobId, Key, Words } from './basics.ts';
import { Outcome, Standing } from './stages.ts';

export const STALE_AFTER_DAYS = 10;
/** How the keys of the sample's invented moves begin. No user made them, so undo passes over them. */
export const SAMPLE_KEY = 'sample';
/** The "at" of "Priya at Acme", which `get_application` passes over. */
export const JOINING_WORDS: ReadonlySet<string> = new Set(['at', 'for', 'the']);

export const Tier = z.literal([1, 2, 3], 'A tier is 1, 2 or 3').describe('1 is the most wanted');
export type Tier = z.infer<typeof Tier>;

const StageName = z.string().trim().min(1).max(100).describe("A round's name or id, or an outcome");
const When = Day.optional().describe('The day on which it happened, if not today');
const Count = z.number().describe('The applications that the figure rests on');

/** An application that somebody has acted on. Being ranked does not put a person in the pipeline. */
export const Tracked = z.object({
  id: ApplicationId,
  candidate_id: CandidateId,
  name: z.string().nullable(),
  file: z.string().nullable().describe('Of their newest resume, only for a person with no name'),
  job_id: JobId,
  job_title: z.string(),
  company: z.string().nullable(),
  tier: Tier.nullable(),
  ...Standing.shape,
  since: Day,
  idle_days: z.number().describe('Since the last move, decision, call or follow-up'),
  stale: z.boolean(),
  follow_ups: z.number().describe('In this stage'),
  score: z.number().nullable(),
  verdict: Verdict.nullable(),
  own: z.boolean().describe('The user is the applicant'),
  sample: z.boolean(),
});
export type Tracked = z.infer<typeof Tracked>;

export const TrackedInFull = Tracked.extend({
  steps: z
    .array(z.object({ stage_name: z.string(), on: Day, by: Standing.shape.by, reason: z.string().nullable() }))
    .describe('Oldest first'),
  notes: z.array(z.string()),
  stages: z.array(z.string()).describe('The names of those that it can move to'),
});
export type TrackedInFull = z.infer<typeof TrackedInFull>;

const StageCount = z.object({ name: z.string(), finished: z.boolean(), count: z.number(), stale: z.number() });

export const PipelineSummary = z.object({
  total: z.number(),
  open: z.number(),
  stale: z.number(),
  sample: z.number().describe('How many of the total are invented'),
  stages: z.array(StageCount),
});
export type PipelineSummary = z.infer<typeof PipelineSummary>;

const Median = z.object({ median_days: z.number().nullable(), count: Count });

export const Statistics = z.object({
  total: z.number(),
  sample: z.number(),
  funnel: z.array(z.object({ stage: z.string(), count: z.number().describe('Reached this stage or a later one') })),
  time_in_stage: z.array(Median.extend({ stage: z.string() })).describe('Of the stays that have ended'),
  score_by_outcome: z.array(z.object({ outcome: z.string(), average_score: z.number().nullable(), count: Count })),
  time_to_rejection: Median,
  go_rejected: z.object({ share: z.number().nullable(), rejected: z.number(), count: Count }),
});
export type Statistics = z.infer<typeof Statistics>;

export const TrackedList = z.object({ applications: z.array(Tracked), total: z.number() });
export type TrackedList = z.infer<typeof TrackedList>;

export const Board = z.object({
  columns: z.array(StageCount.extend({ applications: z.array(Tracked) })),
  jobs: z
    .array(z.object({ id: JobId, title: z.string(), company: z.string().nullable(), sample: z.boolean() }))
    .describe('All that have any'),
});
export type Board = z.infer<typeof Board>;

export const WeeklyReview = z.object({
  summary: PipelineSummary,
  stale: z.array(Tracked),
  first: z.array(z.object({ application: Tracked, advice: z.string() })),
  text: z.string(),
});
export type WeeklyReview = z.infer<typeof WeeklyReview>;

export const Change = z.object({
  application: Tracked,
  action_id: z.string().nullable().describe('Null when it was already so'),
  overtaken: z.boolean().describe('The move was recorded for its day, but what happened after that day stands'),
});
export type Change = z.infer<typeof Change>;

export const Scope = z.object({ job_id: JobId.optional(), tier: Tier.optional() });
export type Scope = z.infer<typeof Scope>;

const Page = { limit: z.int().min(1).max(1000).default(100), offset: z.int().min(0).default(0) };

export const pipelineContract = {
  list_applications: {
    description: 'The applications that somebody has logged, moved or decided on, latest activity first.',
    effect: 'reads',
    input: Scope.extend({ stage: StageName.optional(), ...Page }),
    output: TrackedList,
  },
  get_application: {
    description: 'Every application that an id, or words of a name, company or job title, fit; or else near names.',
    effect: 'reads',
    input: z.object({ query: z.string().trim().min(1).max(200) }),
    output: z.object({ applications: z.array(TrackedInFull), suggestions: z.array(z.string()) }),
  },
  get_stale_applications: {
    description: 'Unfinished applications in which nothing has happened for this many days, longest wait first.',
    effect: 'reads',
    input: z.object({ threshold_days: z.int().min(0).max(3650).default(STALE_AFTER_DAYS), ...Page }),
    output: TrackedList,
  },
  get_pipeline_summary: {
    description: 'How many applications are in each stage, and how many of them are stale.',
    effect: 'reads',
    input: Scope,
    output: PipelineSummary,
  },
  query_tracker_stats: {
    description: 'The funnel, days in each stage, scores by outcome and rejections, each with its count.',
    effect: 'reads',
    input: Scope.extend({ since: Day.optional().describe('Only applications that began on or after this day') }),
    output: Statistics,
  },
  get_weekly_review: {
    description: 'The summary, the stale applications and what to do first.',
    effect: 'reads',
    input: z.object({}),
    output: WeeklyReview,
  },
  get_board: {
    description: 'Each stage with its first applications: the longest waiting, or the latest of the finished.',
    effect: 'reads',
    hostOnly: true,
    input: Scope.extend({ cards: z.int().min(1).max(500) }),
    output: Board,
  },
  log_application: {
    description: 'Puts a person in the pipeline of a job. One who is there already stays as they are.',
    effect: 'adds',
    input: z.object({
      key: Key,
      job_id: JobId,
      candidate_id: CandidateId,
      stage: StageName.optional(),
      on: When,
      own: Tracked.shape.own.default(false),
      fit: z
        .object({ score: z.number().min(0).max(100), verdict: Verdict })
        .optional()
        .describe('For a person whom no ranking of the job has scored'),
    }),
    output: Change,
  },
  update_application: {
    description:
      'Moves an application to a stage, adds a note to it, or both. A move on an earlier day leaves later ones standing.',
    effect: 'adds',
    input: z.object({
      key: Key,
      application_id: ApplicationId,
      stage: StageName.optional(),
      on: When,
      note: Words.optional().describe('With a stage, it is the reason for the move'),
    }),
    output: Change,
  },
  update_application_outcome: {
    description: 'Records how an application turned out.',
    effect: 'adds',
    input: z.object({ key: Key, application_id: ApplicationId, outcome: Outcome, on: When, reason: Words.optional() }),
    output: Change,
  },
  set_company_tier: {
    description: 'Gives a company a tier, or with null takes it away.',
    effect: 'destroys',
    input: z.object({ company: z.string().trim().min(1).max(300), tier: Tier.nullable() }),
    output: Done,
  },
  remove_sample_pipeline: {
    description: 'Removes the jobs that were saved as samples, and all that happened in them.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({}),
    output: Done,
  },
} satisfies ServerContract;
