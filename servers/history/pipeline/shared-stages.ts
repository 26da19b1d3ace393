import { OUTCOME_STAGES, type Stage, stageKey } from '../contract.ts';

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
