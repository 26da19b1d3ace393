/** What the history says of a job and its applications. After a first look, only what has changed is fetched. */
import { Recent } from '../../../common/recent.ts';
import { allPages } from '../../../common/sequences.ts';
import type { Job } from '../../../servers/history/contract.ts';
import { fetchJob, type History } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { Ranking } from './ranking.ts';

export interface Seen extends Pick<Ranking, 'job' | 'applications'> {
  jobsRevision: number;
  peopleRevision: number;
  lastAction: number;
}

export interface RecordReader {
  /** With nothing new, it gives the very same job and applications as before. */
  look(jobId: string): Promise<Seen>;
  forget(): void;
}

const JOBS_REMEMBERED = 4;

const roundsOf = ({ rounds }: Job): string => JSON.stringify(rounds.map(({ id, name }) => [id, name]));

export function createRecordReader(history: History, library: Library): RecordReader {
  const remembered = new Recent<string, Seen>(JOBS_REMEMBERED);

  async function fetchChanges(job_id: string, since?: Seen): Promise<Pick<Seen, 'applications' | 'lastAction'>> {
    const pages = await allPages((cursor) =>
      history.call('get_job_progress', { job_id, after_action: since?.lastAction, cursor }),
    );
    const applications = new Map(since?.applications);
    for (const page of pages) {
      for (const id of page.cleared) applications.delete(id);
      for (const application of page.applications) applications.set(application.candidate_id, application);
    }
    // Each page is of its own moment, and the first is of the earliest.
    return { applications, lastAction: pages[0]?.last_action ?? 0 };
  }

  return {
    async look(jobId) {
      const before = remembered.get(jobId);
      const [{ jobs }, peopleRevision] = await Promise.all([history.call('get_revision', {}), library.refreshPeople()]);
      // A merge or an erasure changes applications on which nobody has acted, and so does the renaming of a round.
      const samePeople = before?.peopleRevision === peopleRevision ? before : undefined;
      if (samePeople?.jobsRevision === jobs) return samePeople;
      const job = await fetchJob(history, jobId);
      const since = samePeople && roundsOf(samePeople.job) === roundsOf(job) ? samePeople : undefined;
      const seen = { job, ...(await fetchChanges(jobId, since)), jobsRevision: jobs, peopleRevision };
      remembered.set(jobId, seen);
      return seen;
    },
    forget: () => remembered.clear(),
  };
}
