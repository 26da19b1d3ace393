/** Gathers what a digest tells. */
import type { Verdict } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Tracked } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import { admitting } from '../../recruiting/jobs/folders.ts';
import { openJobs } from '../../recruiting/jobs/open.ts';
import type { Pipeline } from '../../recruiting/pipeline/pipeline.ts';
import { briefOf } from '../../recruiting/ranking/brief.ts';
import type { Ranker } from '../../recruiting/ranking/ranker.ts';
import type { Inbox } from '../../seeker/inbox/inbox.ts';
import { type Context, today } from '../../workspace/context.ts';

/** The first few of a list, and how long it is. */
export interface FirstFew<Item> {
  first: Item[];
  total: number;
}

interface Scored {
  id: string;
  score: number;
  verdict: Verdict;
}

export interface NamedJob {
  id: string;
  title: string;
  company: string | null;
}

export interface DigestNews {
  resumes: { job: NamedJob; people: FirstFew<Scored & { name: string | null }> }[];
  postings: FirstFew<NamedJob & Scored>;
  stale: FirstFew<Tracked>;
}

export interface Sources {
  library: Library;
  ranker: Ranker;
  inbox: Inbox;
  pipeline: Pipeline;
}

const PEOPLE_A_JOB = 5;
const MOST_POSTINGS = 10;
const MOST_STALE = 20;

function some<Item>(items: Item[], most: number): FirstFew<Item> {
  return { first: items.slice(0, most), total: items.length };
}

/** From any folder of the library, on words alone. Somebody who has been acted on in a job is no news there. */
async function newResumes(context: Context, sources: Sources, since: string): Promise<DigestNews['resumes']> {
  const [{ history }, { library, ranker }] = [context, sources];
  const { candidate_ids } = await history.call('list_arrivals', { since });
  const arrivals = library.find(new Set(candidate_ids));
  if (arrivals.length === 0) return [];
  const news: DigestNews['resumes'] = [];
  // A job that was never ranked is one that the user applied for, or only logged.
  for (const job of await openJobs(context, ({ latest_run }) => latest_run !== null)) {
    const seen = new Set(job.applications.map(({ candidate_id }) => candidate_id));
    const scorer = ranker.scorerFor(briefOf(job, null, today(context)));
    const scored = await mapPolitely(arrivals.filter(admitting(job)), ({ id, document }) => {
      const corrections = library.correctionsOf(id);
      const packed = library.packedOf(document.hash);
      if (!packed) return [];
      const { score, verdict } = scorer.assess(packed, { corrections });
      return { id, name: corrections?.name ?? document.name, score, verdict };
    });
    const fitting = scored.flat().filter(({ id, verdict }) => verdict !== 'no_go' && !seen.has(id));
    const people = some(
      fitting.sort((a, b) => b.score - a.score),
      PEOPLE_A_JOB,
    );
    if (people.total > 0) news.push({ job: { id: job.id, title: job.title, company: job.company }, people });
  }
  const best = ({ people }: (typeof news)[number]): number => people.first[0]?.score ?? 0;
  return news.sort((a, b) => best(b) - best(a));
}

export async function newsSince(context: Context, sources: Sources, since: string): Promise<DigestNews> {
  const postings = (await sources.inbox.newFits(since)).flatMap(({ id, title, company, fit }) =>
    fit ? [{ id, title, company, score: fit.score, verdict: fit.verdict }] : [],
  );
  const { applications, total } = await sources.pipeline.stale(undefined, { limit: MOST_STALE });
  return {
    resumes: await newResumes(context, sources, since),
    postings: some(postings, MOST_POSTINGS),
    stale: { first: applications, total },
  };
}
