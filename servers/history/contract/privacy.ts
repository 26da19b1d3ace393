import { z } from 'zod';
import type { ServerContract } from '../../kit/contract.ts';
import { Approval } from './approvals.ts';
import { CandidateId, Cursor, Done, ERASURES_AT_ONCE, Hash, PAGE_SIZE, Timestamp } from './basics.ts';
import { Stated } from './inbox.ts';
import { RecordedVerdict } from './jobs.ts';
import { CandidateHistory, SuppliedText } from './people.ts';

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
});
export type Erasure = z.infer<typeof Erasure>;

/** A person, by all that they can be recognised by. */
export const Subject = Erasure.pick({ candidate_id: true, names: true, emails: true, phones: true });
export type Subject = z.infer<typeof Subject>;

const Name = z.array(z.string()).describe('Its words, without case or accents');

/** What points at some people and at nobody else. */
export const Identifiers = z.object({
  contacts: z.array(z.string()).describe('Normalised'),
  names: z.array(Name),
  loneWords: z.array(z.string()).describe("The words of those names that are in nobody else's"),
  similarNames: z.array(Name).describe("Other people's names that have words in common with them"),
});
export type Identifiers = z.infer<typeof Identifiers>;

export const PersonalData = CandidateHistory.extend({
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  supplied_texts: z.array(SuppliedText),
  approvals: z.array(Approval),
  stated: Stated.nullable().describe('If they are the job seeker'),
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

export const privacyContract = {
  export_candidate: {
    description: 'All that the history holds on a person, with nothing withheld.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ candidate_id: CandidateId }),
    output: z.object({ candidate: PersonalData }),
  },
  get_identifiers: {
    description: 'Those of the names and contacts of some people that nobody else has.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ subjects: z.array(Subject).max(ERASURES_AT_ONCE) }),
    output: Identifiers,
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
  bar_documents: {
    description: "Keeps an erased person's other files, such as a cover letter, from being imported again.",
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ hashes: z.array(Hash).max(PAGE_SIZE) }),
    output: Done,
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
