import { z } from 'zod';
import { withWording } from '../../../agent/recruiting/people/events.ts';
import { ProfileCorrections } from '../../../common/screening.ts';
import { WhereDecisionsGo } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';

const Person = z.object({ candidateId: z.string() });
const Pair = z.object({ firstId: z.string(), secondId: z.string() });

export const peopleRouter = router({
  find: procedure.input(z.object({ name: z.string() })).query(({ ctx, input }) => ctx.agent.people.find(input.name)),
  get: procedure.input(Person).query(async ({ ctx, input }) => {
    const person = await ctx.agent.people.get(input.candidateId);
    return { ...person, events: person.events.map(withWording) };
  }),
  otherJobs: procedure.input(Person).query(({ ctx, input }) => ctx.agent.people.otherJobs(input.candidateId)),
  duplicates: procedure.query(({ ctx }) => ctx.agent.people.duplicates()),
  correct: procedure
    .input(Person.extend({ corrections: ProfileCorrections }))
    .mutation(({ ctx, input }) => ctx.agent.people.correct(input.candidateId, input.corrections)),
  merge: procedure.input(Pair).mutation(({ ctx, input }) => ctx.agent.people.merge(input.firstId, input.secondId)),
  doubtfulJoins: procedure
    .input(Person.partial())
    .query(({ ctx, input }) => ctx.agent.people.doubtfulJoins(input.candidateId)),
  confirmJoin: procedure.input(Person).mutation(({ ctx, input }) => ctx.agent.people.confirmJoin(input.candidateId)),
  part: procedure
    .input(Person.extend({ hash: z.string(), decisions: WhereDecisionsGo }))
    .mutation(({ ctx, input }) => ctx.agent.people.part(input)),
  keepApart: procedure
    .input(Pair)
    .mutation(({ ctx, input }) => ctx.agent.people.keepApart(input.firstId, input.secondId)),
});
