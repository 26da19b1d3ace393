/** Closing a job puts it out of this user's way. Its history is untouched, so colleagues who share it see no change. */
import type { JobSummary } from '../../../servers/history/contract.ts';
import type { SettingsStore } from '../../workspace/settings.ts';

/** An id alone would also fit some other job after a switch of history server. */
const keyOf = ({ id, created_at }: JobSummary): string => `${id} ${created_at}`;

export function closedIn(settings: SettingsStore): (job: JobSummary) => boolean {
  const closed = new Set(settings.read().closed_jobs);
  return (job) => closed.has(keyOf(job));
}

export function setClosed(settings: SettingsStore, job: JobSummary, closed: boolean): void {
  settings.update(({ closed_jobs }) => {
    const others = closed_jobs.filter((key) => key !== keyOf(job));
    return { closed_jobs: closed ? [...others, keyOf(job)] : others };
  });
}
