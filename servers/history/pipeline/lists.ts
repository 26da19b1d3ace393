/** The pipeline as lists, counts and a board. */
import {
  type Board,
  isFinished,
  type PipelineSummary,
  requireStage,
  stageKey,
  stageName,
  stagesOf,
  type TrackedList,
} from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { groupBy } from '../database/queries.ts';
import { type Input, jobId } from '../store/ids.ts';
import { DEFAULT_ROUNDS } from '../store/rounds.ts';
import { type Entry, isStale, jobsOf, readEntries, readPipelineJobs } from './entries.ts';
import { sharedStages } from './shared-stages.ts';
import { describe } from './tracked.ts';

type Column = PipelineSummary['stages'][number] & { entries: Entry[] };

const byScore = (a: Entry, b: Entry): number => (b.score ?? 0) - (a.score ?? 0);
const freshestFirst = (a: Entry, b: Entry): number => a.idleDays - b.idleDays || byScore(a, b);
export const longestWaitFirst = (a: Entry, b: Entry): number => b.idleDays - a.idleDays || byScore(a, b);

function columnsOf(all: Entry[]): Column[] {
  const byName = [...groupBy(all, ({ job, current }) => stageName(job, current.stage))];
  return sharedStages(jobsOf(all)).map((stage) => {
    const entries = byName.flatMap(([name, named]) => (stageKey(name) === stageKey(stage.name) ? named : []));
    const stale = entries.filter((entry) => isStale(entry)).length;
    return { name: stage.name, finished: isFinished(stage.id), count: entries.length, stale, entries };
  });
}

async function pageOf(
  tx: Transaction,
  entries: Entry[],
  page: { limit: number; offset: number },
): Promise<TrackedList> {
  return {
    applications: await describe(tx, entries.slice(page.offset, page.offset + page.limit)),
    total: entries.length,
  };
}

export async function listApplications(tx: Transaction, input: Input<'list_applications'>): Promise<TrackedList> {
  const all = (await readEntries(tx, input)).sort(freshestFirst);
  if (input.stage === undefined) return pageOf(tx, all, input);
  // A stage of any job is a fair question, even when the answer is nobody.
  const jobs = [...(await readPipelineJobs(tx, {})), { rounds: [...DEFAULT_ROUNDS] }];
  const sought = stageKey(requireStage(jobs.flatMap(stagesOf), input.stage).name);
  return pageOf(tx, columnsOf(all).find(({ name }) => stageKey(name) === sought)?.entries ?? [], input);
}

export async function listStale(tx: Transaction, input: Input<'get_stale_applications'>): Promise<TrackedList> {
  const stale = (await readEntries(tx)).filter((entry) => isStale(entry, input.threshold_days));
  return pageOf(tx, stale.sort(longestWaitFirst), input);
}

export function summaryOf(all: Entry[]): PipelineSummary {
  return {
    total: all.length,
    open: all.filter(({ current }) => !isFinished(current.stage)).length,
    stale: all.filter((entry) => isStale(entry)).length,
    sample: all.filter(({ job }) => job.sample).length,
    stages: columnsOf(all).map(({ entries, ...counts }) => counts),
  };
}

export async function readBoard(tx: Transaction, { cards, ...scope }: Input<'get_board'>): Promise<Board> {
  const columns = columnsOf(await readEntries(tx, scope)).map(async ({ entries, ...column }) => {
    const shown = entries.sort(column.finished ? freshestFirst : longestWaitFirst).slice(0, cards);
    return { ...column, applications: await describe(tx, shown) };
  });
  const jobs = (await readPipelineJobs(tx, {})).map(({ id, title, company, sample }) => ({
    id: jobId(id),
    title,
    company,
    sample,
  }));
  return { columns: await Promise.all(columns), jobs };
}
