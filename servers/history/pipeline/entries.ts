/** Reads the pipeline: every application that somebody has acted on, with its job, its journey and its score. */

import { dayOf, daysBetween } from '../../../common/days.ts';
import type { Verdict } from '../../../common/screening.ts';
import { type Scope, STALE_AFTER_DAYS, type Tier } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import { requireJob } from '../store/jobs.ts';
import { detailOf } from '../store/people.ts';
import { companyKey, readTiers } from './companies.ts';
import { type DatedEvent, JOURNEY_KINDS, type Journey, journeyOf, TRACKING_KINDS } from './journey.ts';
import { isFinished, OUTCOME_STAGES, type Stage } from './stages.ts';

export interface PipelineJob {
  id: number;
  title: string;
  company: string | null;
  tier: Tier | null;
  sample: boolean;
  rounds: Stage[];
}

export interface Entry extends Journey {
  job: PipelineJob;
  owner: number;
  idleDays: number;
  score: number | null;
  verdict: Verdict | null;
}

export function stagesOf(job: Pick<PipelineJob, 'rounds'>): Stage[] {
  return [...job.rounds, ...OUTCOME_STAGES];
}

export function stageName(job: PipelineJob, stage: string): string {
  return stagesOf(job).find(({ id }) => id === stage)?.name ?? stage;
}

export function jobsOf(entries: Entry[]): PipelineJob[] {
  return [...new Set(entries.map(({ job }) => job))];
}

export function isStale({ current, idleDays }: Entry, thresholdDays = STALE_AFTER_DAYS): boolean {
  return !isFinished(current.stage) && idleDays >= thresholdDays;
}

/** Those in which somebody has acted. */
export async function readPipelineJobs(tx: Transaction, { job_id, tier }: Scope): Promise<PipelineJob[]> {
  const tracking = tx.db.selectFrom('standing_actions').select('job_id').where('kind', 'in', TRACKING_KINDS);
  const all = tx.db.selectFrom('jobs').select(['id', 'title', 'company', 'sample']).where('id', 'in', tracking);
  const rows = await (job_id ? all.where('id', '=', (await requireJob(tx, job_id)).id) : all).orderBy('id').execute();
  const allRounds = await tx.db.selectFrom('rounds').select(['job_id', 'id', 'name']).orderBy('position').execute();
  const rounds = groupBy(allRounds, (round) => round.job_id);
  const tiers = await readTiers(tx);
  const jobs = rows.map((row) => ({
    ...row,
    sample: row.sample !== 'no',
    tier: tiers.get(companyKey(row.company ?? ''))?.tier ?? null,
    rounds: rounds.get(row.id) ?? [],
  }));
  return jobs.filter((job) => tier === undefined || job.tier === tier);
}

/** By owner. One decision can cover thousands of people, so each action is parsed once and shared. */
async function readEvents({ db }: Transaction, job: number, owner?: number): Promise<Map<number, DatedEvent[]>> {
  const standing = db.selectFrom('standing_actions').where('job_id', '=', job).where('kind', 'in', JOURNEY_KINDS);
  const rows = await standing.select(['id', 'at', 'round_id', 'detail']).$narrowType<{ round_id: string }>().execute();
  const actions = new Map(
    rows.map((row) => [row.id, { round: row.round_id, day: dayOf(row.at), detail: detailOf(row) }]),
  );
  const everybody = db
    .selectFrom('events')
    .innerJoin('people', 'people.id', 'events.person_id')
    .select(['owner_id', 'action_id'])
    .distinct()
    .where('action_id', 'in', among(actions.keys()))
    .orderBy('action_id');
  const events = await (owner === undefined ? everybody : everybody.where('owner_id', '=', owner)).execute();
  const byOwner = [...groupBy(events, (event) => event.owner_id)];
  return new Map(byOwner.map(([id, theirs]) => [id, theirs.flatMap(({ action_id }) => actions.get(action_id) ?? [])]));
}

async function entriesOf(tx: Transaction, job: PipelineJob, onlyOwner?: number): Promise<Entry[]> {
  const events = await readEvents(tx, job.id, onlyOwner);
  const rows = await tx.db
    .selectFrom('people')
    .crossJoin('applications')
    .select(['owner_id', 'first_ranked_at', 'score', 'verdict'])
    .where('owner_id', 'in', among(events.keys()))
    .whereRef('person_id', '=', 'people.id')
    .where('job_id', '=', job.id)
    // Of two people who were merged, the better score comes last and stands.
    .orderBy('score')
    .execute();
  const rankings = new Map(rows.map((row) => [row.owner_id, row]));
  const today = dayOf(tx.now);
  const [firstRound] = job.rounds;

  return [...events].flatMap(([owner, theirs]) => {
    const tracking = theirs.find(({ detail }) => TRACKING_KINDS.includes(detail.kind));
    if (!tracking || !firstRound) return [];
    const { first_ranked_at, score = null, verdict = null } = rankings.get(owner) ?? {};
    const on = first_ranked_at ? dayOf(first_ranked_at) : tracking.day;
    const journey = journeyOf({ stage: firstRound.id, on, reason: null }, theirs);
    return [{ ...journey, job, owner, score, verdict, idleDays: daysBetween(journey.lastActivity, today) }];
  });
}

export async function readEntries(tx: Transaction, scope: Scope = {}, onlyOwner?: number): Promise<Entry[]> {
  const jobs = await readPipelineJobs(tx, scope);
  return (await Promise.all(jobs.map((job) => entriesOf(tx, job, onlyOwner)))).flat();
}
