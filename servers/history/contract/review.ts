import { z } from 'zod';
import type { ServerContract } from '../../kit/contract.ts';
import { Action, CandidateId, Cursor, Day, InJob, JobId, Key, PAGE_SIZE, Words } from './basics.ts';
import { AboutCriterion, ClientView, EventDetail, OnCriterion, Opinion, SecondOpinion } from './events.ts';
import { Decision, Scored, Stage, Standing } from './stages.ts';

/** How a round ended for one person. It is never scored again. */
export const PastRound = z.object({
  round_id: z.string(),
  decision: Decision.nullable(),
  reason: z.string().nullable(),
  by: Standing.shape.by,
  left_on: Day,
  left_for: z.string().describe("The next stage's name"),
  scored: Scored.nullable().describe('At the moment of the move'),
});
export type PastRound = z.infer<typeof PastRound>;

/** A person in a job, as the events that were not undone leave them. */
export const Application = Standing.extend({
  candidate_id: CandidateId,
  reason: z.string().nullable().describe('For the decision, or else for the move into this stage'),
  round_id: z.string().describe('The round that they are in or were last in, whose criteria count for them'),
  past_rounds: z.array(PastRound),
  added: z.boolean().describe('A user added them to the job, or logged the application'),
  notes: z.array(z.string()),
  summary: z.string().nullable().describe('For a client pack, if a user has written one'),
  client_view: ClientView.nullable(),
  statuses: z.array(
    z.object({
      ...OnCriterion,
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
  latest: Standing.extend({ job_title: z.string() })
    .nullable()
    .describe('In the other job where they were last acted on'),
});
export type SeenBefore = z.infer<typeof SeenBefore>;

/** What a decision comes to. */
export const Plan = z.object({
  candidate_ids: z.array(CandidateId).describe('Those on whom it falls'),
  from: z.string().nullable().describe('The stage that they are in'),
  to: Stage.nullable().describe('Where an advance takes them; null when it only marks them'),
  skipped: z.array(Standing.extend({ candidate_id: CandidateId })).describe('Further on, or finished'),
});
export type Plan = z.infer<typeof Plan>;

export const Decided = Plan.extend({ action_id: z.string().nullable().describe('Null when nothing changed') });
export type Decided = z.infer<typeof Decided>;

/** The most people in one client pack, and so on one feedback sheet. */
export const PEOPLE_IN_A_PACK = 50;

const People = { job_id: JobId, candidate_ids: z.array(CandidateId).min(1).max(100_000) };
const Proposed = z.object({
  ...People,
  decision: Decision,
  seen_in: z.string().optional().describe('The stage in which the user saw them, so that nobody is advanced twice'),
});

export const reviewContract = {
  get_job_progress: {
    description: 'What people have decided and noted in a job.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({
      job_id: JobId,
      after_action: z.int().optional().describe('Only of the people whom a later action, or its undoing, befell'),
      cursor: Cursor,
    }),
    output: z.object({
      applications: z.array(Application),
      cleared: z.array(CandidateId).describe('Those of them of whom nothing stands any more'),
      last_action: z.int(),
      next_cursor: Cursor,
    }),
  },
  list_seen_before: {
    description: 'The people who were screened before this job, of everybody or of those named.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ job_id: JobId, candidate_ids: z.array(CandidateId).max(PAGE_SIZE).optional(), cursor: Cursor }),
    output: z.object({ people: z.array(SeenBefore), next_cursor: Cursor }),
  },
  add_to_job: {
    description: 'Adds people to a job from outside its folders.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, ...People }),
    output: Action,
  },
  plan_decision: {
    description: 'What record_decision would do.',
    effect: 'reads',
    hostOnly: true,
    input: Proposed,
    output: Plan,
  },
  record_decision: {
    description: 'Records a decision on those of the candidates who are in the earliest open stage among them.',
    effect: 'adds',
    hostOnly: true,
    input: Proposed.extend({ key: Key, reason: Words.nullable().default(null) }),
    output: Decided,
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
  save_summary: {
    description: "Keeps a user's summary of a candidate for the job's client pack. Null gives it up.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({ ...InJob, text: Words.nullable() }),
    output: Action,
  },
  record_client_views: {
    description: 'Records what a client made of some candidates: all of it, or none. It moves nobody.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      key: Key,
      job_id: JobId,
      views: z
        .array(ClientView.extend({ candidate_id: CandidateId }))
        .min(1)
        .max(PEOPLE_IN_A_PACK),
    }),
    output: z.object({ action_ids: z.array(z.string()).describe('One for each view') }),
  },
  start_round: {
    description:
      'Advances people into a round, which begins with its first. It skips whoever is further on or finished.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, ...People, round_id: z.string() }),
    output: Decided,
  },
  undo_action: {
    description:
      "Takes back an action of the caller's own: the one named, or else the job's latest, or else the latest of all.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      key: Key,
      action_id: z.string().optional(),
      job_id: JobId.optional(),
      kind: z.enum(['decision', 'note']).optional().describe('The latest of this kind. A move counts as a decision'),
    }),
    output: z.object({
      undone: z
        .object({
          candidate_ids: z.array(CandidateId),
          job: z.object({ id: JobId, title: z.string() }).nullable(),
          detail: EventDetail,
        })
        .nullable(),
    }),
  },
} satisfies ServerContract;
