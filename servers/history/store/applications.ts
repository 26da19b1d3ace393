/** People in a job: adding to their events, and reading where the events leave them. */
import { UserError } from '../../../common/errors.ts';
import type { Application, EventDetail, SeenBefore } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, groupBy } from '../database/queries.ts';
import type { Tables } from '../database/tables.ts';
import { stageAfter } from '../pipeline/stages.ts';
import { appendAction, earlierAction } from './actions.ts';
import { actionId, candidateId, type Input, type Output } from './ids.ts';
import { requireJob } from './jobs.ts';
import { detailOf, idsOwnedBy, pageOfPeople, requireOwners } from './people.ts';
import { currentRound, roundsOf } from './rounds.ts';

interface JobAction {
  key: string;
  job_id: string;
  candidate_ids: string[];
}

async function checkOnList(tx: Transaction, round: Tables['rounds'], owners: number[]): Promise<void> {
  const entries = await tx.db
    .selectFrom('timeline')
    .select('owner_id')
    .where('person_id', 'in', among(await idsOwnedBy(tx, owners)))
    .where('kind', '=', 'round_entered')
    .where('job_id', '=', round.job_id)
    .where('round_id', '=', round.id)
    .execute();
  const listed = new Set(entries.map((entry) => entry.owner_id));
  const outsider = owners.find((owner) => !listed.has(owner));
  if (outsider !== undefined) {
    const problem = `${candidateId(outsider)} is not on the list for "${round.name}"`;
    throw new UserError('INVALID_ARGUMENT', `${problem}. Decide only on the people in this round.`);
  }
}

/** Logs something that a user did in the job's current round, and returns the action's number. */
export async function actInJob(tx: Transaction, action: JobAction, detail: EventDetail): Promise<number> {
  const earlier = await earlierAction(tx, action.key, detail.kind);
  if (earlier) return earlier.id;
  const round = await currentRound(tx, action.job_id);
  const people = await requireOwners(tx, action.candidate_ids);
  if (detail.kind === 'decision' && round.position > 0) await checkOnList(tx, round, people);
  return appendAction(tx, { key: action.key, detail, people, round });
}

interface JobEvent {
  action: number;
  round: string;
  detail: EventDetail;
}

/** On each criterion, a person's latest word stands, and a model's only where no person has spoken. */
function statusesOf(events: JobEvent[]): Application['statuses'] {
  const byModel = new Map<string, Application['statuses'][number]>();
  const byPerson: typeof byModel = new Map();
  for (const { action, detail } of events) {
    if (!('criterion' in detail)) continue;
    const { criterion, status } = detail;
    if (detail.kind === 'second_opinion') {
      const { quote, reason, confidence, model } = detail;
      const opinion = { reason, confidence, model, action_id: actionId(action) };
      byModel.set(criterion, { criterion, status, source: 'model', words: quote, opinion });
    } else if (detail.kind === 'said_on_call') {
      byPerson.set(criterion, { criterion, status, source: 'said_on_call', words: detail.answer });
    } else byPerson.set(criterion, { criterion, status, source: 'corrected', words: detail.note });
  }
  return [...new Map([...byModel, ...byPerson]).values()];
}

/** `events` are those that stand, oldest first. */
function applicationOf(owner: number, firstRound: string, events: JobEvent[]): Application {
  const rounds = new Set<string>();
  const decisions = new Map<string, Application['decisions'][number]>();
  const notes: string[] = [];
  let added = false;
  for (const { round, detail } of events) {
    switch (detail.kind) {
      case 'added_to_job':
      case 'logged':
        added = true;
        break;
      case 'round_entered':
        rounds.add(round);
        break;
      case 'decision':
        decisions.set(round, { round_id: round, decision: detail.decision, reason: detail.reason });
        break;
      case 'note':
        notes.push(detail.text);
        break;
    }
  }
  return {
    candidate_id: candidateId(owner),
    stage: events.reduce(stageAfter, firstRound),
    added,
    rounds: [...rounds],
    decisions: [...decisions.values()],
    notes,
    statuses: statusesOf(events),
  };
}

/** Only people with an event that stands: everybody else is simply in the first round. */
export async function readProgress(
  tx: Transaction,
  input: Input<'get_job_progress'>,
): Promise<Output<'get_job_progress'>> {
  const current = await currentRound(tx, input.job_id);
  const [firstRound = current] = await roundsOf(tx, current.job_id);
  const { first, last, next_cursor } = await pageOfPeople(tx, input.cursor);
  const rows = await tx.db
    .selectFrom('timeline')
    .select(['owner_id', 'action_id', 'round_id', 'detail'])
    .distinct()
    .where('job_id', '=', current.job_id)
    .where('undone', '=', 0)
    .where((row) => row.between('owner_id', first, last))
    .orderBy('owner_id')
    .orderBy('action_id')
    .$narrowType<{ round_id: string }>()
    .execute();
  const applications = [...groupBy(rows, (row) => row.owner_id)].map(([owner, events]) =>
    applicationOf(
      owner,
      firstRound.id,
      events.map((event) => ({ action: event.action_id, round: event.round_id, detail: detailOf(event) })),
    ),
  );
  return { applications, next_cursor };
}

export async function listSeenBefore(
  tx: Transaction,
  input: Input<'list_seen_before'>,
): Promise<Output<'list_seen_before'>> {
  const job = await requireJob(tx, input.job_id);
  const { first, last, next_cursor } = await pageOfPeople(tx, input.cursor);
  const ranked = await tx.db
    .selectFrom('people')
    .crossJoin('applications')
    .select(({ fn }) => ['owner_id', fn.count<number>('job_id').distinct().as('jobs')])
    .whereRef('person_id', '=', 'people.id')
    .where('job_id', 'in', tx.db.selectFrom('jobs').select('id').where('id', '<', job.id))
    .where((row) => row.between('owner_id', first, last))
    .groupBy('owner_id')
    .execute();
  const decisions = await tx.db
    .selectFrom('timeline')
    .innerJoin('jobs', 'jobs.id', 'timeline.job_id')
    // With `max`, SQLite takes the other columns from the row that has it.
    .select(({ fn }) => ['owner_id', 'title', 'detail', fn.max('action_id').as('latest')])
    .where('kind', '=', 'decision')
    .where('job_id', '!=', job.id)
    .where('undone', '=', 0)
    .where((row) => row.between('owner_id', first, last))
    .groupBy('owner_id')
    .execute();
  const lastDecisions = new Map<number, SeenBefore['last_decision']>();
  for (const row of decisions) {
    const detail = detailOf(row);
    if (detail.kind === 'decision')
      lastDecisions.set(row.owner_id, { job_title: row.title, decision: detail.decision });
  }
  const people = ranked.map(({ owner_id, jobs }) => ({
    candidate_id: candidateId(owner_id),
    jobs,
    last_decision: lastDecisions.get(owner_id) ?? null,
  }));
  return { people, next_cursor };
}
