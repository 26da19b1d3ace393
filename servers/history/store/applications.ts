/** People in a job: adding to their events, and telling where the events leave them. */

import {
  type Application,
  type EventDetail,
  isLost,
  type PastRound,
  type SeenBefore,
  stageIndex,
  stageName,
} from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among } from '../database/queries.ts';
import {
  type Entry,
  entriesOf,
  isTracked,
  notesOf,
  readPipelineJobs,
  requirePipelineJob,
  standingOf,
} from '../pipeline/entries.ts';
import type { JobEvent, Step } from '../pipeline/journey.ts';
import { appendAction, earlierAction } from './actions.ts';
import { idOfCriterion } from './criteria.ts';
import { actionId, candidateId, type Input, type Output, rowOf } from './ids.ts';
import { requireJob } from './jobs.ts';
import { pageOfPeople, requireOwners } from './people.ts';

interface JobAction {
  key: string;
  job_id: string;
  candidate_ids: string[];
}

/** Logs something that a user did, in the round of the first person concerned, and returns the action's number. */
export async function actInJob(tx: Transaction, action: JobAction, given: EventDetail): Promise<number> {
  const earlier = await earlierAction(tx, action.key, given.kind);
  if (earlier) return earlier.id;
  const job = await requirePipelineJob(tx, action.job_id);
  const people = await requireOwners(tx, action.candidate_ids);
  const [first] = await entriesOf(tx, job, people.slice(0, 1));
  const detail =
    'criterion' in given ? { ...given, criterion_id: await idOfCriterion(tx, job.id, given.criterion) } : given;
  return appendAction(tx, { key: action.key, detail, people, round: first && { job_id: job.id, id: first.round } });
}

/** Each view is an action of its own, so that erasing a person takes what was said of them and no more. */
export async function recordClientViews(
  tx: Transaction,
  { key, job_id, views }: Input<'record_client_views'>,
): Promise<Output<'record_client_views'>> {
  const action_ids: string[] = [];
  for (const [at, { candidate_id, ...view }] of views.entries()) {
    const action = { key: `${key} ${at}`, job_id, candidate_ids: [candidate_id] };
    action_ids.push(actionId(await actInJob(tx, action, { kind: 'client_view', ...view })));
  }
  return { action_ids };
}

/** On each criterion, a person's latest word stands, and a model's only where no person has spoken. */
function statusesOf(events: JobEvent[]): Application['statuses'] {
  const byModel = new Map<string, Application['statuses'][number]>();
  const byPerson: typeof byModel = new Map();
  for (const { action, detail } of events) {
    if (!('criterion' in detail)) continue;
    const { criterion, criterion_id, status } = detail;
    const [about, key] = [{ criterion, criterion_id, status }, criterion_id ?? criterion];
    if (detail.kind === 'second_opinion') {
      const { quote, reason, confidence, model } = detail;
      const opinion = { reason, confidence, model, action_id: actionId(action) };
      byModel.set(key, { ...about, source: 'model', words: quote, opinion });
    } else if (detail.kind === 'said_on_call') {
      byPerson.set(key, { ...about, source: 'said_on_call', words: detail.answer });
    } else byPerson.set(key, { ...about, source: 'corrected', words: detail.note });
  }
  return [...new Map([...byModel, ...byPerson]).values()];
}

function decisionBetween({ job }: Entry, stay: Step, next: Step): PastRound['decision'] {
  if (next.stage === 'rejected') return 'reject';
  const wentOn = !isLost(next.stage) && stageIndex(job, next.stage) > stageIndex(job, stay.stage);
  return wentOn ? 'advance' : (stay.mark?.decision ?? null);
}

/** How each round that they have left ended, the last time that they left it. */
function pastRoundsOf(entry: Entry): PastRound[] {
  const { job, earlier, current } = entry;
  return job.rounds.flatMap(({ id }) => {
    const at = earlier.findLastIndex(({ stage }) => stage === id);
    const [stay, next = current] = [earlier[at], earlier[at + 1]];
    if (!stay || id === current.stage) return [];
    const decision = decisionBetween(entry, stay, next);
    const reason = next.reason ?? (stay.mark?.decision === decision ? stay.mark.reason : null);
    return [
      {
        round_id: id,
        decision,
        by: next.by,
        reason,
        left_on: next.on,
        left_for: stageName(job, next.stage),
        scored: next.scored,
      },
    ];
  });
}

function applicationOf(entry: Entry): Application {
  const { owner, round, current, events } = entry;
  const details = events.map(({ detail }) => detail);
  const view = details.findLast((detail) => detail.kind === 'client_view');
  return {
    candidate_id: candidateId(owner),
    ...standingOf(entry),
    reason: (current.mark ?? current).reason,
    round_id: round,
    past_rounds: pastRoundsOf(entry),
    added: details.some(({ kind }) => kind === 'added_to_job' || kind === 'logged'),
    notes: notesOf(entry),
    summary: details.findLast((detail) => detail.kind === 'summary_saved')?.text ?? null,
    client_view: view ? { choice: view.choice, comment: view.comment } : null,
    statuses: statusesOf(events),
  };
}

async function ownersActedOn(
  { db }: Transaction,
  job: number,
  after: number,
  { first, last }: { first: number; last: number },
): Promise<number[]> {
  const later = db.selectFrom('actions').where('id', '>', after);
  const rows = await db
    .selectFrom('timeline')
    .select('owner_id')
    .distinct()
    .where(
      'action_id',
      'in',
      later.select(({ fn }) => fn.coalesce('undoes', 'id').as('id')),
    )
    .where('job_id', '=', job)
    .where((row) => row.between('owner_id', first, last))
    .orderBy('owner_id')
    .execute();
  return rows.map((row) => row.owner_id);
}

/** Only people with an event that stands: everybody else is simply in the first round. */
export async function readProgress(
  tx: Transaction,
  input: Input<'get_job_progress'>,
): Promise<Output<'get_job_progress'>> {
  const job = await requirePipelineJob(tx, input.job_id);
  const { next_cursor, ...range } = await pageOfPeople(tx, input.cursor, job.id);
  const after = input.after_action;
  const entries = await entriesOf(tx, job, after === undefined ? range : await ownersActedOn(tx, job.id, after, range));
  const last = await tx.db.selectFrom('actions').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  return {
    applications: entries.filter(({ events }) => events.length > 0).map(applicationOf),
    cleared: entries.filter(({ events }) => events.length === 0).map(({ owner }) => candidateId(owner)),
    last_action: last?.id ?? 0,
    next_cursor,
  };
}

const EVERY_PERSON = { first: 0, last: Number.MAX_SAFE_INTEGER, next_cursor: undefined };

export async function listSeenBefore(
  tx: Transaction,
  input: Input<'list_seen_before'>,
): Promise<Output<'list_seen_before'>> {
  const job = await requireJob(tx, input.job_id);
  const named = input.candidate_ids?.map(rowOf);
  const { first, last, next_cursor } = named ? EVERY_PERSON : await pageOfPeople(tx, input.cursor);
  const ranked = await tx.db
    .selectFrom('people')
    .crossJoin('applications')
    .select(({ fn }) => ['owner_id', fn.count<number>('job_id').distinct().as('jobs')])
    .whereRef('person_id', '=', 'people.id')
    .where('job_id', 'in', tx.db.selectFrom('jobs').select('id').where('id', '<', job.id))
    .where((row) => row.between('owner_id', first, last))
    .$if(named !== undefined, (query) => query.where('owner_id', 'in', among(named ?? [])))
    .groupBy('owner_id')
    .orderBy('owner_id')
    .execute();
  const lastAction = ({ events }: Entry): number => events.at(-1)?.action ?? 0;
  const otherJobs = (await readPipelineJobs(tx, {})).filter(({ id }) => id !== job.id);
  const elsewhere = (await Promise.all(otherJobs.map((other) => entriesOf(tx, other, named ?? { first, last }))))
    .flat()
    .filter(isTracked)
    .sort((a, b) => lastAction(a) - lastAction(b));
  const latest = new Map<number, SeenBefore['latest']>(
    elsewhere.map((entry) => [entry.owner, { job_title: entry.job.title, ...standingOf(entry) }]),
  );
  const people = ranked.map(({ owner_id, jobs }) => ({
    candidate_id: candidateId(owner_id),
    jobs,
    latest: latest.get(owner_id) ?? null,
  }));
  return { people, next_cursor };
}
