/** A stage is one of a job's rounds, or an outcome. */
import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { type EventDetail, Outcome } from '../contract.ts';

export interface Stage {
  id: string;
  name: string;
}

export const OUTCOME_STAGES: readonly Stage[] = Outcome.options.map((id) => ({
  id,
  name: id.charAt(0).toUpperCase() + id.slice(1),
}));

/** Other words that people type for an outcome. */
const SYNONYMS = new Map<string, Outcome>([
  ['offered', 'offer'],
  ['hire', 'hired'],
  ['reject', 'rejected'],
  ['rejection', 'rejected'],
  ['withdraw', 'withdrawn'],
  ['withdrew', 'withdrawn'],
  ['ghost', 'ghosted'],
]);

export function isFinished(stage: string): boolean {
  return stage === 'hired' || isLost(stage);
}

/** The application left the road from the first round to being hired. */
export function isLost(stage: string): boolean {
  return stage === 'rejected' || stage === 'withdrawn' || stage === 'ghosted';
}

/** Equal for "Phone screen" and "phone_screen". Rounds of different jobs with the same key are counted together. */
export function stageKey(name: string): string {
  return wordsOf(name).join('');
}

/** An outcome comes first, or a round called "Hired" would keep an application from ever being finished. */
export function requireStage(stages: readonly Stage[], typed: string): Stage {
  const key = stageKey(typed);
  const stage =
    OUTCOME_STAGES.find(({ id }) => id === key) ??
    stages.find(({ name }) => stageKey(name) === key) ??
    stages.find(({ id }) => stageKey(id) === key || id === SYNONYMS.get(key));
  if (stage) return stage;
  const choices = [...new Set(stages.map(({ name }) => name))].join(', ');
  throw new UserError('INVALID_ARGUMENT', `There is no stage "${typed}". Choose one of: ${choices}.`);
}

/** The stages of these jobs as one list: their rounds, each name once, and then the outcomes. */
export function sharedStages(jobs: Iterable<{ rounds: readonly Stage[] }>): Stage[] {
  const rounds: Stage[] = [];
  for (const job of jobs) {
    let next = 0;
    for (const round of job.rounds) {
      const known = rounds.findIndex(({ name }) => stageKey(name) === stageKey(round.name));
      if (known < 0) rounds.splice(next, 0, round);
      next = (known < 0 ? next : known) + 1;
    }
  }
  const outcomes = new Set(OUTCOME_STAGES.map(({ name }) => stageKey(name)));
  return [...rounds.filter(({ name }) => !outcomes.has(stageKey(name))), ...OUTCOME_STAGES];
}

/** Where an event leaves an application. `round` is the one that the job was in at the time. */
export function stageAfter(stage: string, { round, detail }: { round: string; detail: EventDetail }): string {
  switch (detail.kind) {
    case 'logged':
    case 'moved':
      return detail.stage;
    case 'round_entered':
      return round;
    case 'decision':
      if (detail.decision === 'reject') return 'rejected';
      return stage === 'rejected' ? round : stage;
    default:
      return stage;
  }
}
