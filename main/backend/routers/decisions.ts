import { z } from 'zod';
import { withWording } from '../../../agent/recruiting/people/events.ts';
import { Status } from '../../../common/screening.ts';
import { ClientView, Decision } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';
import { InJob } from './jobs.ts';

const People = InJob.extend({ candidateIds: z.array(z.string()) });
const Proposed = People.extend({ decision: Decision, seenIn: z.string().optional() });
const AboutPerson = InJob.extend({ candidateId: z.string() });
const AboutCriterion = AboutPerson.extend({ criterion: z.string(), status: Status });

export const decisionsRouter = router({
  applications: procedure.input(InJob).query(({ ctx, input }) => ctx.agent.decisions.applications(input.jobId)),
  seenBefore: procedure
    .input(People.partial({ candidateIds: true }))
    .query(({ ctx, input }) => ctx.agent.decisions.seenBefore(input.jobId, input.candidateIds)),
  add: procedure.input(People).mutation(({ ctx, input }) => ctx.agent.decisions.add(input.jobId, input.candidateIds)),
  plan: procedure.input(Proposed).query(({ ctx, input }) => ctx.agent.decisions.plan(input)),
  decide: procedure
    .input(Proposed.extend({ reason: z.string().nullable() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.decide(input)),
  note: procedure
    .input(AboutPerson.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.note(input)),
  correctStatus: procedure
    .input(AboutCriterion.extend({ note: z.string().nullable() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.correctStatus(input)),
  recordAnswer: procedure
    .input(AboutCriterion.extend({ question: z.string(), answer: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.recordAnswer(input)),
  recordClientViews: procedure
    .input(InJob.extend({ views: z.array(ClientView.extend({ candidateId: z.string() })) }))
    .mutation(({ ctx, input }) => ctx.agent.decisions.recordClientViews(input.jobId, input.views)),
  undo: procedure.input(InJob.extend({ actionId: z.string() }).partial()).mutation(async ({ ctx, input }) => {
    const undone = await ctx.agent.decisions.undo(input);
    return undone && withWording(undone);
  }),
});
