/** The chats in threads.db. Only the last checkpoint of each is kept, and a thread takes one turn at a time. */

import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import type { Database } from '../../../common/sqlite.ts';
import { prune } from '../../recruiting/screening/threads.ts';
import { createThreadQueues } from '../../workspace/thread-queues.ts';
import { runChatGraph } from './graph.ts';
import type { ChatParts, ChatState, ChatUpdate } from './state.ts';

export interface ChatThreads {
  /** `partsOf` is called when the thread's earlier turns have ended. */
  run(threadId: string, partsOf: () => Promise<ChatParts>, given: ChatUpdate, signal: AbortSignal): Promise<ChatState>;
  read(threadId: string): Promise<ChatUpdate>;
  ids(): Promise<string[]>;
  /** Null deletes the thread. */
  rewrite(threadId: string, change: (state: ChatUpdate) => ChatUpdate | null): Promise<void>;
  idle(): Promise<void>;
}

/** The matching graph's threads are in the same tables. */
const PREFIX = 'chat:';

export function openChatThreads(database: Database): ChatThreads {
  const checkpointer = new SqliteSaver(database);
  const queues = createThreadQueues();
  const configOf = (threadId: string) => ({ configurable: { thread_id: PREFIX + threadId, checkpoint_ns: '' } });
  const read: ChatThreads['read'] = async (threadId) =>
    (await checkpointer.get(configOf(threadId)))?.channel_values ?? {};

  return {
    read,
    run: (threadId, partsOf, given, signal) =>
      queues.add(threadId, async () => {
        const state = await runChatGraph(await partsOf(), checkpointer, PREFIX + threadId, given, signal);
        prune(database, PREFIX + threadId);
        return state;
      }),
    async ids() {
      // The checkpointer makes its tables at the first read.
      await read('');
      const query = database.prepare<[string], string>(
        'SELECT DISTINCT thread_id FROM checkpoints WHERE thread_id LIKE ?',
      );
      const stored = query
        .pluck()
        .all(`${PREFIX}%`)
        .map((thread) => thread.slice(PREFIX.length));
      return [...new Set([...stored, ...queues.threads()])];
    },
    rewrite: (threadId, change) =>
      queues.add(threadId, async () => {
        const saved = await checkpointer.getTuple(configOf(threadId));
        if (!saved?.metadata) return;
        const state = change(saved.checkpoint.channel_values);
        await checkpointer.deleteThread(PREFIX + threadId);
        if (state)
          await checkpointer.put(configOf(threadId), { ...saved.checkpoint, channel_values: state }, saved.metadata);
      }),
    idle: queues.idle,
  };
}
