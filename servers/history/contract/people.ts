import { z } from 'zod';
import { Fingerprint } from '../../../common/identity/fingerprint.ts';
import { ProfileCorrections, Verdict } from '../../../common/screening.ts';
import type { ServerContract } from '../../kit/contract.ts';
import { Action, CandidateId, Cursor, Day, Done, Hash, JobId, Key, PAGE_SIZE, Timestamp } from './basics.ts';
import { Event } from './events.ts';
import { Standing } from './stages.ts';

export const NewDocument = z.object({
  hash: Hash,
  file: z.string(),
  dated: Day.describe("The document's own date, or else its file's"),
  name: z.string().nullable(),
  latest_title: z.string().nullable(),
  latest_month: z.string().max(7).nullable().default(null).describe('The last YYYY-MM in which a role begins or ends'),
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  fingerprint: Fingerprint.optional().describe('Without it, resumes are compared by name and contacts alone'),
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

export const JobStanding = Standing.extend({
  job_id: JobId,
  job_title: z.string(),
  sample: z.boolean(),
  score: z.number().nullable(),
  verdict: Verdict.nullable(),
});
export type JobStanding = z.infer<typeof JobStanding>;

export const CandidateHistory = Candidate.extend({
  applications: z.array(JobStanding).describe('Where they stand in each job, newest job first'),
  screenings: z.array(Screening).describe('Newest first'),
  events: z.array(Event).describe('Newest first'),
});
export type CandidateHistory = z.infer<typeof CandidateHistory>;

/** Resumes that are filed under one person, although the identity rule would not join them. */
export const SuppliedText = z.object({
  hash: Hash,
  text: z.string().min(1).max(1_000_000),
  reading: z
    .object({
      layout: z.string(),
      hidden_text: z.array(z.string()),
      saved_on: z.string().nullable(),
      has_pages: z.boolean().describe('The file is a PDF that opens without a password'),
    })
    .optional()
    .describe('What else the file gave, unless the text was pasted'),
});
export type SuppliedText = z.infer<typeof SuppliedText>;

export const DoubtfulJoin = z.object({
  candidate: Candidate,
  reason: z.string(),
  groups: z
    .array(z.array(z.object({ hash: Hash, file: z.string(), name: z.string().nullable() })))
    .describe('The resumes of each person whom the rule would make of them, with the names as read'),
});
export type DoubtfulJoin = z.infer<typeof DoubtfulJoin>;

export const WhereDecisionsGo = z.enum(['stay', 'go_with_it']);
export type WhereDecisionsGo = z.infer<typeof WhereDecisionsGo>;

export const peopleContract = {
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
    description: 'Finds or creates the person behind each resume: the same name in full, and a contact of their own.',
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
      people: z.number().describe('Changes to who is who, corrections, supplied texts, erasures, and their undoing'),
      jobs: z.number().describe('Jobs, criteria, rounds, runs and applications'),
    }),
  },
  supply_text: {
    description: 'Keeps the text that a user pasted, or unlocked with a password, for a file that could not be read.',
    effect: 'destroys',
    hostOnly: true,
    input: SuppliedText,
    output: Done,
  },
  withdraw_text: {
    description:
      'Takes back a supplied text. Its person goes too, if they have no other resume and nothing was decided.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ hash: Hash }),
    output: Done,
  },
  withdraw_document: {
    description: "Takes back a file that proved to be nobody's resume. What was decided on its person is kept.",
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ hash: Hash }),
    output: Done,
  },
  join_rows: {
    description: 'Joins registered rows of lists to the documents that are named, and to those with the same address.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ rows: z.array(z.object({ hash: Hash, same_as: z.array(Hash) })).max(PAGE_SIZE) }),
    output: Done,
  },
  get_supplied_texts: {
    description: 'The supplied texts of those files that have one.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ hashes: z.array(Hash).max(PAGE_SIZE) }),
    output: z.object({ texts: z.array(SuppliedText) }),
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
  list_doubtful_joins: {
    description: 'People whose resumes may be several people’s, and whom only the user may part.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ candidate_id: CandidateId.optional() }),
    output: z.object({ joins: z.array(DoubtfulJoin) }),
  },
  confirm_join: {
    description: 'Notes that all the resumes of a person are theirs, so that they are not doubted again.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ candidate_id: CandidateId }),
    output: Done,
  },
  part_document: {
    description: 'Says that a resume, with its copies and versions, is somebody else’s. One of the two gets a new id.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({
      key: Key,
      candidate_id: CandidateId,
      hash: Hash,
      decisions: WhereDecisionsGo.describe('With them go the id, the notes and the corrections'),
    }),
    output: Action.extend({ new_id: CandidateId }),
  },
  correct_profile: {
    description: "Puts right what was misread of a person's name, title, years or degree.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({ key: Key, candidate_id: CandidateId, corrections: ProfileCorrections }),
    output: Action,
  },
} satisfies ServerContract;
