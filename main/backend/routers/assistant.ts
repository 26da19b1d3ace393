import { PassThrough } from 'node:stream';
import { z } from 'zod';
import type { Assistant, Question, ShownProgress } from '../../../agent/assistant/assistant.ts';
import { Provider } from '../../../agent/workspace/settings.ts';
import { procedure, router } from '../trpc.ts';

/** The window holds one conversation, which `plainsift ask --thread window` can join. */
const THREAD = 'window';

const ProviderChange = z.object({
  protocol: Provider.shape.protocol,
  address: z.string(),
  model: z.string(),
  key: z.string().optional(),
});

const assisted = procedure.use(async ({ ctx, next }) => next({ ctx: { assistant: await ctx.agent.assistant() } }));

/** Ends when the answer is in the thread. */
async function* progressOf(assistant: Assistant, question: Question): AsyncGenerator<ShownProgress> {
  const relay = new PassThrough({ objectMode: true });
  assistant.ask({ ...question, onProgress: (progress) => relay.write(progress) }).then(
    () => relay.end(),
    (error: Error) => relay.destroy(error),
  );
  yield* relay;
}

export const assistantRouter = router({
  thread: assisted
    .input(z.object({ blind: z.boolean() }))
    .query(({ ctx, input }) => ctx.assistant.thread(THREAD, input)),
  ask: assisted
    .input(z.object({ message: z.string(), jobId: z.string().optional() }))
    .mutation(({ ctx, input, signal }) => progressOf(ctx.assistant, { ...input, threadId: THREAD, signal })),
  clear: assisted.mutation(({ ctx }) => ctx.assistant.clear(THREAD)),
  provider: assisted.query(({ ctx }) => ctx.assistant.provider.status()),
  chooseProvider: assisted
    .input(ProviderChange.nullable())
    .mutation(({ ctx, input }) => ctx.assistant.provider.change(input)),
  testProvider: assisted.input(ProviderChange).mutation(({ ctx, input }) => ctx.assistant.provider.test(input)),
  notes: assisted.query(({ ctx }) => ctx.assistant.memory.pages()),
  saveNotes: assisted
    .input(z.object({ path: z.string(), text: z.string() }))
    .mutation(({ ctx, input }) => ctx.assistant.memory.save(input)),
});
