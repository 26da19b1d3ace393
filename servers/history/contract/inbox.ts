/** A job seeker's side: who they are, the feeds that they follow, and the postings that came in. */
import { z } from 'zod';
import type { ServerContract } from '../../kit/contract.ts';
import { CandidateId, Cursor, Done, JobId, Timestamp } from './basics.ts';

const PostingId = z.string().regex(/^P-\d+$/, 'A posting id looks like P-12');
const FeedId = z.string().regex(/^F-\d+$/, 'A feed id looks like F-2');
const Line = z.string().trim().min(1).max(300);
const StatedFact = z.string().trim().max(200, 'Keep each fact within 200 characters.').default('');

/** With ads at their longest, this many stay far below MCP's 10 MiB. */
export const POSTINGS_AT_ONCE = 25;

/** What a resume seldom says, in the seeker's own words. */
export const Stated = z.object({
  location: StatedFact.describe('Such as "Leeds, UK"'),
  languages: StatedFact.describe('Such as "English (native), German (B1)"'),
  authorisation: StatedFact.describe('Such as "needs sponsorship"'),
});
export type Stated = z.infer<typeof Stated>;

export const Seeker = z.object({ candidate_id: CandidateId, stated: Stated });
export type Seeker = z.infer<typeof Seeker>;

export const FeedSource = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('page'), address: z.string() }),
  z.object({
    kind: z.enum(['greenhouse', 'lever', 'lever_eu', 'ashby']),
    board: z.string(),
    only: z.string().nullable().describe("The board's id of the one posting that is followed"),
  }),
  z.object({ kind: z.literal('apify'), actor: z.string(), input: z.string().describe('A JSON object') }),
]);
export type FeedSource = z.infer<typeof FeedSource>;

export const Feed = z.object({
  id: FeedId,
  source: FeedSource,
  refreshed_at: Timestamp.nullable().describe('Of the last refresh that worked'),
  problem: z.string().nullable().describe('Why the latest refresh did not'),
  run: z.string().nullable().describe('A paid run that was started and not yet collected'),
  listed: z.number(),
});
export type Feed = z.infer<typeof Feed>;

export const NewPosting = z.object({
  title: Line,
  company: Line.nullable(),
  location: Line.nullable(),
  address: z.url({ protocol: /^https?$/ }).nullable(),
  text: z.string().trim().min(1).max(50_000),
});
export type NewPosting = z.infer<typeof NewPosting>;

export const Listing = NewPosting.extend({ key: z.string().min(1).describe("The feed's own id for it") });
export type Listing = z.infer<typeof Listing>;

export const Posting = NewPosting.extend({
  id: PostingId,
  address: z.string().nullable(),
  added_at: Timestamp,
  vanished_at: Timestamp.nullable().describe('When the last feed that listed it ceased to'),
  tray: z.enum(['inbox', 'tracked', 'dismissed']),
  job_id: JobId.nullable().describe('Of one that is tracked'),
});
export type Posting = z.infer<typeof Posting>;

const Added = z.object({ added: z.number().describe('The rest were repeats') });

export const inboxContract = {
  get_seeker: {
    description: 'The person who is the user, if the user is looking for a job.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ seeker: Seeker.nullable() }),
  },
  set_seeker: {
    description: 'Says which person the user is, and what they state beside their resume.',
    effect: 'destroys',
    hostOnly: true,
    input: Seeker,
    output: Done,
  },
  list_postings: {
    description: 'The job postings that the user has collected, oldest first.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ cursor: Cursor }),
    output: z.object({ postings: z.array(Posting), next_cursor: Cursor }),
  },
  get_posting: {
    description: 'One job posting.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ posting_id: PostingId }),
    output: z.object({ posting: Posting }),
  },
  add_postings: {
    description: 'Keeps postings that the user pasted or dropped. A repeat is merged with what is there.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ postings: z.array(NewPosting).max(POSTINGS_AT_ONCE) }),
    output: Added,
  },
  triage_postings: {
    description: 'Dismisses postings, brings them back, or notes the job that one became.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({
      posting_ids: z.array(PostingId).min(1).max(100_000),
      dismissed: z.boolean(),
      job_id: JobId.optional(),
    }),
    output: Done,
  },
  list_feeds: {
    description: 'The job feeds that the user follows.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({}),
    output: z.object({ feeds: z.array(Feed) }),
  },
  save_feed: {
    description: 'Follows a feed. The same source is the same feed.',
    effect: 'adds',
    hostOnly: true,
    input: z.object({ source: FeedSource }),
    output: z.object({ feed: Feed }),
  },
  update_feed: {
    description: "Notes a feed's paid run, or why it could not be refreshed.",
    effect: 'destroys',
    hostOnly: true,
    input: Feed.pick({ problem: true, run: true }).partial().extend({ feed_id: FeedId }),
    output: Done,
  },
  remove_feed: {
    description: 'Stops following a feed. Its postings stay.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ feed_id: FeedId }),
    output: Done,
  },
  record_listings: {
    description: 'Keeps some of what a feed lists now. A repeat is merged with what is there.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ feed_id: FeedId, listings: z.array(Listing).max(POSTINGS_AT_ONCE) }),
    output: Added,
  },
  finish_refresh: {
    description: 'Takes the keys of all that a feed lists now, and marks the rest as vanished.',
    effect: 'destroys',
    hostOnly: true,
    input: z.object({ feed_id: FeedId, keys: z.array(z.string()) }),
    output: z.object({ vanished: z.number() }),
  },
  list_arrivals: {
    description: 'The people with a resume that was first read after this moment.',
    effect: 'reads',
    hostOnly: true,
    input: z.object({ since: Timestamp }),
    output: z.object({ candidate_ids: z.array(CandidateId) }),
  },
} satisfies ServerContract;
