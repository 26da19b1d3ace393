import { z } from 'zod';
import { FactFilter } from '../../../agent/library/glance/facets.ts';
import { FactKey } from '../../../agent/library/glance/fact-keys.ts';
import { Verdict } from '../../../common/screening.ts';
import { procedure, router } from '../trpc.ts';
import { Criteria, InJob } from './jobs.ts';

export const View = InJob.extend({ blind: z.boolean() });
const OfPerson = View.extend({ candidateId: z.string() });
const Arrangement = z.object({
  search: z.string(),
  decision: z.enum(['advance', 'maybe', 'undecided', 'all']),
  verdict: Verdict.nullable(),
  meets: z.array(z.string()),
  facts: FactFilter,
  sort: z.enum(['rank', 'name', 'years', 'musts', ...FactKey.options]),
  reversed: z.boolean(),
});
export const Listing = z.object({ stage: z.string().nullable(), arrangement: Arrangement });

/** Every answer here but a call sheet holds for as long as the ranking's revision does. */
export const rankingsRouter = router({
  table: procedure.input(View).query(({ ctx, input }) => ctx.agent.rankings.factTable(input)),
  page: procedure
    .input(View.extend({ ...Listing.shape, cursor: z.string().nullish() }))
    .query(({ ctx, input }) => ctx.agent.rankings.page(input, { ...input, after: input.cursor })),
  remainder: procedure.input(View).query(({ ctx, input }) => ctx.agent.rankings.remainder(input)),
  othersListed: procedure
    .input(View.extend(Listing.shape))
    .query(({ ctx, input }) => ctx.agent.rankings.othersListed(input, input)),
  row: procedure.input(OfPerson).query(({ ctx, input }) => ctx.agent.rankings.row(input, input.candidateId)),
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
