import { randomUUID } from 'node:crypto';
import { checked } from '../../../common/checked.ts';
import { UserError } from '../../../common/errors.ts';
import type { Criterion } from '../../../common/screening.ts';
import sampleAd from '../../../data/sample-jobs/icu-nurse.txt?raw';
import type { Decided } from '../../../servers/history/contract.ts';
import { fetchJob } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { type Context, inBackground, today } from '../../workspace/context.ts';
import { settled } from '../jobs/criteria.ts';
import { sampleFolder } from '../jobs/folders.ts';
import type { Ranker } from '../ranking/ranker.ts';
import { type Ranking, refinedTo } from '../ranking/ranking.ts';
import type { Updates } from '../ranking/updates.ts';
import { nextRoundFor, type Proposal, proposalFor, type Wanted } from './next-round.ts';
import { Feedback, type ScreeningRequest, type ScreeningState } from './state.ts';
import type { Opening, Threads } from './threads.ts';

export interface Clarification {
  status: 'needs_clarification';
  question: string;
  /** The little that was understood. */
  ad: JobAd;
}

export type Start = Clarification | { status: 'started'; jobId: string };

export interface MatchRequest extends Omit<ScreeningRequest, 'onlyThese'> {
  asOf?: string;
  embeddings: boolean;
  /** Of a large library, the counting and the recording then go on in the background. */
  leadersSuffice?: boolean;
}

/** Everything that moves a job through the matching graph. */
export interface Screening {
  /** Ranks the folders given, or else the job's own. Resolves when everybody is read, ranked and recorded. */
  match(request: MatchRequest): Promise<Clarification | { status: 'ranked'; ranking: Ranking }>;
  /** Resolves as soon as the job is saved. Reading and ranking go on in the background. */
  start(text: string, folders: string[]): Promise<Start>;
  /** Starts a shipped job on the shipped resumes of invented people. */
  startSample(): Promise<Start>;
  /** Ranks again with new arrivals, and with meaning once that is ready. */
  update(jobId: string): Promise<void>;
  /** `basedOn` is the version that was edited. If the criteria have changed since, it refuses and tells how. */
  saveCriteria(jobId: string, criteria: Criterion[], basedOn?: number): Promise<void>;
  propose(jobId: string, wanted: Wanted): Promise<Proposal>;
  /** Moves people into a round, by default the one after theirs. It skips whoever is further on or finished. */
  nextRound(jobId: string, candidateIds: string[], roundId?: string): Promise<Decided>;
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

  /** Only an update counts to a later day or brings in meaning, so that any other answer changes just what it says. */
  async function answer(before: Ranking, given: Feedback): Promise<ScreeningState> {
    // Checked here, since a bad answer inside the graph would be checkpointed.
    const feedback = checked(Feedback, given);
    const method =
      feedback.kind === 'update'
        ? { asOf: today(context), embeddings: await updates.isRefined(before) }
        : await ranker.methodOf(before);
    return threads.answer(before.job, { feedback, ...method });
  }

  async function start(text: string, folders: string[]): Promise<Start> {
    const { job: known } = await history.call('find_job', { text });
    const embeddings = known !== null && (await ranker.latest(known.id)).embeddings;
    const opening = { request: { text, folders, must: [] }, asOf: today(context), embeddings };
    const state = await openUntil(opening, async () => true);
    return clarificationIn(state) ?? { status: 'started', jobId: state.jobId };
  }

  /** Resolves at the first step that is far enough, or at the end. What is left goes on in the background. */
  function openUntil(
    opening: Opening,
    isFarEnough: (state: ScreeningState) => Promise<boolean>,
  ): Promise<ScreeningState> {
    return new Promise((resolve, reject) => {
      let isLeft = false;
      const run = threads.open(opening, (state) => {
        isFarEnough(state).then((isSo) => {
          if (!isSo || isLeft) return;
          isLeft = true;
          resolve(state);
          inBackground(context, 'ranking', run);
        }, reject);
      });
      run.then(resolve, reject);
    });
  }

  return {
    async match({ asOf = today(context), embeddings, leadersSuffice = false, ...request }) {
      const isCounting = async (state: ScreeningState): Promise<boolean> =>
        leadersSuffice && state.isRanked && !(await ranker.lastMade(state)).order.isCounted;
      const state = await openUntil({ request: { ...request, onlyThese: true }, asOf, embeddings }, isCounting);
      return clarificationIn(state) ?? { status: 'ranked', ranking: await ranker.lastMade(state) };
    },
    start,
    startSample: () => start(sampleAd, [sampleFolder()]),
    async update(jobId) {
      const before = await ranker.latest(jobId);
      // While files are still being read, rankings are interim and make no run.
      if (threads.isWaitingForFiles(jobId) || library.isReading()) {
        await ranker.rank({ jobId, embeddings: await updates.isRefined(before), isInterim: true });
      } else await answer(before, { kind: 'update' });
    },
    async saveCriteria(jobId, criteria, version) {
      const before = await ranker.latest(jobId);
      const basedOn = version ?? before.job.criteria_version;
      await answer(before, { kind: 'criteria', criteria: settled(before.job, criteria), basedOn });
    },
    async propose(jobId, wanted) {
      const ranking = await ranker.latest(jobId);
      return proposalFor(await refinedTo(ranking, { count: wanted.top + ranking.applications.size }), wanted);
    },
    async nextRound(jobId, candidateIds, wanted) {
      const before = await ranker.latest(jobId);
      const roundId = wanted ?? nextRoundFor(before, candidateIds)?.id;
      if (!roundId) {
        throw new UserError('INVALID_ARGUMENT', 'Choose at least one person who has not reached the last round.');
      }
      await ranker.beforeMove(jobId, candidateIds);
      const { moved } = await answer(before, { kind: 'next_round', key: randomUUID(), roundId, candidateIds });
      if (!moved) throw new Error('The graph took no answer.');
      return moved;
    },
    async finishInterrupted() {
      const { jobs } = await history.call('search_jobs', {});
      for (const { id } of jobs.filter((job) => !job.latest_run)) {
        await library.readChanges((await fetchJob(history, id)).folders);
        await answer(await ranker.latest(id), { kind: 'update' });
      }
    },
  };
}
