/** A stage is one of a job's rounds, or an outcome. */
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { Verdict } from '../../../common/screening.ts';

/** All but an offer finish an application. */
export const Outcome = z.enum(['offer', 'hired', 'rejected', 'withdrawn', 'ghosted']);
export type Outcome = z.infer<typeof Outcome>;

export const Stage = z.object({ id: z.string(), name: z.string() });
export type Stage = z.infer<typeof Stage>;

export const Decision = z.enum(['advance', 'maybe', 'reject']);
export type Decision = z.infer<typeof Decision>;

/** Where an application's events leave it. */
export const Standing = z.object({
  stage: z.string().describe("A round's id, or an outcome"),
  stage_name: z.string(),
  finished: z.boolean(),
  decision: Decision.nullable().describe('Made in this stage: a mark for the next round, a maybe, or the rejection'),
  by: z.string().optional().describe('In a team, the member who made that decision, or else the move into this stage'),
});
export type Standing = z.infer<typeof Standing>;

export const Scored = z.object({
  score: z.number().min(0).max(100),
  verdict: Verdict,
  criteria_version: z.int().nullable().describe('Null for a score that came with a logged application'),
});
export type Scored = z.infer<typeof Scored>;

export const OUTCOME_STAGES: readonly Stage[] = Outcome.options.map((id) => ({
  id,
  name: id.charAt(0).toUpperCase() + id.slice(1),
}));

interface HasRounds {
  rounds: readonly Stage[];
}

/** The way from the first round to being hired, and then the ways of leaving it. */
export function stagesOf({ rounds }: HasRounds): Stage[] {
  return [...rounds.map(({ id, name }) => ({ id, name })), ...OUTCOME_STAGES];
}

/** Higher for a stage that is further on. */
export function stageIndex(job: HasRounds, stage: string): number {
  return stagesOf(job).findIndex(({ id }) => id === stage);
}

export function stageName(job: HasRounds, stage: string): string {
  return stagesOf(job).find(({ id }) => id === stage)?.name ?? stage;
}

export function isFinished(stage: string): boolean {
  return stage === 'hired' || isLost(stage);
}

/** The application ended without a hire. */
export function isLost(stage: string): boolean {
  return stage === 'rejected' || stage === 'withdrawn' || stage === 'ghosted';
}

export function standingIn(job: HasRounds, stage: string, mark: Decision | null = null): Standing {
  const decision = stage === 'rejected' ? 'reject' : mark;
  return { stage, stage_name: stageName(job, stage), finished: isFinished(stage), decision };
}

/** Everybody in a job is in its first round until they are moved. */
export function firstStanding(job: HasRounds): Standing {
  return standingIn(job, job.rounds[0]?.id ?? '');
}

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
