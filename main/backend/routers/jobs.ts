import { z } from 'zod';
import { Criterion, Priority } from '../../../common/screening.ts';
import { JobDetails } from '../../../servers/history/contract.ts';
import { procedure, router } from '../trpc.ts';

export const InJob = z.object({ jobId: z.string() });
export const Criteria = z.object({ criteria: z.array(Criterion) });

const Change = InJob.extend({
  title: z.string().optional(),
  company: z.string().nullable().optional(),
  folders: z.array(z.string()).optional(),
  rounds: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
  before: JobDetails.partial().optional(),
});

export const jobsRouter = router({
  list: procedure.query(({ ctx }) => ctx.agent.jobs.list()),
  sampleFolder: procedure.query(({ ctx }) => ctx.agent.jobs.sampleFolder()),
  get: procedure.input(InJob).query(({ ctx, input }) => ctx.agent.jobs.get(input.jobId)),
  past: procedure.input(InJob).query(({ ctx, input }) => ctx.agent.jobs.past(input.jobId)),
  savedReport: procedure
    .input(InJob.extend({ runId: z.string() }))
    .query(({ ctx, input }) => ctx.agent.jobs.savedReport(input.jobId, input.runId)),
  changesSince: procedure
    .input(InJob.extend({ version: z.int() }))
    .query(({ ctx, input }) => ctx.agent.jobs.changesSince(input.jobId, input.version)),
  readings: procedure.input(Criteria).query(({ ctx, input }) => ctx.agent.jobs.readings(input.criteria)),
  change: procedure
    .input(Change)
    .mutation(({ ctx, input: { jobId, ...change } }) => ctx.agent.jobs.change(jobId, change)),
  setClosed: procedure
    .input(InJob.extend({ closed: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.agent.jobs.setClosed(input.jobId, input.closed)),
  draft: procedure
    .input(Criteria.extend({ text: z.string(), priority: Priority }))
    .mutation(({ ctx, input }) => ctx.agent.jobs.draft(input.criteria, input.text, input.priority)),
  textOfFile: procedure
    .input(z.object({ path: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.jobs.textOfFile(input.path)),
});
