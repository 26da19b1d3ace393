import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { chunksOf } from '../../common/sequences.ts';
import type { Vector } from '../matching/evidence/meaning/vector.ts';
import { Embedder } from './embedder.ts';
import type { Model } from './model.ts';

/** On texts this short, two processes do far more than one with two threads; memory sets the limit. */
const MAX_PROCESSES = 4;
const MAX_THREADS = 4;
/** Few enough that a process soon notices that its parent has gone, and that a long list uses every core. */
const TEXTS_PER_REQUEST = 64;

export interface Pool {
  size: number;
  embed(texts: readonly string[]): Promise<Vector[]>;
  close(): Promise<void>;
}

/** Shares texts among embedder processes, first come, first served. */
export function createPool(model: Model): Pool {
  const cores = availableParallelism();
  const size = Math.min(cores, MAX_PROCESSES);
  const threads = Math.min(Math.floor(cores / size), MAX_THREADS);
  const embedders = Array.from({ length: size }, () => new Embedder(model, threads));
  // The one that was used last is taken first, so light work starts a single process.
  const free = [...embedders];
  const queue = new PQueue({ concurrency: size });

  const request = (texts: string[]): Promise<Vector[]> =>
    queue.add(() => {
      const embedder = free.pop();
      if (!embedder) throw new Error('More requests are under way than there are embedders.');
      return embedder.embed(texts).finally(() => free.push(embedder));
    });

  return {
    size,
    async embed(texts) {
      return (await Promise.all(chunksOf(texts, TEXTS_PER_REQUEST).map(request))).flat();
    },
    async close() {
      await Promise.all(embedders.map((embedder) => embedder.close()));
    },
  };
}
