import { z } from 'zod';
import { Status } from '../../../common/screening.ts';
import { Decision } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';
import { InJob } from './jobs.ts';

const Decided = InJob.extend({ candidateIds: z.array(z.string()), decision: Decision, reason: z.string().nullable() });
const AboutPerson = InJob.extend({ candidateId: z.string() });
const AboutCriterion = AboutPerson.extend({ criterion: z.string(), status: Status });

export const decisionsRouter = router({
  applications: procedure.input(InJob).query(({ ctx, input }) => ctx.agent.decisions.applications(input.jobId)),
  seenBefore: procedure.input(InJob).query(({ ctx, input }) => ctx.agent.decisions.seenBefore(input.jobId)),
  decide: procedure.input(Decided).mutation(({ ctx, input }) => ctx.agent.decisions.decide(input)),
  note: procedure
    .input(AboutPerson.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.note(input)),
  correctStatus: procedure
    .input(AboutCriterion.extend({ note: z.string().nullable() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.correctStatus(input)),
  recordAnswer: procedure
    .input(AboutCriterion.extend({ question: z.string(), answer: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.recordAnswer(input)),
  undo: procedure
    .input(z.union([z.object({ actionId: z.string() }), InJob]))
    .mutation(({ ctx, input }) => ctx.agent.decisions.undo(input)),
});
