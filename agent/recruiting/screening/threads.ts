/** Runs the graph: one thread for each ad, and one run at a time in each thread. */

import { createHash } from 'node:crypto';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import { Command } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import type { Database } from '../../../common/sqlite.ts';
import type { Job } from '../../../servers/history/contract.ts';
import { createThreadQueues } from '../../workspace/thread-queues.ts';
import { buildScreeningGraph } from './graph.ts';
import type { FeedbackInput } from './nodes/human-feedback.ts';
import type { ScreeningParts, ScreeningState } from './state.ts';

export type Opening = Pick<ScreeningState, 'asOf' | 'embeddings'> & { request: NonNullable<ScreeningState['request']> };

type OnStep = (state: ScreeningState) => void;

export interface Threads {
  /** Runs from the ad to the first `human_feedback`, or to a question. `onStep` follows each node once the job is saved. */
  open(opening: Opening, onStep: OnStep): Promise<ScreeningState>;
  /** Answers `human_feedback`, and runs until the graph asks again. */
  answer(job: Job, answer: FeedbackInput): Promise<ScreeningState>;
  isWaitingForFiles(jobId: string): boolean;
  idle(): Promise<void>;
}

function threadOf(adText: string): string {
  return `screening-${createHash('sha256').update(adText.trim().replace(/\s+/g, ' ')).digest('hex').slice(0, 24)}`;
}

/** Only a thread's last checkpoint is ever resumed. */
export function prune(database: Database, thread: string): void {
  const last = '(SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = @thread)';
  for (const table of ['writes', 'checkpoints']) {
    database.prepare(`DELETE FROM ${table} WHERE thread_id = @thread AND checkpoint_id < ${last}`).run({ thread });
  }
}

export function createThreads(parts: Omit<ScreeningParts, 'hurried'>, database: Database): Threads {
  const queues = createThreadQueues();
  const hurry = new Map<string, () => void>();
  const checkpointer = new SqliteSaver(database);
  const graph = buildScreeningGraph(
    { ...parts, hurried: (jobId) => new Promise((go) => hurry.set(jobId, go)) },
    checkpointer,
  );
  const configOf = (thread: string) => ({ configurable: { thread_id: thread }, durability: 'sync' as const });

  function inTurn<Result>(thread: string, run: () => Promise<Result>): Promise<Result> {
    // Called from the assistant's graph, this one would run as its subgraph, and interrupt the chat.
    return queues.add(thread, () => AsyncLocalStorageProviderSingleton.runWithConfig({}, run, true));
  }

  async function open(thread: string, opening: Opening, onStep: OnStep): Promise<ScreeningState> {
    let state: ScreeningState | undefined;
    try {
      for await (const next of await graph.stream(
        { ...opening, isRanked: false },
        { ...configOf(thread), streamMode: 'values' },
      )) {
        if (next.request === undefined) continue;
        if (next.request === null && state) onStep(next);
        state = next;
      }
    } finally {
      if (state?.request === null) hurry.delete(state.jobId);
      else await checkpointer.deleteThread(thread);
    }
    if (!state) throw new Error('The graph ended without a state.');
    prune(database, thread);
    return state;
  }

  async function answer(thread: string, jobId: string, resume: FeedbackInput): Promise<ScreeningState> {
    const { tasks, values } = await graph.getState(configOf(thread));
    const isAsking =
      values.jobId === jobId &&
      tasks.some(({ name, interrupts }) => name === 'human_feedback' && interrupts.length > 0);
    if (!isAsking) await graph.invoke({ request: null, jobId }, configOf(thread));
    const state = await graph.invoke(new Command({ resume }), configOf(thread));
    prune(database, thread);
    return state;
  }

  return {
    open(opening, onStep) {
      const thread = threadOf(opening.request.text);
      return inTurn(thread, () => open(thread, opening, onStep));
    },
    answer(job, resume) {
      const thread = threadOf(job.text);
      hurry.get(job.id)?.();
      return inTurn(thread, () => answer(thread, job.id, resume));
    },
    isWaitingForFiles: (jobId) => hurry.has(jobId),
    idle: queues.idle,
  };
}
