import type { CandidateHistory } from '../../../servers/history/contract.ts';
import { VERDICT_WORDS } from '../reports/wording.ts';
import { describeEvent } from './events.ts';

export interface Moment {
  at: string;
  job: string | null;
  round: string | null;
  what: string;
  /** The team's member who did it. */
  by: string | null;
}

/** A person's rankings and events together, newest first. */
export function timelineOf({ screenings, events }: CandidateHistory): Moment[] {
  return [
    ...screenings.map(({ date, job_title, round, rank, out_of, score, verdict }) => ({
      at: date,
      job: job_title,
      round,
      what: `Ranked ${rank} of ${out_of}: ${score.toFixed(1)}, ${VERDICT_WORDS[verdict]}`,
      by: null,
    })),
    ...events.map(({ at, job_title, round, detail, undone, by }) => ({
      at,
      job: job_title,
      round,
      what: `${describeEvent(detail)}${undone ? ' (undone)' : ''}`,
      by,
    })),
  ].sort((a, b) => b.at.localeCompare(a.at));
}
