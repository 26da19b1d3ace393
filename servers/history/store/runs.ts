/** Rankings. One arrives as a recording, in chunks, and becomes a run with the last of them. */
import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import { UserError } from '../../../common/errors.ts';
import type { Verdict } from '../../../common/screening.ts';
import type { CriteriaAuthor, RecordedVerdict, Run } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, insertRows } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { type Input, rowOf, runId } from './ids.ts';
import { requireOwners } from './people.ts';
import { raiseRevisions } from './revisions.ts';
import { describeRounds, roundsOf, unknownJob } from './rounds.ts';

type Recording = Selectable<Tables['recordings']>;
type RunFacts = NonNullable<Input<'record_screening'>['run']>;
type Whole = Input<'record_screening'>['whole'];

/** Chunks come seconds apart, so a recording this old lost its sender. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

function runOf(row: Selectable<Tables['runs']>): Run {
  const { id, criteria_version, round_id, as_of, embeddings, digest, report, recorded_at, go, maybe, no_go } = row;
  const facts = { criteria_version, round_id, as_of, embeddings: embeddings === 1, digest, report };
  const spread = row.distribution === null ? {} : { distribution: JSON.parse(row.distribution) };
  return { ...facts, ...spread, id: runId(id), recorded_at, counts: { go, maybe, no_go } };
}

/** Newest first. */
export async function readRuns({ db }: Transaction, job: number, most = Number.MAX_SAFE_INTEGER): Promise<Run[]> {
  const rows = await db
    .selectFrom('runs')
    .selectAll()
    .where('job_id', '=', job)
    .orderBy('id', 'desc')
    .limit(most)
    .execute();
  return rows.map(runOf);
}

async function openRecording({ db, now }: Transaction, key: string, job: number): Promise<Recording> {
  await db
    .deleteFrom('recordings')
    .where('opened_at', '<', new Date(Date.parse(now) - ABANDONED_AFTER_MS).toISOString())
    .where('id', 'not in', db.selectFrom('runs').select('recording_id'))
    .execute();
  const open = await db.selectFrom('recordings').selectAll().where('key', '=', key).executeTakeFirst();
  if (open && open.job_id !== job) {
    throw new UserError('INVALID_ARGUMENT', 'That key was used for another job. Give each ranking a new key.');
  }
  const values = { key, job_id: job, opened_at: now };
  return open ?? db.insertInto('recordings').values(values).returningAll().executeTakeFirstOrThrow();
}

async function addVerdicts(tx: Transaction, recording: Recording, verdicts: RecordedVerdict[]): Promise<void> {
  await requireOwners(
    tx,
    verdicts.map((each) => each.candidate_id),
  );
  const rows = verdicts.map(({ candidate_id, document_hash, rank, score, verdict, blockers, statuses }) => ({
    recording_id: recording.id,
    person_id: rowOf(candidate_id),
    document_hash,
    rank,
    score,
    verdict,
    blockers: JSON.stringify(blockers),
    statuses,
  }));
  await insertRows(tx.db, 'verdicts', rows, 'skip');
}

/** Returns who wrote its criteria. */
async function checkFacts(
  tx: Transaction,
  job: number,
  { round_id, criteria_version }: RunFacts,
): Promise<CriteriaAuthor> {
  if (!(await describeRounds(tx, job)).some(({ id, started_at }) => id === round_id && started_at !== null)) {
    throw new UserError('INVALID_ARGUMENT', `The job has begun no round "${round_id}". Rank it in its current round.`);
  }
  const version = await tx.db
    .selectFrom('criteria_versions')
    .select('author')
    .where('job_id', '=', job)
    .where('version', '=', criteria_version)
    .executeTakeFirst();
  if (!version) {
    throw new UserError('INVALID_ARGUMENT', `The job has no criteria of version ${criteria_version}. Save them first.`);
  }
  return version.author;
}

async function commit(tx: Transaction, { id, job_id }: Recording, facts: RunFacts, whole?: Whole): Promise<Run> {
  const author = await checkFacts(tx, job_id, facts);
  const verdicts = tx.db.selectFrom('verdicts').where('recording_id', '=', id);
  const { lastRank, ...counts } = await verdicts
    .select(({ fn }) => {
      const count = <Name extends Verdict>(name: Name) =>
        fn.countAll<number>().filterWhere('verdict', '=', name).as(name);
      return [count('go'), count('maybe'), count('no_go'), fn.max<number | null>('rank').as('lastRank')];
    })
    .executeTakeFirstOrThrow();
  if ((whole?.sent ?? lastRank ?? 0) > counts.go + counts.maybe + counts.no_go) {
    throw new UserError('INVALID_ARGUMENT', 'Part of the ranking is missing. Send every chunk again.');
  }
  await tx.db
    .insertInto('applications')
    .columns(['job_id', 'person_id', 'first_ranked_at', 'score', 'verdict', 'criteria_version'])
    .expression(
      verdicts.select(({ val }) => [
        val(job_id).as('job_id'),
        'person_id',
        val(tx.now).as('at'),
        'score',
        'verdict',
        val(facts.criteria_version).as('version'),
      ]),
    )
    .onConflict((conflict) =>
      // Criteria that were for one ranking leave the job's own scores as they are.
      author === 'command_line'
        ? conflict.doNothing()
        : conflict.columns(['job_id', 'person_id']).doUpdateSet(({ ref }) => ({
            score: ref('excluded.score'),
            verdict: ref('excluded.verdict'),
            criteria_version: ref('excluded.criteria_version'),
          })),
    )
    .execute();
  await raiseRevisions(tx, 'jobs');
  const run = {
    ...facts,
    ...(whole?.counts ?? counts),
    embeddings: Number(facts.embeddings),
    distribution: facts.distribution ? JSON.stringify(facts.distribution) : null,
    recording_id: id,
    job_id,
    recorded_at: tx.now,
  };
  return runOf(await tx.db.insertInto('runs').values(run).returningAll().executeTakeFirstOrThrow());
}

async function jobNumber(tx: Transaction, id: string): Promise<number> {
  if ((await roundsOf(tx, rowOf(id))).length === 0) throw unknownJob(id);
  return rowOf(id);
}

/** Returns how many differed. Somebody who was erased meanwhile is passed over. */
export async function recordScores(tx: Transaction, input: Input<'record_scores'>): Promise<number> {
  const job = await jobNumber(tx, input.job_id);
  const { criteria_version } = input;
  const scores = new Map(input.scores.map(({ candidate_id, ...scored }) => [rowOf(candidate_id), scored]));
  const known = await tx.db
    .selectFrom('people')
    .leftJoin('applications', (join) => join.onRef('person_id', '=', 'people.id').on('job_id', '=', job))
    .select(['people.id', 'first_ranked_at', 'score', 'verdict', 'criteria_version'])
    .where('people.id', 'in', among(scores.keys()))
    .execute();
  const changed = known.flatMap(({ id, first_ranked_at, ...before }) => {
    const given = scores.get(id);
    if (!given || isDeepStrictEqual(before, { ...given, criteria_version })) return [];
    return [{ job_id: job, person_id: id, first_ranked_at: first_ranked_at ?? tx.now, ...given, criteria_version }];
  });
  await insertRows(tx.db, 'applications', changed, 'update');
  if (changed.length > 0) await raiseRevisions(tx, 'jobs');
  return changed.length;
}

export async function recordScreening(tx: Transaction, input: Input<'record_screening'>): Promise<Run | null> {
  const recording = await openRecording(tx, input.key, await jobNumber(tx, input.job_id));
  const recorded = await tx.db
    .selectFrom('runs')
    .selectAll()
    .where('recording_id', '=', recording.id)
    .executeTakeFirst();
  if (recorded) return runOf(recorded);
  await addVerdicts(tx, recording, input.verdicts);
  return input.run ? commit(tx, recording, input.run, input.whole) : null;
}
