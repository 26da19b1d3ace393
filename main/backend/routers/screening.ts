import { z } from 'zod';
import { procedure, router } from '../trpc.ts';
import { Criteria, InJob } from './jobs.ts';
import { View } from './rankings.ts';

export const screeningRouter = router({
  start: procedure
    .input(z.object({ text: z.string(), folders: z.array(z.string()) }))
    .mutation(({ ctx, input }) => ctx.agent.screening.start(input.text, input.folders)),
  trySample: procedure.mutation(({ ctx }) => ctx.agent.screening.startSample()),
  news: procedure.input(View).query(({ ctx, input }) => ctx.agent.rankings.news(input)),
  suggestions: procedure.input(InJob).query(({ ctx, input }) => ctx.agent.rankings.suggestions(input)),
  update: procedure.input(InJob).mutation(({ ctx, input }) => ctx.agent.screening.update(input.jobId)),
  saveCriteria: procedure
    .input(InJob.extend({ ...Criteria.shape, basedOn: z.int().optional() }))
    .mutation(({ ctx, input }) => ctx.agent.screening.saveCriteria(input.jobId, input.criteria, input.basedOn)),
  propose: procedure
    .input(InJob.extend({ top: z.int().min(1), roundId: z.string() }))
    .query(({ ctx, input }) => ctx.agent.screening.propose(input.jobId, input)),
  nextRound: procedure
    .input(InJob.extend({ candidateIds: z.array(z.string()), roundId: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.screening.nextRound(input.jobId, input.candidateIds, input.roundId)),
});
