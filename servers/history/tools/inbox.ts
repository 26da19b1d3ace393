import type { Tool } from '../../kit/tool.ts';
import type { History, Transaction } from '../database/history.ts';
import { listArrivals } from '../inbox/arrivals.ts';
import { readFeeds, removeFeed, saveFeed, updateFeed } from '../inbox/feeds.ts';
import { finishRefresh, recordListings } from '../inbox/listings.ts';
import { addPostings, listPostings, requirePosting, triagePostings } from '../inbox/postings.ts';
import { readSeeker, setSeeker } from '../inbox/seeker.ts';
import { raiseRevisions } from '../store/revisions.ts';
import { transactionalTools } from './transactional.ts';

/** For a write that an open window should show, whichever process made it. */
async function announced(tx: Transaction, write: Promise<void>): Promise<Record<string, never>> {
  await write;
  await raiseRevisions(tx, 'jobs');
  return {};
}

export function inboxTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('get_seeker', async (tx) => ({ seeker: await readSeeker(tx) })),
    tool('set_seeker', (tx, seeker) => announced(tx, setSeeker(tx, seeker))),
    tool('list_postings', (tx, { cursor }) => listPostings(tx, cursor)),
    tool('get_posting', async (tx, { posting_id }) => ({ posting: await requirePosting(tx, posting_id) })),
    tool('add_postings', async (tx, { postings }) => {
      await raiseRevisions(tx, 'jobs');
      return { added: await addPostings(tx, postings) };
    }),
    tool('triage_postings', (tx, input) => announced(tx, triagePostings(tx, input))),
    tool('list_feeds', async (tx) => ({ feeds: await readFeeds(tx) })),
    tool('save_feed', async (tx, { source }) => ({ feed: await saveFeed(tx, source) })),
    tool('update_feed', (tx, input) => announced(tx, updateFeed(tx, input))),
    tool('remove_feed', (tx, { feed_id }) => announced(tx, removeFeed(tx, feed_id))),
    tool('record_listings', async (tx, input) => ({ added: await recordListings(tx, input) })),
    tool('finish_refresh', async (tx, input) => {
      await raiseRevisions(tx, 'jobs');
      return { vanished: await finishRefresh(tx, input) };
    }),
    tool('list_arrivals', async (tx, { since }) => ({ candidate_ids: await listArrivals(tx, since) })),
  ];
}
