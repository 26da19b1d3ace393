import type { Application, Job } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import type { Candidate } from '../../library/store/stock.ts';
import { admitting, withoutSample } from '../jobs/folders.ts';

/** Everybody in a job, whatever their stage. */
export interface Field {
  candidates: Candidate[];
  find(candidateId: string): Candidate | undefined;
  /** The ids of those of them who are in none of its folders. */
  outsiders: string[];
  files: FileAccount;
}

/** Those in the job's folders, and whoever was added or acted on, for as long as the library has their resume. */
export async function fieldOf(library: Library, job: Job, applications: Iterable<Application>): Promise<Field> {
  const { candidates, find, account } = await library.inventory(withoutSample(job.folders));
  const sought = Array.from(applications, ({ candidate_id }) => candidate_id).filter((id) => !find(id));
  const found = library.find(new Set(sought)).filter(admitting(job));
  const outsiders = new Map(found.map((candidate) => [candidate.id, candidate]));
  return {
    candidates: found.length > 0 ? candidates.concat(found) : candidates,
    find: (id) => find(id) ?? outsiders.get(id),
    outsiders: [...outsiders.keys()].sort(),
    files: account,
  };
}

/** How the field differs from the one that was ranked. Somebody with a newer resume is an arrival. */
export function changesIn({ candidates, files }: Field, ranked: Field): { arrivals: number; departures: number } {
  // The library makes a new account whenever its files change.
  if (files === ranked.files && candidates.length === ranked.candidates.length) return { arrivals: 0, departures: 0 };
  const changes = { arrivals: 0, departures: ranked.candidates.length };
  for (const { id, document } of candidates) {
    const before = ranked.find(id);
    if (before) changes.departures--;
    if (before?.document.hash !== document.hash) changes.arrivals++;
  }
  return changes;
}
