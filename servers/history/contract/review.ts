import { z } from 'zod';
import type { ServerContract } from '../../kit/contract.ts';
import { Action, CandidateId, Cursor, InJob, JobId, Key, Words } from './basics.ts';
import { AboutCriterion, Decision, EventDetail, Opinion, SecondOpinion } from './events.ts';
import { Job } from './jobs.ts';

/** A person in a job, as the events that were not undone leave them. */
export const Application = z.object({
  candidate_id: CandidateId,
  stage: z.string().describe("A round's id, or an outcome"),
  added: z.boolean().describe("A user added them, so they are ranked even if outside the job's folders"),
  rounds: z.array(z.string()).describe('Ids of the frozen lists that they are on'),
  decisions: z.array(z.object({ round_id: z.string(), decision: Decision, reason: z.string().nullable() })),
  notes: z.array(z.string()),
  statuses: z.array(
    z.object({
      ...AboutCriterion,
      source: z.enum(['corrected', 'said_on_call', 'model']),
      words: z.string().nullable().describe("The correction's note, the answer, or the model's quote"),
      opinion: Opinion.extend({ action_id: z.string() }).optional().describe('When the source is "model"'),
    }),
  ),
});
export type Application = z.infer<typeof Application>;

export const SeenBefore = z.object({
  candidate_id: CandidateId,
  jobs: z.number().describe('Jobs, created before this one, for which they were ranked'),
  last_decision: z.object({ job_title: z.string(), decision: Decision }).nullable().describe('In any other job'),
});
export type SeenBefore = z.infer<typeof SeenBefore>;

export const reviewContract = {
  get_job_progress: {
    description: 'What people have decided and noted in a job.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ job_id: JobId, cursor: Cursor }),
    output: z.object({ applications: z.array(Application), next_cursor: Cursor }),
  },
  list_seen_before: {
    description: 'The people who were screened before this job.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ job_id: JobId, cursor: Cursor }),
    output: z.object({ people: z.array(SeenBefore), next_cursor: Cursor }),
  },
  add_to_job: {
    description: 'Adds people to a job from outside its folders.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, job_id: JobId, candidate_ids: z.array(CandidateId).min(1).max(100_000) }),
    output: Action,
  },
  record_decision: {
    description: "Records a person's decision on one or more candidates in the job's current round.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      key: Key,
      job_id: JobId,
      candidate_ids: z.array(CandidateId).min(1).max(100_000),
      decision: Decision,
      reason: Words.nullable().default(null),
    }),
    output: Action,
  },
  add_note: {
    description: 'Adds a note on a candidate in a job.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ ...InJob, text: Words }),
    output: Action,
  },
  correct_status: {
    description: "Overrules the status that the matcher gave to one of a candidate's criteria.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({ ...InJob, ...AboutCriterion, note: Words.nullable().default(null) }),
    output: Action,
  },
  record_answer: {
    description: 'Records what a candidate said on a call about a criterion. It counts as evidence.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ ...InJob, ...AboutCriterion, question: Words, answer: Words }),
    output: Action,
  },
  record_second_opinion: {
    description: "Keeps a language model's reading of a criterion. A person's correction or answer always outranks it.",
    effect: 'adds',
    hostOnly: true,
    input: z
      .object({ ...InJob, ...SecondOpinion })
      .refine(({ status, quote }) => quote !== null || status === 'not_stated', 'That status needs a quote.'),
    output: Action,
  },
  start_round: {
    description: 'Begins the round after the current one, and freezes its list.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      key: Key,
      job_id: JobId,
      round_id: z.string(),
      candidate_ids: z.array(CandidateId).min(1).max(100_000),
    }),
    output: z.object({ job: Job }),
  },
  undo_action: {
    description: "Takes back a decision, note, correction, answer or merge: the one named, or the job's latest.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, action_id: z.string().optional(), job_id: JobId.optional() }),
    output: z.object({
      undone: z.object({ candidate_ids: z.array(CandidateId), detail: EventDetail }).nullable(),
    }),
  },
} satisfies ServerContract;
