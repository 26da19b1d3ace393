/** Every figure comes with the number of applications behind it, and is null when there are none. */

import { daysBetween } from '../../../common/days.ts';
import { isFinished, isLost, Outcome, type Stage, type Statistics, stageKey, stagesOf } from '../contract.ts';
import { type Entry, jobsOf, type PipelineJob } from './entries.ts';
import { sharedStages } from './shared-stages.ts';

function medianOf(days: number[]): Statistics['time_to_rejection'] {
  const sorted = days.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return { median_days: meanOf(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1)), count: days.length };
}

function meanOf(values: number[]): number | null {
  if (values.length === 0) return null;
  return Math.round((10 * values.reduce((sum, value) => sum + value, 0)) / values.length) / 10;
}

/** What each job calls a stage that jobs share. */
function idsByJob(jobs: PipelineJob[], stage: Stage): Map<PipelineJob, string[]> {
  const idsIn = (job: PipelineJob): string[] =>
    stagesOf(job).flatMap(({ id, name }) => (stageKey(name) === stageKey(stage.name) ? [id] : []));
  return new Map(jobs.map((job) => [job, idsIn(job)]));
}

/** The stages up to the last that it stood in, so that a move back corrects a mistaken move forward. */
function stagesReached({ job, earlier, current }: Entry): string[] {
  const road = stagesOf(job).map(({ id }) => id);
  const last = [...earlier, current].findLast(({ stage }) => !isLost(stage));
  return road.slice(0, last ? road.indexOf(last.stage) + 1 : 1);
}

/** All its stays in a stage together, or null if it is still there or never was. */
function daysIn(ids: string[], { earlier, current }: Entry): number | null {
  if (ids.includes(current.stage) || !earlier.some(({ stage }) => ids.includes(stage))) return null;
  const stays = earlier.map(({ stage, on }, index) =>
    ids.includes(stage) ? daysBetween(on, (earlier[index + 1] ?? current).on) : 0,
  );
  return stays.reduce((sum, days) => sum + days, 0);
}

function funnelOf(entries: Entry[]): Statistics['funnel'] {
  const jobs = jobsOf(entries);
  const journeys = entries.map((entry) => ({ job: entry.job, reached: stagesReached(entry) }));
  const road = sharedStages(jobs).filter(({ id }) => !isLost(id));
  return road.map((stage) => {
    const ids = idsByJob(jobs, stage);
    const count = journeys.filter(({ job, reached }) => ids.get(job)?.some((id) => reached.includes(id))).length;
    return { stage: stage.name, count };
  });
}

function timeInStages(entries: Entry[]): Statistics['time_in_stage'] {
  const jobs = jobsOf(entries);
  const unfinished = sharedStages(jobs).filter(({ id }) => !isFinished(id));
  return unfinished.map((stage) => {
    const ids = idsByJob(jobs, stage);
    return {
      stage: stage.name,
      ...medianOf(entries.flatMap((entry) => daysIn(ids.get(entry.job) ?? [], entry) ?? [])),
    };
  });
}

function scoresByOutcome(entries: Entry[]): Statistics['score_by_outcome'] {
  return Outcome.options.map((outcome) => {
    const scores = entries.flatMap(({ current, score }) => (current.stage === outcome ? (score ?? []) : []));
    return { outcome, average_score: meanOf(scores), count: scores.length };
  });
}

export function statisticsOf(entries: Entry[]): Statistics {
  const isRejected = ({ current }: Entry): boolean => current.stage === 'rejected';
  // Of one that was logged as already rejected, nobody knows how long it took.
  const timed = entries.filter((entry) => isRejected(entry) && entry.earlier.length > 0);
  const go = entries.filter(({ verdict }) => verdict === 'go');
  const rejected = go.filter(isRejected).length;
  return {
    total: entries.length,
    sample: entries.filter(({ job }) => job.sample).length,
    funnel: funnelOf(entries),
    time_in_stage: timeInStages(entries),
    score_by_outcome: scoresByOutcome(entries),
    time_to_rejection: medianOf(timed.map(({ began, current }) => daysBetween(began, current.on))),
    go_rejected: { share: go.length > 0 ? rejected / go.length : null, rejected, count: go.length },
  };
}
