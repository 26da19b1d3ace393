import { z } from 'zod';
import { Criterion, ProfileCorrections, Status, Verdict } from '../../common/screening.ts';
import type { ServerContract } from '../kit/contract.ts';

const CandidateId = z.string().regex(/^C-\d+$/, 'A candidate id looks like C-7');
const JobId = z.string().regex(/^J-\d+$/, 'A job id looks like J-1');
const Hash = z.string().min(1).max(128).describe("Hash of a file's bytes");
const Timestamp = z.string().describe('ISO 8601');
const Day = z.iso.date();
const Key = z.string().min(1).max(200).describe('Any unique text. A repeat of the same key writes nothing more.');
const Cursor = z.string().optional();
const Words = z.string().trim().min(1).max(10_000);

/** The most rows that one call takes or gives, which keeps every message far below MCP's 10 MiB. */
export const PAGE_SIZE = 5000;
/** The most people that one erasure call takes or gives. */
export const ERASURES_AT_ONCE = 500;

// People

export const NewDocument = z.object({
  hash: Hash,
  file: z.string(),
  dated: Day.describe("The document's own date, or else its file's"),
  name: z.string().nullable(),
  latest_title: z.string().nullable(),
  emails: z.array(z.string()),
  phones: z.array(z.string()),
});
export type NewDocument = z.infer<typeof NewDocument>;

export const Ownership = z.object({
  hash: Hash,
  candidate_id: CandidateId.nullable().describe('null: the person was erased, and must not be imported again'),
});
export type Ownership = z.infer<typeof Ownership>;

export const Candidate = z.object({
  id: CandidateId,
  name: z.string().nullable(),
  latest_title: z.string().nullable(),
  corrections: ProfileCorrections,
  documents: z
    .array(z.object({ hash: Hash, file: z.string(), dated: Day, added_at: Timestamp }))
    .describe('Newest first'),
});
export type Candidate = z.infer<typeof Candidate>;

// Jobs

export const Round = z.object({
  id: z.string(),
  name: z.string(),
  started_at: Timestamp.nullable(),
  size: z.number().nullable().describe('People on its frozen list; null for the first round and those not begun'),
});
export type Round = z.infer<typeof Round>;

export const CriteriaAuthor = z.enum(['ad', 'user', 'command_line']);
export type CriteriaAuthor = z.infer<typeof CriteriaAuthor>;

export const CriteriaVersion = z.object({
  version: z.number(),
  author: CriteriaAuthor,
  saved_at: Timestamp,
  criteria: z.array(Criterion),
});
export type CriteriaVersion = z.infer<typeof CriteriaVersion>;

const RunFacts = z.object({
  criteria_version: z.int(),
  round_id: z.string(),
  as_of: Day,
  embeddings: z.boolean(),
  digest: z.string().describe('Equal for two runs with the same content'),
  report: z.string().nullable().describe('Path of the saved report, relative to the workspace'),
});

export const Run = RunFacts.extend({
  id: z.string(),
  recorded_at: Timestamp,
  counts: z.object({ go: z.number(), maybe: z.number(), no_go: z.number() }),
});
export type Run = z.infer<typeof Run>;

export const JobSummary = z.object({
  id: JobId,
  title: z.string(),
  company: z.string().nullable(),
  created_at: Timestamp,
  latest_run: Run.nullable(),
});
export type JobSummary = z.infer<typeof JobSummary>;

export const Job = JobSummary.extend({
  text: z.string(),
  folders: z.array(z.string()),
  rounds: z.array(Round),
  round_id: z.string().describe('The current round: the last that was begun'),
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

// What people did

export const Decision = z.enum(['advance', 'maybe', 'reject']);
export type Decision = z.infer<typeof Decision>;

/** Held by the criterion's wording and not its id, so it outlives a re-reading of the ad and lapses with a rewording. */
const AboutCriterion = { criterion: z.string().min(1), status: Status };

/** Why a language model gave the status that it did. */
const Opinion = z.object({ reason: Words, confidence: z.number().min(0).max(1), model: z.string().min(1).max(200) });
const SecondOpinion = {
  ...AboutCriterion,
  quote: Words.nullable().describe('Checked against the resume by the caller; null only with "not_stated"'),
  ...Opinion.shape,
};

export const EventDetail = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('decision'), decision: Decision, reason: z.string().nullable() }),
  z.object({ kind: z.literal('note'), text: z.string() }),
  z.object({ kind: z.literal('status_corrected'), ...AboutCriterion, note: z.string().nullable() }),
  z.object({ kind: z.literal('said_on_call'), ...AboutCriterion, question: z.string(), answer: z.string() }),
  z.object({ kind: z.literal('second_opinion'), ...SecondOpinion }),
  z.object({ kind: z.literal('profile_corrected'), corrections: ProfileCorrections }),
  z.object({ kind: z.literal('added_to_job') }),
  z.object({ kind: z.literal('round_entered') }),
  z.object({ kind: z.literal('resume_added'), file: z.string() }),
  z.object({ kind: z.literal('merged'), other_id: CandidateId }),
]);
export type EventDetail = z.infer<typeof EventDetail>;

export const Event = z.object({
  action_id: z.string().describe('Shared by the events of one call, which are undone together'),
  at: Timestamp,
  job_id: JobId.nullable(),
  job_title: z.string().nullable(),
  round: z.string().nullable().describe("The round's name"),
  undone: z.boolean(),
  detail: EventDetail,
});
export type Event = z.infer<typeof Event>;

export const Screening = z.object({
  job_id: JobId,
  job_title: z.string(),
  run_id: z.string(),
  round: z.string(),
  date: Timestamp,
  rank: z.number(),
  out_of: z.number(),
  score: z.number(),
  verdict: Verdict,
  blockers: z.array(z.string()),
});
export type Screening = z.infer<typeof Screening>;

export const CandidateHistory = Candidate.extend({
  screenings: z.array(Screening).describe('Newest first'),
  events: z.array(Event).describe('Newest first'),
});
export type CandidateHistory = z.infer<typeof CandidateHistory>;

/** A person in a job, as the events that were not undone leave them. */
export const Application = z.object({
  candidate_id: CandidateId,
  stage: z.string().describe('The id of the last round that they entered, or "rejected"'),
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

// Privacy

/** An erasure that has begun, with what the other stores need to find the person. */
export const Erasure = z.object({
  candidate_id: CandidateId,
  begun_at: Timestamp,
  merged_ids: z.array(CandidateId).describe('The other ids that they have had'),
  hashes: z.array(Hash),
  files: z.array(z.string()),
  names: z.array(z.string()),
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  reports: z.array(z.string()).describe('Of the runs that they were in, relative to the workspace'),
});
export type Erasure = z.infer<typeof Erasure>;

export const PersonalData = CandidateHistory.extend({
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  supplied_texts: z.array(z.object({ hash: Hash, text: z.string() })),
  assessments: z.array(
    RecordedVerdict.pick({ document_hash: true, statuses: true }).extend({
      run_id: z.string(),
      criteria: z.array(z.string()).describe("The wording of the run's version of the criteria"),
    }),
  ),
});
export type PersonalData = z.infer<typeof PersonalData>;

const ToErase = z.object({ candidate_ids: z.array(CandidateId).min(1).max(ERASURES_AT_ONCE) });
const BackupFile = z.string().min(1).describe('Absolute, or relative to the workspace');
const InJob = { key: Key, job_id: JobId, candidate_id: CandidateId };
const Action = z.object({ action_id: z.string().describe('Give it to undo_action to take this back') });
const Done = z.object({});

export const historyContract = {
  get_candidate_history: {
    description: 'Every ranking and event of a person. A name returns all whom it fits, or else the nearest names.',
    effect: 'reads',
    input: z.object({ name: z.string().trim().min(1).max(200).optional(), candidate_id: CandidateId.optional() }),
    output: z.object({ candidates: z.array(CandidateHistory), suggestions: z.array(z.string()) }),
  },
  get_candidate: {
    description: 'A person and their resume versions, without contact details.',
    effect: 'reads',
    input: z.object({ candidate_id: CandidateId }),
    output: z.object({ candidate: Candidate }),
  },
  get_contact: {
    description: "A person's e-mail addresses and phone numbers, from their newest resume first.",
    effect: 'reads',
    hostOnly: true,
    input: z.object({ candidate_id: CandidateId }),
    output: z.object({ emails: z.array(z.string()), phones: z.array(z.string()) }),
  },
  register_documents: {
    description: 'Finds or creates the person behind each resume: the same e-mail or phone, and a compatible name.',
    effect: 'adds',
    input: z.object({ documents: z.array(NewDocument).max(PAGE_SIZE) }),
    output: z.object({ documents: z.array(Ownership) }),
  },
  list_documents: {
    description: 'Who owns each known resume, and the corrections that users made to what was read.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ cursor: Cursor }),
    output: z.object({
      documents: z.array(Ownership),
      corrections: z.array(z.object({ candidate_id: CandidateId, corrections: ProfileCorrections })),
      next_cursor: Cursor,
    }),
  },
  get_revision: {
    description: 'Counters that rise with writes, so that a client can tell when its copy is out of date.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({
      people: z.number().describe('Merges, profile corrections, supplied texts, erasures, and the undoing of these'),
      jobs: z.number().describe('Jobs, criteria, rounds, runs and applications'),
    }),
  },
  supply_text: {
    description: 'Keeps the text that a user pasted, or unlocked with a password, for a file that could not be read.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ hash: Hash, text: z.string().min(1).max(1_000_000) }),
    output: Done,
  },
  get_supplied_texts: {
    description: 'The supplied texts of those files that have one.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ hashes: z.array(Hash).max(PAGE_SIZE) }),
    output: z.object({ texts: z.array(z.object({ hash: Hash, text: z.string() })) }),
  },
  suggest_duplicates: {
    description: 'Pairs of people who may be one person, each with the reason.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ pairs: z.array(z.object({ first: Candidate, second: Candidate, reason: z.string() })) }),
  },
  merge_candidates: {
    description: 'Makes two people one, under the id that is kept.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, keep_id: CandidateId, merge_id: CandidateId }),
    output: Action,
  },
  keep_apart: {
    description: 'Notes that two people are not the same, so that they are not suggested again.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ first_id: CandidateId, second_id: CandidateId }),
    output: Done,
  },
  correct_profile: {
    description: "Puts right what was misread of a person's name, title, years or degree.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, candidate_id: CandidateId, corrections: ProfileCorrections }),
    output: Action,
  },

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
      criteria: z.array(Criterion).min(1).max(200),
    }),
    output: z.object({ job: Job }),
  },
  update_job: {
    description: "Changes a job's title, folders or rounds. A round that has begun can be renamed, but not moved.",
    effect: 'destroys',
    hostOnly: true,
    input: z.object({
      job_id: JobId,
      title: z.string().trim().min(1).max(300).optional(),
      folders: z.array(z.string()).optional(),
      rounds: z
        .array(z.object({ id: z.string().min(1).max(50), name: z.string().trim().min(1).max(100) }))
        .min(1)
        .max(12)
        .optional(),
    }),
    output: z.object({ job: Job }),
  },
  save_criteria: {
    description: 'Saves criteria as a new version, unless they equal the current one.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ job_id: JobId, author: CriteriaAuthor, criteria: z.array(Criterion).min(1).max(200) }),
    output: z.object({ job: Job }),
  },
  record_screening: {
    description: 'Records a ranking, in chunks that share a key. It shows only once the chunk with `run` has come.',
    effect: 'adds',
    input: z.object({
      key: Key,
      job_id: JobId,
      verdicts: z.array(RecordedVerdict).max(PAGE_SIZE),
      run: RunFacts.optional().describe('Sent with the last chunk, which commits the ranking'),
    }),
    output: z.object({ run: Run.nullable() }),
  },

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

  export_candidate: {
    description: 'All that the history holds on a person, with nothing withheld.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ candidate_id: CandidateId }),
    output: z.object({ candidate: PersonalData }),
  },
  list_inactive: {
    description: 'People with no new resume, decision or note for this many days. Being ranked is not activity.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ days: z.int().min(0).max(36_500), cursor: Cursor }),
    output: z.object({
      people: z.array(z.object({ candidate_id: CandidateId, name: z.string().nullable(), last_activity: Timestamp })),
      next_cursor: Cursor,
    }),
  },
  begin_erasure: {
    description: 'Notes for good that people are to be erased. From now on their resumes belong to nobody.',
    effect: 'destroys',
    hostOnly: true,
    input: ToErase,
    output: z.object({ erasures: z.array(Erasure) }),
  },
  list_erasures: {
    description: 'The oldest erasures that were begun and not finished.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ erasures: z.array(Erasure) }),
  },
  finish_erasure: {
    description:
      'Removes people whose erasure has begun, leaving only hashes. Call it once the other stores are clear.',
    effect: 'destroys',
    hostOnly: true,
    input: ToErase,
    output: Done,
  },
  back_up_history: {
    description: "Writes a consistent copy of the history to a new file in the workspace's backups.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ file: BackupFile }),
  },
  restore_history: {
    description: 'Replaces the history with a backup, once that is checked and the present one is backed up.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ file: BackupFile }),
    output: z.object({
      previous: BackupFile,
      erasures: z.number().describe('People in the backup who were erased since. Their erasures have begun again.'),
    }),
  },
} satisfies ServerContract;
