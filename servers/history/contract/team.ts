/** What the members of a team share beside the history itself: their resumes, and one feed of what changed. */
import { z } from 'zod';
import { TextSource } from '../../../common/origin.ts';
import type { ServerContract } from '../../kit/contract.ts';
import { CandidateId, Day, Done, Hash, PAGE_SIZE, Timestamp } from './basics.ts';

/** The most texts that one call takes or gives. */
export const TEXTS_AT_ONCE = 50;
/** Some three hundred pages. */
export const LONGEST_SHARED_TEXT = 1_000_000;

/** All that a file gave. A member makes the profile from it, as from the file. */
export const SharedText = z.object({
  hash: Hash,
  text: z.string().min(1).max(LONGEST_SHARED_TEXT),
  layout: z.string(),
  source: TextSource,
  is_pdf: z.boolean(),
  saved_on: z.string().nullable(),
  hidden_text: z.array(z.string()),
  came: z.object({ through: z.string(), on: Day.nullable() }).optional().describe('If by mail or in a list'),
});
export type SharedText = z.infer<typeof SharedText>;

const Folder = {
  folder: z.string().min(1).describe('Its path on the computer that has it, which is also how a job names it'),
  sample: z.boolean().describe('It holds the invented people whom Plainsift ships'),
};
const Place = { path: z.string().min(1), modified: Timestamp };

export const SharedFile = z.object({ id: z.int(), hash: Hash, ...Folder, ...Place });
export type SharedFile = z.infer<typeof SharedFile>;

/** Groups of wordings that mean the same. */
export const Synonyms = z.array(z.array(z.string()));
export type Synonyms = z.infer<typeof Synonyms>;

/** An erasure names nobody: each member knows them by their resumes. */
export const TeamChange = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('shared'), files: z.array(SharedFile).describe('Those that are shared still') }),
  z.object({ kind: z.literal('withdrawn'), file_ids: z.array(z.int()) }),
  z.object({ kind: z.literal('read_again'), hashes: z.array(Hash) }),
  z.object({ kind: z.literal('removed'), hashes: z.array(Hash).describe('Texts that the team no longer holds') }),
  z.object({ kind: z.literal('synonyms'), member: z.string().nullable(), groups: Synonyms }),
  z.object({
    kind: z.literal('erased'),
    candidate_id: CandidateId,
    begun_at: Timestamp,
    merged_ids: z.array(CandidateId),
    hashes: z.array(Hash),
  }),
]);
export type TeamChange = z.infer<typeof TeamChange>;

export const teamContract = {
  get_member: {
    description: 'The name of the member whose token came with the call.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ member: z.string().nullable().describe("Null for the server's own token") }),
  },
  list_changes: {
    description: 'What has changed since the cursor, oldest first.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ cursor: z.string().max(100) }),
    output: z.object({
      changes: z.array(TeamChange),
      cursor: z.string(),
      has_more: z.boolean(),
      from_start: z.boolean().describe('The cursor is not of this history, which may have been restored since'),
    }),
  },
  share_files: {
    description: "Keeps the texts of a folder's resumes for the other members. One that is nobody's is passed over.",
    effect: 'adds',
    hostOnly: true,
    input: z.object({ ...Folder, files: z.array(SharedText.extend(Place)).max(TEXTS_AT_ONCE) }),
    output: z.object({ files: z.array(SharedFile) }),
  },
  withdraw_files: {
    description: 'Says that shared files have left their folder. A text goes with the last file that has it.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ file_ids: z.array(z.int()).max(PAGE_SIZE) }),
    output: Done,
  },
  share_synonyms: {
    description: "Replaces the caller's synonyms. Every member scores with everybody's.",
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ groups: Synonyms }),
    output: Done,
  },
  get_shared_texts: {
    description: 'The texts of those documents that are shared.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ hashes: z.array(Hash).max(TEXTS_AT_ONCE) }),
    output: z.object({ texts: z.array(SharedText) }),
  },
} satisfies ServerContract;
