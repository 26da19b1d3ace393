import { z } from 'zod';
import { Tier } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';

const Filter = z.object({ jobId: z.string().optional(), tier: Tier.optional() });
const Which = z.object({ which: z.string() });
const When = { on: z.string().optional() };
const Candidate = z.object({ candidateId: z.string(), own: z.boolean(), ...When });
const NewApplication = z.union([
  Candidate.extend({ jobId: z.string() }),
  Candidate.extend({ posting: z.object({ title: z.string(), company: z.string() }) }),
]);

export const pipelineRouter = router({
  board: procedure
    .input(Filter.extend({ cards: z.number() }))
    .query(({ ctx, input }) => ctx.agent.pipeline.board(input)),
  summary: procedure.query(({ ctx }) => ctx.agent.pipeline.summary()),
  stats: procedure
    .input(Filter.extend({ since: z.string().optional() }))
    .query(({ ctx, input }) => ctx.agent.pipeline.stats(input)),
  weeklyReview: procedure.query(({ ctx }) => ctx.agent.pipeline.weeklyReview()),
  get: procedure.input(Which).query(({ ctx, input }) => ctx.agent.pipeline.get(input.which)),
  log: procedure.input(NewApplication).mutation(({ ctx, input }) => ctx.agent.pipeline.log(input)),
  move: procedure
    .input(Which.extend({ stage: z.string(), reason: z.string().optional(), ...When }))
    .mutation(({ ctx, input }) => ctx.agent.pipeline.move(input)),
  note: procedure
    .input(Which.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.pipeline.note(input.which, input.text)),
  setTier: procedure
    .input(z.object({ company: z.string(), tier: Tier.nullable() }))
    .mutation(({ ctx, input }) => ctx.agent.pipeline.setTier(input.company, input.tier)),
  removeSample: procedure.mutation(({ ctx }) => ctx.agent.pipeline.removeSample()),
});
