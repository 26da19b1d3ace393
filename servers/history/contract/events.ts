/** What people did. */
import { z } from 'zod';
import { ProfileCorrections, Status } from '../../../common/screening.ts';
import { CandidateId, Day, JobId, Timestamp, Words } from './basics.ts';
import { Decision, Scored, Stage } from './stages.ts';

export const AboutCriterion = { criterion: z.string().min(1).describe('Its wording at the time'), status: Status };
/** The id outlives a rewording. It is missing where no criterion of the job had that wording. */
export const OnCriterion = { ...AboutCriterion, criterion_id: z.string().optional() };

export const JobDetails = z.object({
  title: z.string(),
  company: z.string().nullable(),
  folders: z.array(z.string()),
  rounds: z.array(Stage),
});
export type JobDetails = z.infer<typeof JobDetails>;

/** Why a language model gave the status that it did. */
export const Opinion = z.object({
  reason: Words,
  confidence: z.number().min(0).max(1),
  model: z.string().min(1).max(200),
});
export const SecondOpinion = {
  ...AboutCriterion,
  quote: Words.nullable().describe('Checked against the resume by the caller; null only with "not_stated"'),
  ...Opinion.shape,
};

export const LetterKind = z.enum(['follow_up', 'invitation', 'rejection']);
export type LetterKind = z.infer<typeof LetterKind>;

export const Letter = z.object({
  kind: LetterKind,
  to: z.string().min(1).max(320),
  subject: z.string().max(300),
  text: z.string().min(1).max(20_000),
});
export type Letter = z.infer<typeof Letter>;

/** What became of a letter that was approved. */
export const Receipt = z.object({
  result: z.enum(['saved', 'sent', 'by_hand']).describe('"sent" only if the mail server accepted it'),
  file: z.string().nullable().describe('Of a saved letter, relative to the workspace'),
});
export type Receipt = z.infer<typeof Receipt>;

/** What a client made of somebody in a pack. It is neither the recruiter's decision nor the machine's verdict. */
export const ClientView = z.object({
  choice: z.enum(['yes', 'maybe', 'no']).nullable().describe('Null when the client only commented'),
  comment: Words.nullable(),
});
export type ClientView = z.infer<typeof ClientView>;

const IntoStage = {
  stage: z.string().describe("An outcome or a round, which a person's history gives by its name"),
  on: Day.nullable().describe('The day, if the user gave one'),
};

export const EventDetail = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('decision'),
    decision: Decision,
    reason: z.string().nullable(),
    from: z.string().optional().describe('The id of the stage that they were in'),
    stage: IntoStage.stage.optional().describe('Where an advance took them; missing when it only marked them'),
  }),
  z.object({ kind: z.literal('note'), text: z.string() }),
  z.object({ kind: z.literal('status_corrected'), ...OnCriterion, note: z.string().nullable() }),
  z.object({ kind: z.literal('said_on_call'), ...OnCriterion, question: z.string(), answer: z.string() }),
  z.object({ kind: z.literal('second_opinion'), ...SecondOpinion, ...OnCriterion }),
  z.object({ kind: z.literal('summary_saved'), text: z.string().nullable() }),
  z.object({ kind: z.literal('client_view'), ...ClientView.shape }),
  z.object({ kind: z.literal('profile_corrected'), corrections: ProfileCorrections }),
  z.object({ kind: z.literal('added_to_job') }),
  z.object({ kind: z.literal('round_entered') }),
  z.object({ kind: z.literal('logged'), ...IntoStage, own: z.boolean() }),
  z.object({ kind: z.literal('moved'), ...IntoStage, reason: z.string().nullable() }),
  z.object({ kind: z.literal('followed_up'), letter: Letter, ...Receipt.shape }),
  z.object({ kind: z.literal('criteria_saved'), version: z.int(), replaced: z.int() }),
  z.object({ kind: z.literal('job_changed'), before: JobDetails }),
  z.object({ kind: z.literal('resume_added'), file: z.string() }),
  z.object({ kind: z.literal('merged'), other_id: CandidateId }),
  z.object({ kind: z.literal('parted'), from_id: CandidateId, other_id: CandidateId }),
]);
export type EventDetail = z.infer<typeof EventDetail>;

export const Event = z.object({
  action_id: z.string().describe('Shared by the events of one call, which are undone together'),
  at: Timestamp,
  by: z.string().nullable().describe("The name of the team's member who did it"),
  job_id: JobId.nullable(),
  job_title: z.string().nullable(),
  round: z.string().nullable().describe("The round's name"),
  undone: z.boolean(),
  people: z.int().describe('How many the action befell'),
  detail: EventDetail,
  scored: Scored.nullable().describe('What they scored at the moment of a decision or a move'),
});
export type Event = z.infer<typeof Event>;
