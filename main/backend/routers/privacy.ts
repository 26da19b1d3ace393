import { z } from 'zod';
import { RetentionMonths } from '../../../agent/workspace/settings.ts';
import { procedure, router } from '../trpc.ts';

export const privacyRouter = router({
  pastRetention: procedure
    .input(z.object({ months: RetentionMonths.nullable() }))
    .query(({ ctx, input }) => (input.months ? ctx.agent.privacy.inactiveFor(input.months) : [])),
  erase: procedure.input(z.object({ candidateIds: z.array(z.string()).min(1) })).mutation(async ({ ctx, input }) => {
    const { findMentions, ...untouched } = await ctx.agent.privacy.erase(input.candidateIds);
    // The answer is streamed, so this promise is settled after the rest has arrived.
    return { ...untouched, mentionedIn: findMentions() };
  }),
  takeNotice: procedure.mutation(({ ctx }) => ctx.agent.privacy.takeNotice()),
  backups: procedure.query(({ ctx }) => ctx.backups.list()),
  backUp: procedure.mutation(({ ctx }) => ctx.backups.make()),
  restore: procedure
    .input(z.object({ path: z.string() }))
    .mutation(({ ctx, input }) => ctx.backups.restore(input.path)),
});
