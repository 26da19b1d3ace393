import { z } from 'zod';
import { Stated } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';

const Folder = z.object({ path: z.string().min(1) });
const Posting = z.object({ postingId: z.string() });

export const inboxRouter = router({
  me: procedure.query(({ ctx }) => ctx.agent.seeker.get()),
  setResume: procedure.input(Folder).mutation(({ ctx, input }) => ctx.agent.seeker.setResume(input.path)),
  state: procedure.input(Stated).mutation(({ ctx, input }) => ctx.agent.seeker.state(input)),

  list: procedure.query(({ ctx }) => ctx.agent.inbox.list()),
  get: procedure.input(Posting).query(({ ctx, input }) => ctx.agent.inbox.get(input.postingId)),
  paste: procedure
    .input(z.object({ text: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.inbox.paste(input.text)),
  addFiles: procedure.input(Folder).mutation(({ ctx, input }) => ctx.agent.inbox.addFiles(input.path)),
  setDismissed: procedure
    .input(z.object({ postingIds: z.array(z.string()), dismissed: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.agent.inbox.setDismissed(input.postingIds, input.dismissed)),
  track: procedure.input(Posting).mutation(({ ctx, input }) => ctx.agent.inbox.track(input.postingId)),

  feeds: procedure.query(({ ctx }) => ctx.agent.feeds.list()),
  addFeed: procedure
    .input(z.object({ address: z.string(), apifyInput: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.feeds.add(input.address, input.apifyInput)),
  refresh: procedure
    .input(z.object({ feedId: z.string().optional() }))
    .mutation(({ ctx, input }) => ctx.agent.feeds.refresh(input.feedId)),
  removeFeed: procedure
    .input(z.object({ feedId: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.feeds.remove(input.feedId)),
  hasApifyToken: procedure.query(({ ctx }) => ctx.agent.feeds.hasApifyToken()),
  setApifyToken: procedure
    .input(z.object({ token: z.string().nullable() }))
    .mutation(({ ctx, input }) => ctx.agent.feeds.setApifyToken(input.token)),
});
