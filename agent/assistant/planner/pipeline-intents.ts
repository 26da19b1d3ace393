import type { Clause, Intent, Step } from './clause.ts';

/** From how people tell of an outcome to its name. */
const OUTCOMES: Record<string, string> = {
  hire: 'hired',
  hired: 'hired',
  accepted: 'hired',
  offer: 'offer',
  offered: 'offer',
  reject: 'rejected',
  rejected: 'rejected',
  'rule out': 'rejected',
  'ruled out': 'rejected',
  'turn down': 'rejected',
  'turned down': 'rejected',
  withdrew: 'withdrawn',
  withdrawn: 'withdrawn',
  ghosted: 'ghosted',
};
const DAYS = /(\d+) (day|week)/i;
/** A pronoun that stood for nobody is not the name of a company. */
const NOBODY = /^(?:him|her|them|it|everyone|all)$/i;

function outcomeOf({ kept, typed }: Clause): string | undefined {
  return new Map(Object.entries(OUTCOMES)).get(typed(kept.stage).toLowerCase());
}

function about(name: string, { people, kept, typed, job_id }: Clause, args: object = {}): Step {
  if (people.length > 1) return 'I take one application at a time, so that you see each change before you approve it.';
  const application = people[0] ?? typed(kept.who).replace(/^the | application$/gi, '');
  return NOBODY.test(application) ? null : { name, args: { application, job_id, ...args } };
}

function move(clause: Clause): Step {
  // "Move him to the top" and "set the score to 90" name no stage.
  const stage =
    outcomeOf(clause) ?? /.*\b(?:screen\w*|interview|round)\b.*/i.exec(clause.typed(clause.kept.stage))?.[0];
  return stage ? about('update_application', clause, { stage }) : null;
}

function draft(clause: Clause): Step {
  const kind =
    (/\binvit|\bask\w* .*\b(?:interview|call|chat|screen)/i.test(clause.text) && 'invitation') ||
    (/\breject|\bturning|\bdeclining/i.test(clause.text) && 'rejection') ||
    'follow_up';
  return about('draft_letter', clause, { kind });
}

function stale({ text }: Clause): Step {
  const [, amount, unit] = DAYS.exec(text) ?? [];
  return {
    name: 'get_stale_applications',
    args: { threshold_days: amount && Number(amount) * (unit === 'week' ? 7 : 1) },
  };
}

function atStage(clause: Clause): Step {
  const stage =
    outcomeOf(clause) ??
    (/(?:stage|round|screen|interviews?|final|review) $/i.test(clause.text) && clause.typed(clause.kept.stage));
  if (!stage) return null;
  // The pipeline has only those who were acted on, and most people in the first round were not.
  const isFirstRound = /review$/i.test(stage);
  return isFirstRound
    ? { name: 'get_ranking', args: { stage, job_id: clause.job_id } }
    : { name: 'list_applications', args: { stage } };
}

function pitch({ text, people, current, job_id }: Clause): Step {
  const voice = /\bcover/i.test(text) ? 'cover' : undefined;
  return { name: 'pitch_note', args: { candidate_id: people[0] ?? current ?? '#1', job_id, voice } };
}

export const PIPELINE_WRITES: Intent[] = [
  ['mark followed up', (clause) => about('mark_followed_up', clause)],
  ['move', move],
  ['outcome told', (clause) => (outcomeOf(clause) ? move(clause) : null)],
  ['draft', draft],
];

export const PIPELINE_READS: Intent[] = [
  ['pitch', pitch],
  ['weekly review', () => ({ name: 'weekly_review', args: {} })],
  ['stale', stale],
  ['statistics', () => ({ name: 'get_pipeline_statistics', args: {} })],
  ['at stage', atStage],
  ['pipeline', () => ({ name: 'list_applications', args: {} })],
];
