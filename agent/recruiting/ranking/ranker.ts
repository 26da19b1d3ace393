import { Recent } from '../../../common/recent.ts';
import type { Criterion } from '../../../common/screening.ts';
import type { Job } from '../../../servers/history/contract.ts';
import { fetchJob } from '../../clients/history.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import type { Brief, Scorer } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import { type Context, today } from '../../workspace/context.ts';
import { changesIn, type Field, fieldOf } from './field.ts';
import { type MakingParts, type Method, make, needsMakingAgain, type Records, withNewRecords } from './making.ts';
import { leadersAmong } from './order.ts';
import { createPools } from './pools.ts';
import { type Ranking, reachOfWhoMatter, type UnnumberedRanking } from './ranking.ts';
import { createRecordReader, type Seen } from './records.ts';
import { refined } from './refining.ts';
import { recordChosen, recordScores, untold, worthRecording } from './scores.ts';

/** What stands in for the job's own, for one ranking. */
export type OneOff = Pick<Job, 'criteria' | 'criteria_version' | 'folders'>;

export interface RankRequest {
  jobId: string;
  /** By default today. */
  asOf?: string;
  embeddings: Method['embeddings'];
  /** Such a ranking leaves the job's living one alone. */
  oneOff?: OneOff | null;
  /** Of those who have been read so far. It gives way to any other that is made meanwhile. */
  isInterim?: boolean;
}

/** Holds each job's one living ranking, so that every face reads the same. */
export interface Ranker {
  rank(request: RankRequest): Promise<Ranking>;
  /** What `rank` made for this request, as it was then. */
  lastMade(request: Pick<RankRequest, 'jobId' | 'oneOff'>): Promise<Ranking>;
  /** In step with all that is recorded, by whomever, and with new arrivals unless they would change the others' scores. */
  latest(jobId: string): Promise<Ranking>;
  /** The job and its applications, without waiting for a ranking. */
  records(jobId: string): Promise<Records>;
  /** What the ranking would be with these criteria. */
  trial(ranking: Ranking, criteria: Criterion[]): Promise<UnnumberedRanking>;
  /** After a write that changes scores in the job. It never fails, since the write has not. */
  catchUp(jobId: string): Promise<void>;
  /** Before a decision or a move, which keeps the score of its moment: the history may have none, or a colleague's. */
  beforeMove(jobId: string, candidateIds: string[]): Promise<void>;
  /** For people who were opened or exported. It never fails, since looking has not. */
  afterLook(ranking: Ranking, candidateIds: readonly string[]): Promise<void>;
  /** After a move, which changes a score only where a round has criteria of its own. */
  afterMove(jobId: string): Promise<void>;
  /** After a change to what is known of these people, which counts in every job. */
  rescore(candidateIds: string[]): Promise<void>;
  /** For when a setting that scores depend on has changed. */
  forgetAll(): void;
  /** Who would be ranked now. */
  fieldOf(ranking: Records): Promise<Field>;
  /** Whether the job's ranking can use meaning without a long wait for new resumes. */
  isQuickToRefine(ranking: Records): Promise<boolean>;
  /** The way to rank again so that nobody's score moves for the method's sake. */
  methodOf(ranking: UnnumberedRanking): Promise<Method>;
  scorerFor(brief: Brief): Scorer;
  /** Embeds whatever is still missing for those who matter in it. */
  prepare(ranking: Ranking, signal: AbortSignal): Promise<unknown>;
}

interface CachedRanking {
  ranking: Ranking;
  seen: Seen;
  outsiders: Field['outsiders'];
  /** The library makes a new account whenever its files change. */
  files: FileAccount;
  /** The ranking whose scores the history has, if that is known. */
  told?: Ranking;
}

/** A ranking takes 50 MB once all of 100,000 people have been judged. */
const RANKINGS_HELD = 4;
/** New resumes that are worth a few seconds' wait, to keep a ranking refined. */
const FEW_UNREAD = 5;

export function createRanker(context: Context, given: Omit<MakingParts, 'context' | 'pools'>): Ranker {
  const { history, events } = context;
  const { library, meaning, vocabulary } = given;
  const parts = { ...given, context, pools: createPools(RANKINGS_HELD) };
  const reader = createRecordReader(history, library);
  const held = new Recent<string, Promise<CachedRanking | undefined>>(RANKINGS_HELD);
  const keyOf: (request: Pick<RankRequest, 'jobId' | 'oneOff'>) => string = ({ jobId, oneOff }) =>
    oneOff ? `${jobId} once` : jobId;
  const fieldNow: Ranker['fieldOf'] = ({ job, applications }) => fieldOf(library, job, applications.values());
  /** By key, the revision of the last ranking that `rank` made, interim ones aside. */
  const finals = new Map<string, number>();
  let revision = context.now().getTime();

  async function isQuickToRefine(records: Records): Promise<boolean> {
    if (!context.settings.read().embeddings) return false;
    const { candidates } = await fieldNow(records);
    // Of a library, only a few leaders can be new to the models.
    if (leadersAmong(candidates.length) < candidates.length) return true;
    return (await meaning.unread(candidates.map(({ document }) => document.hash))) <= FEW_UNREAD;
  }

  async function methodOf(records: Records, kept?: UnnumberedRanking): Promise<Method> {
    const wasRefined = (kept ?? records.job.latest_run)?.embeddings ?? false;
    return { asOf: kept?.brief.asOf ?? today(context), embeddings: wasRefined && (await isQuickToRefine(records)) };
  }

  /** People who have gone, and so many arrivals that meaning would have to be dropped, wait for the user's update. */
  async function takesIn(field: Field, kept: CachedRanking, seen: Seen): Promise<boolean> {
    if (field.outsiders.join() !== kept.outsiders.join()) return true;
    if (field.files === kept.files || library.isReading()) return false;
    const { arrivals, departures } = changesIn(field, kept.ranking.order.field);
    return arrivals > 0 && departures === 0 && (!kept.ranking.embeddings || isQuickToRefine(seen));
  }

  async function refreshed(jobId: string, kept: CachedRanking | undefined, next: number): Promise<CachedRanking> {
    const seen = await reader.look(jobId);
    const isCurrent = kept && seen.peopleRevision <= kept.seen.peopleRevision && !needsMakingAgain(kept.seen, seen);
    // Taking stock of a library that is being read is slow, and is done again after the next file.
    if (isCurrent && seen.jobsRevision === kept.seen.jobsRevision && library.isReading()) return kept;
    const field = await fieldNow(seen);
    const { outsiders, files } = field;
    if (!isCurrent || (await takesIn(field, kept, seen))) {
      const made = await make(parts, seen, field, await methodOf(seen, kept?.ranking));
      return { ...kept, seen, outsiders, files, ranking: { ...made, revision: next } };
    }
    const { order, people } = await withNewRecords(library, kept.ranking, seen);
    const ranking = { ...kept.ranking, job: seen.job, applications: seen.applications, order, people };
    if (people !== kept.ranking.people) ranking.revision = next;
    return { ...kept, seen, ranking, files: library.isReading() ? kept.files : files };
  }

  /** A ranking can be read although the history takes no writes. Its scores are offered again at the next look. */
  async function told(now: CachedRanking): Promise<CachedRanking> {
    try {
      await recordScores(context, now.ranking, untold(now.ranking, now.told));
      return { ...now, told: now.ranking };
    } catch (error) {
      context.log('recording scores failed', error);
      return now;
    }
  }

  /** One look at a time for each job. They are numbered as they are asked for, so the last has the highest revision. */
  async function latest(jobId: string): Promise<Ranking> {
    const [before, next] = [held.get(jobId), ++revision];
    const after = Promise.resolve(before)
      .then((kept) => refreshed(jobId, kept, next))
      .then(told);
    held.set(
      jobId,
      after.catch(() => before),
    );
    return (await after).ranking;
  }

  async function catchUp(jobId: string): Promise<void> {
    await latest(jobId).catch((error: unknown) => context.log('ranking again failed', error));
    events.emit({ type: 'ranking', jobId });
  }

  return {
    async rank({ jobId, asOf = today(context), embeddings, oneOff, isInterim }) {
      const [key, askedAt] = [keyOf({ jobId, oneOff }), revision];
      const seen = await reader.look(jobId);
      const job = { ...seen.job, ...oneOff };
      // Whoever asks for some of the job's folders wants those people, and not all who were ever acted on.
      const isWhole = job.folders.length === seen.job.folders.length;
      const field = await fieldOf(
        library,
        job,
        [...seen.applications.values()].filter(({ added }) => isWhole || added),
      );
      const made = await make(parts, { ...seen, job }, field, { asOf, embeddings });
      const ranking = { ...made, revision: ++revision };
      if (!isInterim) finals.set(key, ranking.revision);
      else if ((finals.get(key) ?? 0) > askedAt) return ranking;
      held.set(key, Promise.resolve({ ranking, seen, outsiders: field.outsiders, files: field.files }));
      events.emit({ type: 'ranking', jobId });
      return ranking;
    },
    lastMade: async (request) => (await held.get(keyOf(request)))?.ranking ?? latest(request.jobId),
    latest,
    records: reader.look,
    async trial(ranking, criteria) {
      const records = { job: { ...ranking.job, criteria }, applications: ranking.applications };
      const method = { ...(await methodOf(records, ranking)), leadersOnly: true };
      return make(parts, records, await fieldNow(records), method);
    },
    catchUp,
    async beforeMove(jobId, candidateIds) {
      const ranking = (await held.get(jobId))?.ranking;
      if (ranking) await recordChosen(context, context.historyAddress ? await latest(jobId) : ranking, candidateIds);
    },
    async afterLook(ranking, candidateIds) {
      const people = worthRecording(ranking, candidateIds);
      if (people.length === 0) return;
      try {
        // Criteria that were for one ranking leave the job's own scores as they are.
        const { job } = await reader.look(ranking.job.id);
        if (job.criteria_version === ranking.job.criteria_version) await recordScores(context, ranking, people);
      } catch (error) {
        context.log('recording scores failed', error);
      }
    },
    async afterMove(jobId) {
      const job = await fetchJob(history, jobId).catch(() => null);
      if (job?.criteria.some(({ round }) => round !== null)) await catchUp(jobId);
    },
    async rescore(candidateIds) {
      const found = await Promise.all(candidateIds.map((query) => history.call('get_application', { query })));
      const tracked = found.flatMap(({ applications }) => applications.filter(({ sample }) => !sample));
      const open = (await Promise.all(held.values())).flatMap((kept) => kept?.ranking.job.id ?? []);
      for (const jobId of new Set([...tracked.map(({ job_id }) => job_id), ...open])) await catchUp(jobId);
    },
    forgetAll() {
      held.clear();
      reader.forget();
      parts.pools.forget();
    },
    fieldOf: fieldNow,
    isQuickToRefine,
    methodOf: (ranking) => methodOf(ranking, ranking),
    scorerFor: (brief) => createScorer(brief, vocabulary()),
    prepare: (ranking, signal) => refined(parts, ranking.order, reachOfWhoMatter(ranking), signal),
  };
}
