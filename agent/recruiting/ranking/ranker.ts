import { UserError } from '../../../common/errors.ts';
import type { Application, Job } from '../../../servers/history/contract.ts';
import { fetchApplications, fetchJob } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { Candidate, FileAccount } from '../../library/store/inventory.ts';
import type { Meaning } from '../../library/vectors/meaning.ts';
import { tokensOf } from '../../matching/index/packed.ts';
import type { Brief, Nearness, Scorer } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { type Context, today } from '../../workspace/context.ts';
import { briefOf, roundIndex } from './brief.ts';
import { createPools } from './pools.ts';
import { bestFirst, type Ranked, type Ranking, rankAll, userStatusesOf } from './ranking.ts';

export interface RankRequest {
  jobId: string;
  /** By default the job's current round. */
  roundId?: string;
  /** By default today. */
  asOf?: string;
  /** Waits for the embedding model, and falls back on words if it cannot be had. */
  embeddings: boolean;
}

export interface Field {
  candidates: Candidate[];
  applications: Map<string, Application>;
  files: FileAccount;
}

/** Makes rankings, and holds the latest of each job so that every screen reads the same one. It records nothing. */
export interface Ranker {
  rank(request: RankRequest): Promise<Ranking>;
  /** The ranking that is held, or else a new one made the way that the job's last run was, if that is quick. */
  latest(jobId: string, roundId?: string): Promise<Ranking>;
  /** Scores these people again in every held ranking, after a user's correction to a status or to a profile. */
  rescore(candidateIds: string[], corrected: 'status' | 'profile'): Promise<void>;
  /** For when a setting that scores depend on has changed. */
  forgetAll(): void;
  /** Who would be ranked now. */
  fieldOf(job: Job, roundId: string): Promise<Field>;
  /** Whether the job's ranking can use meaning without a long wait for new resumes. */
  isQuickToRefine(job: Job, roundId: string): Promise<boolean>;
  scorerFor(brief: Brief): Scorer;
  /** Embeds whatever is still missing for these people. */
  nearnessOf(brief: Brief, people: Ranked[], signal: AbortSignal): Promise<Map<string, Nearness>>;
}

export interface RankerParts {
  library: Library;
  meaning: Meaning;
  vocabulary(): Vocabulary;
}

type Made = Omit<Ranking, 'revision'>;

/** A ranking of 25,000 people takes some tens of megabytes. */
const RANKINGS_HELD = 4;
/** New resumes that are worth a few seconds' wait, to keep a ranking refined. */
const FEW_UNREAD = 5;

export function createRanker(context: Context, { library, meaning, vocabulary }: RankerParts): Ranker {
  const { history, events } = context;
  const held = new Map<string, Promise<Ranking>>();
  /** Everybody who was corrected, in order, for a ranking that was being made at the time. */
  const rescored: string[] = [];
  const pools = createPools();
  const keyOf = (jobId: string, roundId: string): string => `${jobId} ${roundId}`;
  const scorerFor = (brief: Brief): Scorer => createScorer(brief, vocabulary());
  const textOf = (candidate: Candidate) => (): string => library.load(candidate.document.hash).text;
  let revision = context.now().getTime();

  /** Numbered here, so that the ranking which is held has the highest revision, whichever was begun first. */
  function hold(key: string, making: Promise<Made>): Promise<Ranking> {
    const own = ++revision;
    const ranking = making.then((made) => ({ ...made, revision: own }));
    held.delete(key);
    held.set(key, ranking);
    for (const oldest of [...held.keys()].slice(0, -RANKINGS_HELD)) held.delete(oldest);
    ranking.catch(() => held.get(key) === ranking && held.delete(key));
    return ranking;
  }

  /** The first round has everybody in the job's folders and whoever was added; a later one has its frozen list. */
  async function fieldOf(job: Job, roundId: string): Promise<Field> {
    const [inventory, applications] = await Promise.all([
      library.inventory(job.folders),
      fetchApplications(history, job.id),
    ]);
    const isFirst = roundIndex(job, roundId) === 0;
    const listed = applications.filter((application) =>
      isFirst ? application.added : application.rounds.includes(roundId),
    );
    const sought = new Set(listed.map((application) => application.candidate_id));
    const inFolders = inventory.candidates.filter(({ id }) => sought.delete(id) || isFirst);
    return {
      candidates: [...inFolders, ...library.find(sought)],
      applications: new Map(applications.map((application) => [application.candidate_id, application])),
      files: inventory.account,
    };
  }

  async function isQuickToRefine(job: Job, roundId: string): Promise<boolean> {
    if (!context.settings.read().embeddings) return false;
    const { candidates } = await fieldOf(job, roundId);
    return (await meaning.unread(candidates.map(({ document }) => document.hash))) <= FEW_UNREAD;
  }

  function nearnessOf(brief: Brief, people: Ranked[], signal: AbortSignal): Promise<Map<string, Nearness>> {
    const documents = people.map(({ candidate: { document }, assessment }) => ({
      hash: document.hash,
      quickScore: assessment.score,
      words: tokensOf(document.packed).length,
      load: () => library.load(document.hash),
    }));
    return meaning.refine(brief, documents, {
      signal,
      onProgress: (progress) => events.emit({ type: 'progress', ...progress }),
    });
  }

  async function refine(ranking: Made): Promise<Made> {
    try {
      const nearness = await nearnessOf(ranking.brief, ranking.people, context.closing);
      const entries = ranking.people.map(({ candidate, poolIndex, extras }) => ({
        candidate,
        poolIndex,
        extras: { ...extras, nearness: nearness.get(candidate.document.hash) },
      }));
      return { ...ranking, embeddings: true, people: rankAll(ranking.pool, ranking.brief, entries) };
    } catch (error) {
      if (error instanceof UserError) return { ...ranking, embeddingsFailure: error.message };
      throw error;
    }
  }

  async function make(job: Job, roundId: string, asOf: string, embeddings: boolean): Promise<Made> {
    if (roundIndex(job, roundId) < 0) throw new UserError('NOT_FOUND', `${job.title} has no such round.`);
    const peopleRevision = await library.refreshPeople();
    const brief = briefOf(job, roundId, asOf);
    const scorer = scorerFor(brief);
    const { candidates, applications, files } = await fieldOf(job, roundId);
    const entries = candidates.map((candidate, poolIndex) => ({
      candidate,
      poolIndex,
      extras: {
        statuses: userStatusesOf(brief.criteria, applications.get(candidate.id), textOf(candidate)),
        corrections: library.correctionsOf(candidate.id),
      },
    }));
    const resumes = candidates.map(({ document }) => document.packed);
    const pool = pools.poolFor(job.id, resumes, vocabulary());
    const people = rankAll(pool, brief, entries);
    const onWords = {
      peopleRevision,
      job,
      roundId,
      brief,
      scorer,
      pool,
      files,
      embeddings: false,
      embeddingsFailure: null,
      people,
    };
    return embeddings && people.length > 0 && context.settings.read().embeddings ? refine(onWords) : onWords;
  }

  async function remake(job: Job, roundId: string, kept: Ranking | undefined): Promise<Made> {
    const wasRefined = (kept ?? job.latest_run)?.embeddings ?? false;
    return make(job, roundId, kept?.brief.asOf ?? today(context), wasRefined && (await isQuickToRefine(job, roundId)));
  }

  async function withCorrections(ranking: Made, candidateIds: string[], ownChanges: number): Promise<Made> {
    const [current, applications] = await Promise.all([
      library.refreshPeople(),
      fetchApplications(history, ranking.job.id),
    ]);
    const people = ranking.people.map((person) => {
      const { candidate } = person;
      if (!candidateIds.includes(candidate.id)) return person;
      const application = applications.find(({ candidate_id }) => candidate_id === candidate.id);
      const statuses = userStatusesOf(ranking.brief.criteria, application, textOf(candidate));
      const extras = { ...person.extras, statuses, corrections: library.correctionsOf(candidate.id) };
      return { ...person, extras, assessment: ranking.scorer.assess(candidate.document.packed, extras) };
    });
    // A merge or an erasure that came meanwhile leaves it behind, so that it is made again.
    const peopleRevision = Math.min(current, ranking.peopleRevision + ownChanges);
    return { ...ranking, peopleRevision, people: bestFirst(people) };
  }

  return {
    async rank({ jobId, roundId, asOf, embeddings }) {
      const job = await fetchJob(history, jobId);
      const correctedBefore = rescored.length;
      const made = await make(job, roundId ?? job.round_id, asOf ?? today(context), embeddings);
      const missed = rescored.slice(correctedBefore);
      const ranking = hold(
        keyOf(jobId, made.roundId),
        missed.length > 0 ? withCorrections(made, missed, 0) : Promise.resolve(made),
      );
      events.emit({ type: 'ranking', jobId });
      return ranking;
    },
    async latest(jobId, wanted) {
      const [job, peopleRevision] = await Promise.all([fetchJob(history, jobId), library.refreshPeople()]);
      const roundId = wanted ?? job.round_id;
      const key = keyOf(jobId, roundId);
      const kept = await held.get(key);
      if (kept?.job.criteria_version === job.criteria_version && kept.peopleRevision >= peopleRevision)
        return { ...kept, job };
      return hold(key, remake(job, roundId, kept));
    },
    async rescore(candidateIds, corrected) {
      rescored.push(...candidateIds);
      const again = (ranking: Made): Promise<Made> =>
        withCorrections(ranking, candidateIds, Number(corrected === 'profile'));
      const rankings = [...held].map(([key, before]) => hold(key, before.then(again)));
      for (const { job } of await Promise.all(rankings)) events.emit({ type: 'ranking', jobId: job.id });
    },
    forgetAll() {
      held.clear();
      pools.forget();
    },
    fieldOf,
    isQuickToRefine,
    scorerFor,
    nearnessOf,
  };
}
