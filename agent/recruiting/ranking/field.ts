import type { Application, Job } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { Candidate, FileAccount } from '../../library/store/inventory.ts';
import { admitting, withoutSample } from '../jobs/folders.ts';

/** Everybody in a job, whatever their stage. */
export interface Field {
  candidates: Candidate[];
  /** The ids of those of them who are in none of its folders. */
  outsiders: string[];
  files: FileAccount;
}

/** Those in the job's folders, and whoever was added or acted on, for as long as the library has their resume. */
export async function fieldOf(library: Library, job: Job, applications: Iterable<Application>): Promise<Field> {
  const { candidates, account } = await library.inventory(withoutSample(job.folders));
  const sought = new Set(Array.from(applications, ({ candidate_id }) => candidate_id));
  for (const { id } of candidates) sought.delete(id);
  const outsiders = library.find(sought).filter(admitting(job));
  return { candidates: [...candidates, ...outsiders], outsiders: outsiders.map(({ id }) => id).sort(), files: account };
}

/** How the field differs from the people who were ranked. Somebody with a newer resume is an arrival. */
export function changesIn(
  { candidates }: Field,
  ranked: { candidate: Candidate }[],
): { arrivals: number; departures: number } {
  const shown = new Map(ranked.map(({ candidate }) => [candidate.id, candidate.document.hash]));
  return {
    arrivals: candidates.filter(({ id, document }) => shown.get(id) !== document.hash).length,
    departures: shown.size - candidates.filter(({ id }) => shown.has(id)).length,
  };
}
