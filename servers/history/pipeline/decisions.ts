/** Deciding on people, one or many. A decision never takes anybody back, nor out of a finished application. */
import { UserError } from '../../../common/errors.ts';
import {
  type Decided,
  type Decision,
  isFinished,
  type Plan,
  type Stage,
  stageIndex,
  stageName,
  stagesOf,
} from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { appendAction, earlierAction, ownersIn } from '../store/actions.ts';
import { actionId, candidateId, type Input } from '../store/ids.ts';
import { detailOf, requireOwners } from '../store/people.ts';
import { describeRounds } from '../store/rounds.ts';
import { type Entry, entriesOf, type PipelineJob, requirePipelineJob, standingOf } from './entries.ts';

interface Choice {
  job: PipelineJob;
  everybody: Entry[];
  /** Those of them on whom the decision falls. */
  chosen: Entry[];
  to: Stage | null;
}

interface DecisionMade {
  key: string;
  decision: Decision;
  reason: string | null;
}

async function readAsked(
  tx: Transaction,
  { job_id, candidate_ids }: Pick<Input<'plan_decision'>, 'job_id' | 'candidate_ids'>,
): Promise<Pick<Choice, 'job' | 'everybody'>> {
  const job = await requirePipelineJob(tx, job_id);
  return { job, everybody: await entriesOf(tx, job, await requireOwners(tx, candidate_ids)) };
}

/** Of many, those in the earliest stage that is open. A decision on one person can also reconsider their rejection. */
function thoseMeant({ job, everybody }: Pick<Choice, 'job' | 'everybody'>, seenIn?: string): Entry[] {
  const [only] = everybody;
  if (everybody.length === 1 && only?.current.stage === 'rejected') return everybody;
  const open = everybody.filter(({ current }) => !isFinished(current.stage));
  const earliest = stagesOf(job).find(({ id }) => open.some(({ current }) => current.stage === id));
  if (!earliest || (seenIn && stageIndex(job, earliest.id) > stageIndex(job, seenIn))) return [];
  return open.filter(({ current }) => current.stage === earliest.id);
}

/** The next stage; or null while that is a round which has not begun, so that the person is only marked for it. */
async function stageAhead(tx: Transaction, { job, current, round }: Entry): Promise<Stage | null> {
  const next = stagesOf(job)[stageIndex(job, current.stage === 'rejected' ? round : current.stage) + 1] ?? null;
  const rounds = await describeRounds(tx, job.id);
  return rounds.some(({ id, started_at }) => id === next?.id && started_at === null) ? null : next;
}

async function choose(tx: Transaction, input: Input<'plan_decision'>): Promise<Choice> {
  const asked = await readAsked(tx, input);
  const { decision, seen_in } = input;
  // One who has just been advanced may be rejected on second thoughts, but is not advanced twice.
  const chosen = thoseMeant(asked, decision === 'advance' || asked.everybody.length > 1 ? seen_in : undefined);
  const [first] = chosen;
  return { ...asked, chosen, to: first && decision === 'advance' ? await stageAhead(tx, first) : null };
}

function planOf({ everybody, chosen, to }: Choice): Plan {
  const taken = new Set(chosen);
  return {
    candidate_ids: chosen.map(({ owner }) => candidateId(owner)),
    from: chosen[0]?.current.stage ?? null,
    to,
    skipped: everybody
      .filter((entry) => !taken.has(entry))
      .map((entry) => ({ candidate_id: candidateId(entry.owner), ...standingOf(entry) })),
  };
}

function isAlreadySo(entry: Entry, { decision, reason }: DecisionMade): boolean {
  const given = (entry.current.mark ?? entry.current).reason;
  return standingOf(entry).decision === decision && (reason === null || reason === given);
}

async function record(tx: Transaction, choice: Choice, made: DecisionMade): Promise<Decided> {
  const { job, everybody, chosen, to } = choice;
  const { key, decision, reason } = made;
  const earlier = await earlierAction(tx, key, 'decision');
  if (earlier) {
    const [detail, owners] = [detailOf(earlier), new Set(await ownersIn(tx, earlier.id))];
    const id = detail.kind === 'decision' ? detail.stage : undefined;
    const asBefore = {
      chosen: everybody.filter(({ owner }) => owners.has(owner)),
      to: id ? { id, name: stageName(job, id) } : null,
    };
    return { ...planOf({ ...choice, ...asBefore }), action_id: actionId(earlier.id) };
  }
  const [first] = chosen;
  if (!first || (!to && chosen.every((entry) => isAlreadySo(entry, made))))
    return { ...planOf(choice), action_id: null };
  const action = await appendAction(tx, {
    key,
    detail: { kind: 'decision', decision, reason, from: first.current.stage, stage: to?.id },
    people: chosen.map(({ owner }) => owner),
    round: { job_id: job.id, id: first.round },
  });
  return { ...planOf(choice), action_id: actionId(action) };
}

export async function planDecision(tx: Transaction, input: Input<'plan_decision'>): Promise<Plan> {
  return planOf(await choose(tx, input));
}

export async function recordDecision(tx: Transaction, input: Input<'record_decision'>): Promise<Decided> {
  return record(tx, await choose(tx, input), input);
}

/** Advances people into a round, whether or not it has begun. */
export async function startRound(tx: Transaction, input: Input<'start_round'>): Promise<Decided> {
  const { job, everybody } = await readAsked(tx, input);
  const to = job.rounds.slice(1).find(({ id }) => id === input.round_id);
  if (!to) throw new UserError('INVALID_ARGUMENT', `The job has no later round "${input.round_id}".`);
  const chosen = everybody.filter(({ current }) => stageIndex(job, current.stage) < stageIndex(job, to.id));
  const choice = { job, everybody, chosen, to: { id: to.id, name: to.name } };
  return record(tx, choice, { key: input.key, decision: 'advance', reason: null });
}
