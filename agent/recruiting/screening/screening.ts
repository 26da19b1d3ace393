import { randomUUID } from 'node:crypto';
import { checked } from '../../../common/checked.ts';
import { packagePath } from '../../../common/package.ts';
import type { Criterion } from '../../../common/screening.ts';
import sampleAd from '../../../data/sample-jobs/icu-nurse.txt?raw';
import { fetchApplications, fetchJob } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { type Context, inBackground, today } from '../../workspace/context.ts';
import { checkEdited } from '../jobs/criteria.ts';
import { roundIndex } from '../ranking/brief.ts';
import type { Ranker } from '../ranking/ranker.ts';
import { decisionsIn, type Ranking } from '../ranking/ranking.ts';
import type { Updates } from '../ranking/updates.ts';
import { Feedback, type ScreeningRequest, type ScreeningState } from './state.ts';
import type { Threads } from './threads.ts';

export interface Clarification {
  status: 'needs_clarification';
  question: string;
  /** The little that was understood. */
  ad: JobAd;
}

export type Start = Clarification | { status: 'started'; jobId: string };

export interface MatchRequest extends ScreeningRequest {
  asOf?: string;
  embeddings: boolean;
}

/** Who would go into the next round. */
export interface Proposal {
  /** Null in the last round. */
  nextRound: string | null;
  /** Those whom the user advanced; when there are none, the best-ranked of those not rejected. */
  basis: 'advanced' | 'top';
  candidateIds: string[];
}

/** Everything that moves a job through the matching graph. */
export interface Screening {
  /** Resolves when everybody is read, ranked and recorded. */
  match(request: MatchRequest): Promise<Clarification | { status: 'ranked'; ranking: Ranking }>;
  /** Resolves as soon as the job is saved. Reading and a ranking on words go on in the background. */
  start(text: string, folders: string[]): Promise<Start>;
  /** Starts a shipped job on the shipped resumes of invented people. */
  startSample(): Promise<Start>;
  /** Ranks again with new arrivals, and with meaning once that is ready. */
  update(jobId: string): Promise<void>;
  saveCriteria(jobId: string, criteria: Criterion[]): Promise<void>;
  propose(jobId: string, top: number): Promise<Proposal>;
  nextRound(jobId: string, candidateIds: string[]): Promise<void>;
  /** Takes up the jobs whose first ranking was cut off. */
  finishInterrupted(): Promise<void>;
}

interface Parts {
  library: Library;
  ranker: Ranker;
  updates: Updates;
  threads: Threads;
}

function clarificationIn({ question, ad }: ScreeningState): Clarification | null {
  return question && ad ? { status: 'needs_clarification', question, ad } : null;
}

export function createScreening(context: Context, { library, ranker, updates, threads }: Parts): Screening {
  const { history } = context;

  async function answer(jobId: string, given: Feedback): Promise<void> {
    // Checked here, since a bad answer inside the graph would be checkpointed.
    const feedback = checked(Feedback, given);
    const before = await ranker.latest(jobId);
    await threads.answer(before.job, {
      feedback,
      asOf: today(context),
      embeddings: await updates.isRefined(before),
    });
  }

  function start(text: string, folders: string[]): Promise<Start> {
    return new Promise((resolve, reject) => {
      const opening = { request: { text, folders, must: [] }, asOf: today(context), embeddings: false };
      const run = threads.open(opening, (jobId) => {
        resolve({ status: 'started', jobId });
        inBackground(context, 'ranking', run);
      });
      run.then((state) => resolve(clarificationIn(state) ?? { status: 'started', jobId: state.jobId }), reject);
    });
  }

  return {
    async match({ asOf = today(context), embeddings, ...request }) {
      const state = await threads.open({ request, asOf, embeddings }, () => {});
      return clarificationIn(state) ?? { status: 'ranked', ranking: await ranker.latest(state.jobId, state.roundId) };
    },
    start,
    startSample: () => start(sampleAd, [packagePath('resumes')]),
    async update(jobId) {
      // While files are still being read, rankings are provisional and stay out of history.
      if (threads.isWaitingForFiles(jobId) || library.isReading()) {
        await ranker.rank({ jobId, embeddings: await updates.isRefined(await ranker.latest(jobId)) });
      } else await answer(jobId, { kind: 'update' });
    },
    async saveCriteria(jobId, criteria) {
      await answer(jobId, {
        kind: 'criteria',
        criteria: checkEdited(criteria, (await fetchJob(history, jobId)).criteria),
      });
    },
    async propose(jobId, top) {
      const [{ job, roundId, people }, applications] = await Promise.all([
        ranker.latest(jobId),
        fetchApplications(history, jobId),
      ]);
      const decisions = decisionsIn(roundId, applications);
      const settled = new Set(
        applications.filter(({ stage }) => roundIndex(job, stage) < 0).map(({ candidate_id }) => candidate_id),
      );
      // Whoever was rejected, has withdrawn or has an offer needs no further round.
      const ids = people.map(({ candidate }) => candidate.id).filter((id) => !settled.has(id));
      const advanced = ids.filter((id) => decisions.get(id) === 'advance');
      const nextRound = job.rounds[roundIndex(job, roundId) + 1]?.name ?? null;
      if (advanced.length > 0) return { nextRound, basis: 'advanced', candidateIds: advanced };
      return { nextRound, basis: 'top', candidateIds: ids.slice(0, top) };
    },
    nextRound: (jobId, candidateIds) => answer(jobId, { kind: 'next_round', key: randomUUID(), candidateIds }),
    async finishInterrupted() {
      const { jobs } = await history.call('search_jobs', {});
      for (const { id } of jobs.filter((job) => !job.latest_run)) {
        await library.read((await fetchJob(history, id)).folders);
        await answer(id, { kind: 'update' });
      }
    },
  };
}
