import { z } from 'zod';
import { VOICES } from '../../../agent/writing/pitch/pitch.ts';
import { procedure, router } from '../trpc.ts';

const About = z.object({ jobId: z.string(), candidateId: z.string() });
const Note = About.extend({ text: z.string() });

export const pitchesRouter = router({
  draft: procedure
    .input(About.extend({ voice: z.enum(VOICES).optional() }))
    .query(({ ctx, input }) => ctx.agent.pitches.draft(input)),
  check: procedure.input(Note).query(({ ctx, input }) => ctx.agent.pitches.check(input)),
  save: procedure.input(Note).mutation(({ ctx, input }) => ctx.agent.pitches.save(input)),
});
