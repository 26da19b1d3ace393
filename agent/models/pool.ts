import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { chunksOf } from '../../common/sequences.ts';
import type { Vector } from '../matching/evidence/meaning/vector.ts';
import type { Question } from './entailment.ts';
import type { Model } from './model.ts';
import { ModelProcess, type Pace } from './process.ts';

/** On texts this short, two processes do far more than one with two threads; memory sets the limit. */
const MAX_PROCESSES = { embedding: 4, entailment: 2 };
const MAX_THREADS = 4;
/** Few enough that a process soon notices that its parent has gone, and that a long list uses every core. */
const INPUTS_PER_REQUEST = 64;

export interface Pool<Input = string, Output = Vector> {
  size: number;
  /** An output for each input, in order. */
  run(inputs: readonly Input[]): Promise<Output[]>;
  close(): Promise<void>;
}

export type EntailmentPool = Pool<Question, number>;

/** Shares work among a model's processes, first come, first served. In the background there is only one. */
export function createPool<Input = string, Output = Vector>(
  model: Model,
  pace: Pace = 'foreground',
): Pool<Input, Output> {
  const cores = pace === 'background' ? 1 : availableParallelism();
  const size = Math.min(cores, MAX_PROCESSES[model.purpose]);
  const threads = Math.min(Math.floor(cores / size), MAX_THREADS);
  const processes = Array.from({ length: size }, () => new ModelProcess<Input, Output>(model, threads, pace));
  // The one that was used last is taken first, so light work starts a single process.
  const free = [...processes];
  const queue = new PQueue({ concurrency: size });

  const request = (inputs: Input[]): Promise<Output[]> =>
    queue.add(() => {
      const taken = free.pop();
      if (!taken) throw new Error('More requests are under way than there are processes.');
      return taken.run(inputs).finally(() => free.push(taken));
    });

  return {
    size,
    async run(inputs) {
      return (await Promise.all(chunksOf(inputs, INPUTS_PER_REQUEST).map(request))).flat();
    },
    async close() {
      await Promise.all(processes.map((one) => one.close()));
    },
  };
}
