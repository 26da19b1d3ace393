import PQueue from 'p-queue';

/** A graph's thread takes one piece of work at a time, while different threads run side by side. */
export interface ThreadQueues {
  add<Result>(thread: string, work: () => Promise<Result>): Promise<Result>;
  threads(): string[];
  idle(): Promise<void>;
}

export function createThreadQueues(): ThreadQueues {
  const queues = new Map<string, PQueue>();
  return {
    add(thread, work) {
      const queue = queues.get(thread) ?? new PQueue({ concurrency: 1 });
      queues.set(thread, queue);
      return queue.add(work);
    },
    threads: () => [...queues.keys()],
    async idle() {
      await Promise.all([...queues.values()].map((queue) => queue.onIdle()));
    },
  };
}
