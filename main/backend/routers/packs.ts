import { z } from 'zod';
import { procedure, router } from '../trpc.ts';

const View = z.object({ jobId: z.string(), blind: z.boolean() });
const About = z.object({ jobId: z.string(), candidateId: z.string() });

export const packsRouter = router({
  people: procedure
    .input(View.extend({ candidateIds: z.array(z.string()).optional() }))
    .query(({ ctx, input }) => ctx.agent.packs.people(input)),
  checkSummary: procedure
    .input(About.extend({ text: z.string() }))
    .query(({ ctx, input }) => ctx.agent.packs.checkSummary(input)),
  saveSummary: procedure
    .input(About.extend({ text: z.string().nullable() }))
    .mutation(({ ctx, input }) => ctx.agent.packs.saveSummary(input)),
  previewFeedback: procedure
    .input(View.extend({ base64: z.base64() }))
    .query(({ ctx, input }) =>
      ctx.agent.packs.previewFeedback({ ...input, bytes: Buffer.from(input.base64, 'base64') }),
    ),
});
