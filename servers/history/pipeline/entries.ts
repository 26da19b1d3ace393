/** Reads applications, each with its job, its journey and its score. Every answer about a stage starts here. */
import { dayOf, daysBetween } from '../../../common/days.ts';
import type { Verdict } from '../../../common/screening.ts';
import {
  isFinished,
  type Scope,
  STALE_AFTER_DAYS,
  type Stage,
  type Standing,
  standingIn,
  type Tier,
} from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import { rowOf } from '../store/ids.ts';
import { detailOf } from '../store/people.ts';
import { unknownJob } from '../store/rounds.ts';
import { companyKey, readTiers } from './companies.ts';
import { type JobEvent, type Journey, journeyOf, MOVING_KINDS } from './journey.ts';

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
  /** Those that stand, in the order of their entry. */
  events: JobEvent[];
  idleDays: number;
  score: number | null;
  verdict: Verdict | null;
}

/** Some people, or a range of them. */
type Whose = number[] | { first: number; last: number };
const EVERYBODY: Whose = { first: 0, last: Number.MAX_SAFE_INTEGER };

export function jobsOf(entries: Entry[]): PipelineJob[] {
  return [...new Set(entries.map(({ job }) => job))];
}

export function standingOf({ job, current }: Entry): Standing {
  const { by } = current.mark ?? current;
  return { ...standingIn(job, current.stage, current.mark?.decision), ...(by && { by }) };
}

/** In a team, each begins with its writer's name. */
export function notesOf({ events }: Entry): string[] {
  return events.flatMap(({ detail, by }) =>
    detail.kind === 'note' ? [by ? `${by}: ${detail.text}` : detail.text] : [],
  );
}

/** Being ranked does not put a person in the pipeline. */
export function isTracked({ events }: Entry): boolean {
  return events.some(({ detail }) => MOVING_KINDS.includes(detail.kind));
}

export function isStale({ current, idleDays }: Entry, thresholdDays = STALE_AFTER_DAYS): boolean {
  return !isFinished(current.stage) && idleDays >= thresholdDays;
}

export async function readJobs(tx: Transaction, ids: number[]): Promise<PipelineJob[]> {
  const rows = await tx.db
    .selectFrom('jobs')
    .select(['id', 'title', 'company', 'sample'])
    .where('id', 'in', among(ids))
    .orderBy('id')
    .execute();
  const theirRounds = tx.db.selectFrom('rounds').select(['job_id', 'id', 'name']).where('job_id', 'in', among(ids));
  const rounds = groupBy(await theirRounds.orderBy('position').execute(), (round) => round.job_id);
  const tiers = await readTiers(tx);
  return rows.map((row) => ({
    ...row,
    sample: row.sample !== 'no',
    tier: tiers.get(companyKey(row.company ?? ''))?.tier ?? null,
    rounds: rounds.get(row.id) ?? [],
  }));
}

export async function requirePipelineJob(tx: Transaction, id: string): Promise<PipelineJob> {
  const [job] = await readJobs(tx, [rowOf(id)]);
  if (!job) throw unknownJob(id);
  return job;
}

/** Those in which somebody has acted. */
export async function readPipelineJobs(tx: Transaction, { job_id, tier }: Scope): Promise<PipelineJob[]> {
  const acted = tx.db.selectFrom('standing_actions').select('job_id').distinct().where('kind', 'in', MOVING_KINDS);
  const ids = (await acted.execute()).flatMap((row) => row.job_id ?? []);
  const jobs = job_id ? [await requirePipelineJob(tx, job_id)] : await readJobs(tx, ids);
  return jobs.filter((job) => ids.includes(job.id) && (tier === undefined || job.tier === tier));
}

/** By owner. One decision can cover thousands of people, so each action is parsed once and shared. */
async function readEvents({ db }: Transaction, job: number, whose: Whose): Promise<Map<number, JobEvent[]>> {
  const standing = db.selectFrom('standing_actions').where('job_id', '=', job);
  const all = await db
    .selectFrom('events')
    .innerJoin('people', 'people.id', 'events.person_id')
    .selectAll('events')
    .select('owner_id')
    .where('action_id', 'in', standing.select('id'))
    .where((row) =>
      Array.isArray(whose) ? row('owner_id', 'in', among(whose)) : row.between('owner_id', whose.first, whose.last),
    )
    .orderBy('owner_id')
    .orderBy('action_id')
    .orderBy('person_id')
    .execute();
  // Two people who were merged later may both be in one action.
  const rows = all.filter(
    (row, at) => row.action_id !== all[at - 1]?.action_id || row.owner_id !== all[at - 1]?.owner_id,
  );
  const concerned = await standing
    .select(['id', 'at', 'round_id', 'detail', 'member'])
    .where('id', 'in', among(new Set(rows.map((row) => row.action_id))))
    .$narrowType<{ round_id: string }>()
    .execute();
  const actions = new Map(concerned.map((row) => [row.id, { ...row, day: dayOf(row.at), detail: detailOf(row) }]));

  function eventOf({ action_id, happened_on, score, verdict, criteria_version }: (typeof rows)[number]): JobEvent[] {
    const action = actions.get(action_id);
    if (!action) return [];
    const { detail } = action;
    const day = happened_on ?? ('on' in detail ? detail.on : null) ?? action.day;
    const scored = score === null || verdict === null ? null : { score, verdict, criteria_version };
    return [{ action: action_id, round: action.round_id, day, detail, scored, by: action.member ?? undefined }];
  }
  return new Map([...groupBy(rows, (row) => row.owner_id)].map(([owner, theirs]) => [owner, theirs.flatMap(eventOf)]));
}

/** One for each of the people named; of a range, for each who has an event that stands. */
export async function entriesOf(tx: Transaction, job: PipelineJob, whose: Whose = EVERYBODY): Promise<Entry[]> {
  const logs = await readEvents(tx, job.id, whose);
  const owners = Array.isArray(whose) ? whose : [...logs.keys()];
  const rows = await tx.db
    .selectFrom('people')
    .crossJoin('applications')
    .select(['owner_id', 'first_ranked_at', 'score', 'verdict'])
    .where('owner_id', 'in', among(owners))
    .whereRef('person_id', '=', 'people.id')
    .where('job_id', '=', job.id)
    // After a merge, rankings go on under the id that was kept, so its row comes last and stands.
    .orderBy((row) => row('people.id', '=', row.ref('owner_id')))
    .orderBy('score')
    .execute();
  const rankings = new Map(rows.map((row) => [row.owner_id, row]));
  const today = dayOf(tx.now);

  return owners.map((owner) => {
    const events = logs.get(owner) ?? [];
    const { first_ranked_at, score = null, verdict = null } = rankings.get(owner) ?? {};
    const on = first_ranked_at ? dayOf(first_ranked_at) : (events[0]?.day ?? today);
    const journey = journeyOf({ rounds: job.rounds, on }, events);
    return { ...journey, job, owner, events, score, verdict, idleDays: daysBetween(journey.lastActivity, today) };
  });
}

/** The pipeline: the applications that somebody has logged, moved or decided on. */
export async function readEntries(tx: Transaction, scope: Scope = {}, whose?: Whose): Promise<Entry[]> {
  const jobs = await readPipelineJobs(tx, scope);
  return (await Promise.all(jobs.map((job) => entriesOf(tx, job, whose)))).flat().filter(isTracked);
}

/** They were ranked for the job, or something was recorded about them in it. */
export function isInJob({ score, events }: Entry): boolean {
  return score !== null || events.length > 0;
}
