import { z } from 'zod';
import { procedure, router } from '../trpc.ts';
import { Criteria, InJob } from './jobs.ts';

export const View = InJob.extend({ blind: z.boolean() });
const OfPerson = View.extend({ candidateId: z.string() });

/** Every answer here but a call sheet holds for as long as the ranking's revision does. */
export const rankingsRouter = router({
  table: procedure.input(View).query(({ ctx, input }) => ctx.agent.rankings.factTable(input)),
  facts: procedure.input(OfPerson).query(({ ctx, input }) => ctx.agent.rankings.facts(input, input.candidateId)),
  review: procedure.input(OfPerson).query(({ ctx, input }) => ctx.agent.rankings.review(input, input.candidateId)),
  callSheet: procedure.input(OfPerson).query(({ ctx, input }) => ctx.agent.callSheet(input, input.candidateId)),
  compare: procedure
    .input(View.extend({ candidateIds: z.array(z.string()) }))
    .query(({ ctx, input }) => ctx.agent.rankings.compare(input, input.candidateIds)),
  preview: procedure
    .input(View.extend(Criteria.shape))
    .query(({ ctx, input }) => ctx.agent.rankings.preview(input, input.criteria)),
  nearMisses: procedure.input(View).query(({ ctx, input }) => ctx.agent.rankings.nearMisses(input)),
  audit: procedure.input(View).query(({ ctx, input }) => ctx.agent.rankings.audit(input)),
});
