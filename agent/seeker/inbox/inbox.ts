import { UserError } from '../../../common/errors.ts';
import { allPages, chunksOf, mapPolitely } from '../../../common/sequences.ts';
import { type Change, type NewPosting, POSTINGS_AT_ONCE, type Posting } from '../../../servers/history/contract.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import { bestFitFirst, type Fit } from '../../recruiting/fit/fit.ts';
import type { Fits, KnownCandidate } from '../../recruiting/fit/fits.ts';
import type { Pipeline } from '../../recruiting/pipeline/pipeline.ts';
import type { Context } from '../../workspace/context.ts';
import { postingOfText, postingsInFolder } from './given.ts';
import { NO_SEEKER } from './seeker.ts';

/** `fit` is null when there is no job seeker, or the posting names no requirement. */
export interface PostingFit extends Omit<Posting, 'text'> {
  fit: Pick<Fit, 'score' | 'verdict' | 'blockers' | 'redFlags'> | null;
}

export interface Added {
  added: number;
  repeats: number;
  problems: string[];
}

/** The postings that a job seeker has collected, each with their fit to it. */
export interface Inbox {
  /** Whatever their tray, best first, and those that have vanished last. */
  list(): Promise<PostingFit[]>;
  /** Those that came after this moment, may fit, are still listed and have not been triaged. Best first. */
  newFits(since: string): Promise<PostingFit[]>;
  /** Those that have not been triaged, as they are kept. */
  waiting(): Promise<Posting[]>;
  get(postingId: string): Promise<Posting & { fit: Fit | null }>;
  paste(text: string): Promise<Added>;
  /** Each file in a folder under `imports` is a posting. */
  addFiles(folder: string): Promise<Added>;
  setDismissed(postingIds: string[], dismissed: boolean): Promise<void>;
  /** Makes it a job, with the seeker's own application in the pipeline. Undoing that brings it back. */
  track(postingId: string): Promise<Change>;
}

export function createInbox(context: Context, fits: Fits, pipeline: Pipeline): Inbox {
  const { history, events } = context;
  // Reading an ad is the slow part, and the list is asked for again after every key.
  const judged = new Map<string, { text: string; ad: JobAd; version: string; fit: Fit | null }>();

  async function seeker(): Promise<(KnownCandidate & { id: string }) | null> {
    const id = (await history.call('get_seeker', {})).seeker?.candidate_id;
    const known = id && (await fits.person(id));
    return known ? { ...known, id } : null;
  }

  function fitTo({ id, text }: Posting, me: KnownCandidate | null): Fit | null {
    if (!me) return null;
    const before = judged.get(id);
    if (before?.text === text && before.version === me.version) return before.fit;
    const ad = before?.text === text ? before.ad : readAd(text);
    const fit = fits.toAd(me, ad);
    judged.set(id, { text, ad, version: me.version, fit });
    return fit;
  }

  async function stored(): Promise<Posting[]> {
    const pages = await allPages((cursor) => history.call('list_postings', { cursor }));
    return pages.flatMap((page) => page.postings);
  }
  const waiting = async (): Promise<Posting[]> => (await stored()).filter(({ tray }) => tray === 'inbox');

  async function withFits(postings: Posting[]): Promise<PostingFit[]> {
    const me = await seeker();
    const rows = await mapPolitely(postings, (posting) => {
      const { text: _, ...row } = posting;
      const fit = fitTo(posting, me);
      return {
        ...row,
        fit: fit && { score: fit.score, verdict: fit.verdict, blockers: fit.blockers, redFlags: fit.redFlags },
      };
    });
    return bestFitFirst(rows).sort((a, b) => Number(a.vanished_at !== null) - Number(b.vanished_at !== null));
  }

  async function get(posting_id: string): Promise<Posting & { fit: Fit | null }> {
    const { posting } = await history.call('get_posting', { posting_id });
    return { ...posting, fit: fitTo(posting, await seeker()) };
  }

  async function add(given: NewPosting[], problems: string[]): Promise<Added> {
    let added = 0;
    for (const postings of chunksOf(given, POSTINGS_AT_ONCE))
      added += (await history.call('add_postings', { postings })).added;
    events.emit({ type: 'jobs' });
    return { added, repeats: given.length - added, problems };
  }

  async function triage(posting_ids: string[], dismissed: boolean, job_id?: string): Promise<void> {
    await history.call('triage_postings', { posting_ids, dismissed, job_id });
    events.emit({ type: 'jobs' });
  }

  return {
    list: async () => withFits(await stored()),
    async newFits(since) {
      const fresh = (await waiting()).filter(({ added_at, vanished_at }) => added_at > since && !vanished_at);
      return (await withFits(fresh)).filter(({ fit }) => fit && fit.verdict !== 'no_go');
    },
    waiting,
    get,
    paste: async (text) => add([postingOfText(text)], []),
    async addFiles(folder) {
      const { postings, problems } = await postingsInFolder(context, folder);
      return add(postings, problems);
    },
    setDismissed: triage,
    async track(postingId) {
      const [me, { text, title, company, fit }] = await Promise.all([seeker(), get(postingId)]);
      if (!me) throw new UserError('NOT_FOUND', NO_SEEKER);
      const change = await pipeline.log({
        posting: { text, title, company: company ?? undefined },
        candidateId: me.id,
        own: true,
        fit: fit ? { score: fit.score, verdict: fit.verdict } : undefined,
      });
      await triage([postingId], false, change.application.job_id);
      return change;
    },
  };
}
