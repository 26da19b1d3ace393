import { z } from 'zod';
import { FactFilter } from '../../../agent/library/glance/facets.ts';
import { describeAge } from '../../../agent/library/search/age.ts';
import { QueryError } from '../../../agent/matching/query/query.ts';
import { procedure, router } from '../trpc.ts';

const Sought = z.object({
  query: z.string(),
  meaning: z.string().optional(),
  synonyms: z.boolean(),
  facts: FactFilter.optional(),
});
const Page = Sought.extend({ offset: z.int().min(0), limit: z.int().min(1).max(200) });

export const searchRouter = router({
  // A query is malformed for much of the time that it is being typed, so that is an answer and not a failure.
  find: procedure.input(Page).query(async ({ ctx, input }) => {
    try {
      const results = await ctx.agent.search.find(input);
      const hits = results.hits.map((hit) => ({ ...hit, age: describeAge(hit.ageMonths) }));
      return { results: { ...results, hits }, fault: null };
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      return { results: null, fault: { message: error.message, start: error.start, end: error.end } };
    }
  }),
  facets: procedure.input(Sought.omit({ facts: true })).query(({ ctx, input }) =>
    ctx.agent.search.facets(input).catch((error) => {
      if (error instanceof QueryError) return null;
      throw error;
    }),
  ),
  read: procedure
    .input(Sought.extend({ candidateId: z.string() }))
    .query(({ ctx, input }) => ctx.agent.search.read(input)),
  waiting: procedure.query(({ ctx }) => ctx.agent.search.waiting()),
  everybody: procedure.input(Sought).mutation(({ ctx, input }) => ctx.agent.search.everybody(input)),
  like: procedure
    .input(z.object({ candidateId: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.search.like(input.candidateId)),
});
