import { Draft } from '../../../agent/workspace/drafts.ts';
import { procedure, router } from '../trpc.ts';

export const draftsRouter = router({
  all: procedure.query(({ ctx }) => ctx.agent.drafts.all()),
  keep: procedure.input(Draft).mutation(({ ctx, input }) => ctx.agent.drafts.keep(input)),
});
