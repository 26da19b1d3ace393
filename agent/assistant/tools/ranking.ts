import { z } from 'zod';
import { AS_RANKED } from '../../../common/list/arrangement.ts';
import { Verdict } from '../../../common/screening.ts';
import { requireStage } from '../../../servers/history/contract.ts';
import { nameless } from '../../recruiting/ranking/table.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { andMore, bullets, JobLabel, lines, Placed, placedOf, tellJob, tellPlaced } from './shapes.ts';
import { stagesIn } from './stages.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidatesOf, JobRef, jobOf, type ToolContext } from './tool-context.ts';

const SHORTLIST = 5;
const NEAR_MISSES_SHOWN = 5;

export const Shortlist = z.object({
  job: JobLabel,
  stage: z.string().nullable().describe('The one that was asked for'),
  stages: z.array(z.object({ name: z.string(), count: z.number() })).describe('Of the whole job'),
  total: z.number(),
  go: z.number().nullable().describe('Null while a large library is still being counted'),
  maybe: z.number().nullable(),
  candidates: z.array(Placed),
});
type Shortlist = z.infer<typeof Shortlist>;

/** A negative `size` takes from the bottom. `named` is a stage, in any spelling. */
export async function shortlistOf(
  context: ToolContext,
  job: JobLabel,
  size = SHORTLIST,
  named?: string,
  verdict?: Verdict,
): Promise<Shortlist> {
  const { agent, masks } = context;
  const view = { jobId: job.id };
  const [table, { stageOf }] = [await agent.rankings.table(view), await stagesIn(context, job.id)];
  const { stages: all } = await agent.jobs.get(job.id);
  const stage = named === undefined ? null : requireStage(all, named);
  const arrangement = { ...AS_RANKED, verdict: verdict ?? null, reversed: size < 0 };
  const { rows } = await agent.rankings.page(view, { stage: stage?.id ?? null, arrangement, limit: Math.abs(size) });
  if (size < 0) rows.reverse();
  const { stages, verdicts } = await agent.rankings.census(view, stage?.id ?? null);
  return {
    job,
    stage: stage?.name ?? null,
    stages: all.map(({ id, name }) => ({ name, count: stages.get(id) ?? 0 })).filter((one) => one.count > 0),
    total: stage ? (stages.get(stage.id) ?? 0) : table.size,
    go: verdicts?.go ?? null,
    maybe: verdicts?.maybe ?? null,
    candidates: rows.map((row) => placedOf(table, masks ? nameless(row) : row, stageOf(row.id))),
  };
}

export function tellShortlist({ job, stage, stages, total, go, maybe, candidates }: Shortlist): string {
  if (total === 0 && stage) return `Nobody is in ${stage} for ${tellJob(job)}.`;
  if (total === 0) return `Nobody is ranked for ${tellJob(job)} yet. Add a folder of resumes to it.`;
  const where = stage ? `in ${stage}` : 'ranked';
  const counts = go === null ? '. How many are Go or Maybe is still being counted' : `: ${go} Go and ${maybe} Maybe`;
  const opening = `${tellJob(job)} has ${count(total, 'person', 'people')} ${where}${counts}.`;
  const spread =
    !stage && stages.length > 1 && `By stage: ${stages.map((one) => `${one.name} ${one.count}`).join(', ')}.`;
  return lines(opening, spread, ...candidates.map(tellPlaced));
}

export const getRanking = readingTool({
  name: 'get_ranking',
  description: 'The best-ranked people in a job, or in one of its stages, with their stages, scores and verdicts.',
  input: z.object({
    job_id: JobRef,
    top: z.int().min(1).max(50, 'I can list up to 50 people. The Ranking screen has everybody.').default(SHORTLIST),
    from_bottom: z.boolean().default(false),
    verdict: Verdict.optional().describe('Lists only those who have it'),
    stage: z
      .string()
      .trim()
      .min(1)
      .max(100)
      .optional()
      .describe("A round's name, or offer, hired, rejected, withdrawn or ghosted"),
  }),
  output: Shortlist,
  read: ({ job_id, top, from_bottom, stage, verdict }, context) =>
    shortlistOf(context, jobOf(context, job_id), from_bottom ? -top : top, stage, verdict),
  tell: tellShortlist,
});

export const compareCandidates = readingTool({
  name: 'compare_candidates',
  description: 'Compares two to five people for a job, whatever their stages, and says why each is above the next.',
  input: z.object({ candidate_ids: z.array(CandidateRef).max(50), job_id: JobRef }),
  output: z.object({ job: JobLabel, candidates: z.array(Placed), reasons: z.array(z.array(z.string())) }),
  async read({ candidate_ids, job_id }, context) {
    const job = jobOf(context, job_id);
    const ids = await candidatesOf(context, candidate_ids, job.id);
    const comparison = await context.agent.rankings.compare({ jobId: job.id, blind: true }, ids);
    const { stageOf } = await stagesIn(context, job.id);
    const candidates = comparison.people.map((person) => placedOf(comparison, person, stageOf(person.id)));
    return { job, candidates, reasons: comparison.reasons };
  },
  tell({ job, candidates, reasons }) {
    const pairs = reasons.map(([, ...differences], at) =>
      bullets(`Why ${candidates[at]?.id} is above ${candidates[at + 1]?.id}`, differences),
    );
    return lines(`For ${tellJob(job)}:`, ...candidates.map((person) => `- Rank ${tellPlaced(person)}`), ...pairs);
  },
});

export const findNearMisses = readingTool({
  name: 'find_near_misses',
  description: 'For each must-have of a job, the people still in the running who lack only that one.',
  input: z.object({ job_id: JobRef }),
  output: z.object({
    job: JobLabel,
    must_haves: z.array(z.object({ criterion: z.string(), total: z.number(), candidate_ids: z.array(z.string()) })),
  }),
  async read({ job_id }, context) {
    const job = jobOf(context, job_id);
    const costs = await context.agent.rankings.nearMisses({ jobId: job.id });
    const { standingOf } = await stagesIn(context, job.id);
    const must_haves = costs.map(({ criterion, oneShort, lackingOnlyThis }) => {
      const ids = oneShort.map(({ id }) => id).filter((id) => !standingOf(id).finished);
      const total = lackingOnlyThis - (oneShort.length - ids.length);
      return { criterion: criterion.text, total, candidate_ids: ids.slice(0, NEAR_MISSES_SHOWN) };
    });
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
