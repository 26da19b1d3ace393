/** All that happened to one person. */
import { sql } from 'kysely';
import {
  type CandidateHistory,
  type Event,
  type EventDetail,
  type JobStanding,
  type Screening,
  stageName,
} from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { entriesOf, isInJob, readJobs, standingOf } from '../pipeline/entries.ts';
import { actionId, documentId, jobId, runId } from './ids.ts';
import { candidateOf, detailOf, idsOwnedBy, type Person } from './people.ts';

async function readScreenings(tx: Transaction, owner: number): Promise<Screening[]> {
  const rows = await tx.db
    .selectFrom('runs')
    .crossJoin('verdicts')
    .innerJoin('jobs', 'jobs.id', 'runs.job_id')
    .innerJoin('rounds', (join) => join.onRef('rounds.job_id', '=', 'jobs.id').onRef('rounds.id', '=', 'runs.round_id'))
    .selectAll('runs')
    .select(['title', 'rounds.name as round', 'rank', 'score', 'verdict', 'blockers'])
    .whereRef('verdicts.recording_id', '=', 'runs.recording_id')
    .where('person_id', 'in', await idsOwnedBy(tx, [owner]))
    .orderBy('runs.id', 'desc')
    .orderBy('rank')
    .execute();
  // Two people who were merged later may both be in one run, where the better place is theirs.
  return rows
    .filter((row, index) => row.id !== rows[index - 1]?.id)
    .map((row) => ({
      job_id: jobId(row.job_id),
      job_title: row.title,
      run_id: runId(row.id),
      round: row.round,
      date: row.recorded_at,
      rank: row.rank,
      out_of: row.go + row.maybe + row.no_go,
      score: row.score,
      verdict: row.verdict,
      blockers: JSON.parse(row.blockers),
    }));
}

/** The id of a round that the user added, or renamed, tells a reader nothing. */
export function withStageNamed(detail: EventDetail, round: string | null): EventDetail {
  if (detail.kind === 'decision' && detail.stage)
    return { ...detail, stage: round ?? stageName({ rounds: [] }, detail.stage) };
  return 'stage' in detail && round !== null ? { ...detail, stage: round } : detail;
}

async function readEvents({ db }: Transaction, person: Person): Promise<Event[]> {
  const rows = await db
    .selectFrom('timeline')
    .leftJoin('jobs', 'jobs.id', 'timeline.job_id')
    .leftJoin('rounds', (join) => join.onRef('rounds.job_id', '=', 'jobs.id').onRef('rounds.id', '=', 'round_id'))
    .leftJoin('rounds as entered', (join) =>
      join.onRef('entered.job_id', '=', 'jobs.id').on('entered.id', '=', sql<string>`detail ->> 'stage'`),
    )
    .innerJoin('events', (join) =>
      join.onRef('events.action_id', '=', 'timeline.action_id').onRef('events.person_id', '=', 'timeline.person_id'),
    )
    .select(['entered.name as stage', 'score', 'verdict', 'criteria_version'])
    .select([
      'timeline.action_id',
      'at',
      'timeline.job_id',
      'title',
      'rounds.name as round',
      'undone',
      'detail',
      'member',
    ])
    .select(
      sql<number>`(SELECT count(*) FROM events AS everybody WHERE everybody.action_id = timeline.action_id)`.as(
        'people',
      ),
    )
    .where('owner_id', '=', person.id)
    .orderBy('timeline.action_id', 'desc')
    .orderBy('timeline.person_id')
    .execute();
  // Two people who were merged later may both be in one action.
  const distinct = rows.filter((row, index) => row.action_id !== rows[index - 1]?.action_id);
  const actions = distinct.map(
    ({ score, verdict, criteria_version, ...row }): Event => ({
      action_id: actionId(row.action_id),
      at: row.at,
      by: row.member,
      job_id: row.job_id === null ? null : jobId(row.job_id),
      job_title: row.title,
      round: row.round,
      undone: row.undone === 1,
      people: row.people,
      detail: withStageNamed(detailOf(row), row.stage),
      scored: score === null || verdict === null ? null : { score, verdict, criteria_version },
    }),
  );
  const resumes = person.documents.map(
    ({ id, added_at, file }): Event => ({
      action_id: documentId(id),
      at: added_at,
      by: null,
      job_id: null,
      job_title: null,
      round: null,
      undone: false,
      people: 1,
      detail: { kind: 'resume_added', file },
      scored: null,
    }),
  );
  return [...actions, ...resumes].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

async function readStandings(tx: Transaction, owner: number): Promise<JobStanding[]> {
  const rows = await tx.db
    .selectFrom('timeline')
    .select('job_id')
    .where('owner_id', '=', owner)
    .union(
      tx.db
        .selectFrom('jobs')
        .crossJoin('applications')
        .select('job_id')
        .whereRef('job_id', '=', 'jobs.id')
        .where('person_id', 'in', await idsOwnedBy(tx, [owner])),
    )
    .execute();
  const jobs = await readJobs(
    tx,
    rows.flatMap(({ job_id }) => job_id ?? []),
  );
  const entries = await Promise.all(jobs.reverse().map((job) => entriesOf(tx, job, [owner])));
  return entries
    .flat()
    .filter(isInJob)
    .map((entry) => {
      const { job, score, verdict } = entry;
      return { job_id: jobId(job.id), job_title: job.title, sample: job.sample, ...standingOf(entry), score, verdict };
    });
}

export async function readHistory(tx: Transaction, person: Person): Promise<CandidateHistory> {
  return {
    ...candidateOf(person),
    applications: await readStandings(tx, person.id),
    screenings: await readScreenings(tx, person.id),
    events: await readEvents(tx, person),
  };
}
