import { messageOf } from '../../../common/errors.ts';
import type { Library } from '../../library/library.ts';
import type { Context } from '../../workspace/context.ts';
import { changesIn } from './field.ts';
import type { Ranker } from './ranker.ts';
import type { Ranking } from './ranking.ts';

export type Refinement =
  /** `off` in the settings; `waiting` for reading to end; `ready` for an update; `applied` in this ranking. */
  { state: 'off' | 'waiting' | 'working' | 'ready' | 'applied' } | { state: 'unavailable'; reason: string };

/** What updating a job's ranking would bring. */
export interface News {
  /** Of the ranking that is held now. */
  revision: number;
  /** People who are new, or who have a newer resume, and whom the ranking has not taken in by itself. */
  arrivals: number;
  departures: number;
  refinement: Refinement;
}

export interface Updates {
  /** Asking about a ranking on words starts preparing its refinement, once nothing is being read. */
  newsOf(jobId: string): Promise<News>;
  /** Whether the next ranking of this job can use meaning without a long wait. */
  isRefined(ranking: Ranking): Promise<boolean>;
  /** Drops what was prepared or has failed, so that it is tried again. */
  reset(): void;
}

export function createUpdates(context: Context, library: Library, ranker: Ranker): Updates {
  const preparations = new Map<string, { refinement: Refinement; cancel: AbortController }>();

  function prepare(ranking: Ranking): Refinement {
    const jobId = ranking.job.id;
    const cancel = new AbortController();
    function settle(refinement: Refinement): void {
      if (cancel.signal.aborted) return;
      preparations.set(jobId, { refinement, cancel });
      context.events.emit({ type: 'ranking', jobId });
    }
    preparations.set(jobId, { refinement: { state: 'working' }, cancel });
    ranker.prepare(ranking, AbortSignal.any([cancel.signal, context.closing])).then(
      () => settle({ state: 'ready' }),
      (error: unknown) => settle({ state: 'unavailable', reason: messageOf(error) }),
    );
    return { state: 'working' };
  }

  const isPrepared = ({ job }: Ranking): boolean => preparations.get(job.id)?.refinement.state === 'ready';

  async function isRefined(ranking: Ranking): Promise<boolean> {
    return (ranking.embeddings || isPrepared(ranking)) && ranker.isQuickToRefine(ranking);
  }

  async function refinementOf(ranking: Ranking, isComplete: boolean): Promise<Refinement> {
    if (!context.settings.read().embeddings) return { state: 'off' };
    if (ranking.embeddings) return { state: 'applied' };
    if (ranking.embeddingsFailure) return { state: 'unavailable', reason: ranking.embeddingsFailure };
    // Many resumes have arrived since it was prepared.
    if (!(await isRefined(ranking)) && isPrepared(ranking)) preparations.delete(ranking.job.id);
    return preparations.get(ranking.job.id)?.refinement ?? (isComplete ? prepare(ranking) : { state: 'waiting' });
  }

  return {
    async newsOf(jobId) {
      const ranking = await ranker.latest(jobId);
      const { arrivals, departures } = changesIn(await ranker.fieldOf(ranking), ranking.order.field);
      const isComplete = !library.isReading() && arrivals === 0 && ranking.size > 0;
      return { revision: ranking.revision, arrivals, departures, refinement: await refinementOf(ranking, isComplete) };
    },
    isRefined,
    reset() {
      for (const { cancel } of preparations.values()) cancel.abort();
      preparations.clear();
    },
  };
}
