/** Fetches one feed and records what it lists. */
import { UserError } from '../../../common/errors.ts';
import { chunksOf, mapPolitely } from '../../../common/sequences.ts';
import { type Feed, POSTINGS_AT_ONCE } from '../../../servers/history/contract.ts';
import { fetchActor } from '../../clients/feeds/apify.ts';
import { fetchBoard } from '../../clients/feeds/boards.ts';
import { listingOf, type RawPosting, refuseTooMany } from '../../clients/feeds/listing.ts';
import { fetchPage } from '../../clients/feeds/page.ts';
import type { Context } from '../../workspace/context.ts';

export interface FetchCounts {
  listed: number;
  added: number;
  vanished: number;
  /** Entries with no title or text, or with more text than a job may have. */
  skipped: number;
}

function offeredBy({ id, source, run }: Feed, token: string | null, context: Context): Promise<(RawPosting | null)[]> {
  const line = { environment: context.environment, signal: context.closing };
  if (source.kind === 'page') return fetchPage(source.address, line, context.now());
  if (source.kind !== 'apify') return fetchBoard(source, line);
  if (!token) throw new UserError('PERMISSION_DENIED', 'Apify needs your API token. Enter it, or set APIFY_TOKEN.');
  const rememberRun = async (started: string | null): Promise<void> =>
    void (await context.history.call('update_feed', { feed_id: id, run: started }));
  return fetchActor(source, { token, run, rememberRun }, line);
}

/** Nothing is marked as vanished unless the whole feed came. */
export async function fetchFeed(feed: Feed, apifyToken: string | null, context: Context): Promise<FetchCounts> {
  const { history } = context;
  const offered = await offeredBy(feed, apifyToken, context);
  refuseTooMany(offered.length);
  const read = await mapPolitely(offered, (entry) => entry && listingOf(entry));
  const listings = read.filter((listing) => listing !== null);
  if (offered.length > 0 && listings.length === 0) {
    await history.call('update_feed', { feed_id: feed.id, run: null });
    throw new UserError('NO_TEXT', 'Nothing that the feed lists has a title and a description that can be read.');
  }
  let added = 0;
  for (const chunk of chunksOf(listings, POSTINGS_AT_ONCE))
    added += (await history.call('record_listings', { feed_id: feed.id, listings: chunk })).added;
  const keys = offered.flatMap((entry) => entry?.key ?? []);
  const { vanished } = await history.call('finish_refresh', { feed_id: feed.id, keys });
  return { listed: listings.length, added, vanished, skipped: offered.length - listings.length };
}
