import { UserError } from '../../../common/errors.ts';
import type { Feed, FeedSource } from '../../../servers/history/contract.ts';
import { count } from '../../recruiting/reports/wording.ts';
import type { Context } from '../../workspace/context.ts';
import type { FetchCounts } from './fetch.ts';
import { labelOfSource, sourceOf } from './source.ts';

export interface Refreshed extends FetchCounts {
  id: string;
  label: string;
  /** Why it failed. What it brought before is untouched. */
  problem: string | null;
  /** All of this in a sentence. */
  summary: string;
}

/** Where postings come from. Only `add` takes an address, and only the user's own hand reaches it. */
export interface Feeds {
  list(): Promise<(Feed & { label: string })[]>;
  /** Fetches it at once. One that gives nothing to follow is refused, and not kept. */
  add(address: string, apifyInput?: string): Promise<Refreshed>;
  /** With no id, all that cost nothing: a paid run starts only for a feed that is named. */
  refresh(feedId?: string): Promise<Refreshed[]>;
  /** Its postings stay. */
  remove(feedId: string): Promise<void>;
  hasApifyToken(): boolean;
  setApifyToken(token: string | null): void;
}

const NOTHING: FetchCounts = { listed: 0, added: 0, vanished: 0, skipped: 0 };
const NO_POSTING = "No open job was found at that address. If your browser shows one, paste the posting's text.";

const isOnePosting = (source: FeedSource): boolean => source.kind === 'page' || ('only' in source && !!source.only);

function summaryOf({ listed, added, vanished, skipped }: FetchCounts): string {
  const parts = [
    count(listed, 'posting'),
    `${added} new`,
    vanished > 0 && `${vanished} no longer listed`,
    skipped > 0 && `${skipped} could not be read`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

export function createFeeds(context: Context): Feeds {
  const { history, events, secrets, environment } = context;
  const apifyToken = (): string | null => environment.APIFY_TOKEN || secrets.get('apify_token');
  const stored = async (): Promise<Feed[]> => (await history.call('list_feeds', {})).feeds;
  const underWay = new Map<string, Promise<Refreshed>>();

  async function attempt(feed: Feed): Promise<Refreshed> {
    const named = { id: feed.id, label: labelOfSource(feed.source) };
    const { fetchFeed } = await import('./fetch.ts');
    try {
      const tally = await fetchFeed(feed, apifyToken(), context);
      return { ...named, ...tally, problem: null, summary: `${named.label}: ${summaryOf(tally)}` };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      await history.call('update_feed', { feed_id: feed.id, problem: error.message });
      return { ...named, ...NOTHING, problem: error.message, summary: `${named.label}: ${error.message}` };
    } finally {
      events.emit({ type: 'jobs' });
    }
  }

  /** A second click joins the refresh that is under way. */
  function refreshOne(feed: Feed): Promise<Refreshed> {
    const refreshing = underWay.get(feed.id) ?? attempt(feed).finally(() => underWay.delete(feed.id));
    underWay.set(feed.id, refreshing);
    return refreshing;
  }

  async function remove(feedId: string): Promise<void> {
    await history.call('remove_feed', { feed_id: feedId });
    events.emit({ type: 'jobs' });
  }

  return {
    list: async () => (await stored()).map((feed) => ({ ...feed, label: labelOfSource(feed.source) })),
    async add(address, apifyInput) {
      const { feed } = await history.call('save_feed', { source: sourceOf(address, apifyInput) });
      const refreshed = await refreshOne(feed);
      const problem = refreshed.problem ?? (refreshed.listed === 0 && isOnePosting(feed.source) ? NO_POSTING : null);
      if (!problem) return refreshed;
      const isWorthKeeping = feed.refreshed_at || (await stored()).some(({ id, run }) => id === feed.id && run);
      if (!isWorthKeeping) await remove(feed.id);
      throw new UserError('NOT_FOUND', problem);
    },
    async refresh(feedId) {
      const isFree = ({ source, run }: Feed): boolean => source.kind !== 'apify' || run !== null;
      const chosen = (await stored()).filter((feed) => (feedId ? feed.id === feedId : isFree(feed)));
      if (feedId && chosen.length === 0) throw new UserError('NOT_FOUND', `There is no feed ${feedId}.`);
      const refreshed: Refreshed[] = [];
      // One at a time, as several feeds are often on one service.
      for (const feed of chosen) refreshed.push(await refreshOne(feed));
      return refreshed;
    },
    remove,
    hasApifyToken: () => apifyToken() !== null,
    setApifyToken: (token) => secrets.set('apify_token', token?.trim() || null),
  };
}
