import { z } from 'zod';
import { nameless } from '../../recruiting/ranking/table.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { andMore, bullets, JobLabel, lines, Standing, standingOf, tellJob, tellStanding } from './shapes.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidatesOf, JobRef, jobOf, type ToolContext } from './tool-context.ts';

const SHORTLIST = 5;
const NEAR_MISSES_SHOWN = 5;

export const Shortlist = z.object({
  job: JobLabel,
  total: z.number(),
  go: z.number(),
  maybe: z.number(),
  candidates: z.array(Standing),
});
type Shortlist = z.infer<typeof Shortlist>;

/** A negative `size` takes from the bottom. */
export async function shortlistOf({ agent, masks }: ToolContext, job: JobLabel, size = SHORTLIST): Promise<Shortlist> {
  const table = await agent.rankings.table({ jobId: job.id });
  const given = (wanted: string): number => table.rows.filter(({ verdict }) => verdict === wanted).length;
  const rows = size < 0 ? table.rows.slice(size) : table.rows.slice(0, size);
  const candidates = rows.map((row) => standingOf(table, masks ? nameless(row) : row));
  return { job, total: table.rows.length, go: given('go'), maybe: given('maybe'), candidates };
}

export function tellShortlist({ job, total, go, maybe, candidates }: Shortlist): string {
  if (total === 0) return `Nobody is ranked for ${tellJob(job)} yet. Add a folder of resumes to it.`;
  const opening = `${tellJob(job)} has ${count(total, 'person', 'people')} ranked: ${go} Go and ${maybe} Maybe.`;
  return lines(opening, ...candidates.map(tellStanding));
}

export const getRanking = readingTool({
  name: 'get_ranking',
  description: "The best-ranked people in a job's current round, with their scores and verdicts.",
  input: z.object({
    job_id: JobRef,
    top: z.int().min(1).max(50, 'I can list up to 50 people. The Ranking screen has everybody.').default(SHORTLIST),
    from_bottom: z.boolean().default(false),
  }),
  output: Shortlist,
  read: ({ job_id, top, from_bottom }, context) =>
    shortlistOf(context, jobOf(context, job_id), from_bottom ? -top : top),
  tell: tellShortlist,
});

export const compareCandidates = readingTool({
  name: 'compare_candidates',
  description: 'Compares two to five people for a job, and says why each is above the next.',
  input: z.object({ candidate_ids: z.array(CandidateRef).max(50), job_id: JobRef }),
  output: z.object({ job: JobLabel, candidates: z.array(Standing), reasons: z.array(z.array(z.string())) }),
  async read({ candidate_ids, job_id }, context) {
    const job = jobOf(context, job_id);
    const ids = await candidatesOf(context, candidate_ids, job.id);
    const comparison = await context.agent.rankings.compare({ jobId: job.id, blind: true }, ids);
    const candidates = comparison.people.map((person) => standingOf(comparison, person));
    return { job, candidates, reasons: comparison.reasons };
  },
  tell({ job, candidates, reasons }) {
    const pairs = reasons.map(([, ...differences], at) =>
      bullets(`Why ${candidates[at]?.id} is above ${candidates[at + 1]?.id}`, differences),
    );
    return lines(`For ${tellJob(job)}:`, ...candidates.map((person) => `- Rank ${tellStanding(person)}`), ...pairs);
  },
});

export const findNearMisses = readingTool({
  name: 'find_near_misses',
  description: 'For each must-have of a job, the people who lack only that one.',
  input: z.object({ job_id: JobRef }),
  output: z.object({
    job: JobLabel,
    must_haves: z.array(z.object({ criterion: z.string(), total: z.number(), candidate_ids: z.array(z.string()) })),
  }),
  async read({ job_id }, context) {
    const job = jobOf(context, job_id);
    const costs = await context.agent.rankings.nearMisses({ jobId: job.id });
    const must_haves = costs.map(({ criterion, oneShort }) => ({
      criterion: criterion.text,
      total: oneShort.length,
      candidate_ids: oneShort.slice(0, NEAR_MISSES_SHOWN).map(({ id }) => id),
    }));
    return { job, must_haves: must_haves.filter(({ total }) => total > 0) };
  },
  tell({ job, must_haves }) {
    if (must_haves.length === 0) return `Nobody is exactly one must-have short for ${tellJob(job)}.`;
    const items = must_haves.map(({ criterion, total, candidate_ids: ids }) =>
      `- ${criterion}: ${ids.join(', ')}. ${andMore(total, ids.length) || ''}`.trimEnd(),
    );
    return lines(`These people are one must-have short for ${tellJob(job)}:`, ...items);
  },
});
