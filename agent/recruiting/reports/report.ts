import type { Criterion } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Job, Standing } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import type { Reach } from '../ranking/order.ts';
import { type Ranking, reaching, standingOf } from '../ranking/ranking.ts';
import { type Review, reviewAt } from '../ranking/review.ts';
import { nameless, type Row, rowOf, withoutFileNames } from '../ranking/table.ts';

export type Listed = Row & Standing;
export type Quoted = Review & Standing;

/** A ranking with the evidence of some of its people: what every rendering starts from. */
export interface Report {
  job: Job;
  ad: JobAd;
  asOf: string;
  embeddings: boolean;
  /** It has no names, contacts or file names. */
  blind: boolean;
  criteria: Criterion[];
  files: FileAccount;
  /** How many people were ranked. */
  ranked: number;
  quoted: Quoted[];
  /** Those below the quoted, as far as the ranking reaches, unless those were chosen one by one. */
  rest: Listed[];
  /** How many there are of those in all. */
  below: number;
}

export interface Contents {
  /** Whom to quote: so many of the best, or those with these ids. */
  chosen: number | string[];
  blind?: boolean;
}

export function reachOf({ chosen }: Contents): Reach {
  return typeof chosen === 'number' ? { count: chosen } : { ids: chosen };
}

export async function reportOf(library: Library, given: Ranking, { chosen, blind = false }: Contents): Promise<Report> {
  const ranking = await reaching(given, reachOf({ chosen }));
  const { job, brief, embeddings, files, size, people } = ranking;
  const rows = await mapPolitely(people, (person, index) => ({
    ...rowOf(ranking, person, index),
    ...standingOf(ranking, person.candidate.id),
  }));
  const ids = new Set(typeof chosen === 'number' ? rows.slice(0, chosen).map(({ id }) => id) : chosen);
  const quoted = rows.filter(({ id }) => ids.has(id));
  const rest = typeof chosen === 'number' ? rows.slice(chosen) : [];
  return {
    job,
    ad: brief.ad,
    asOf: brief.asOf,
    embeddings,
    blind,
    criteria: brief.criteria,
    files: blind ? withoutFileNames(files) : files,
    ranked: size,
    quoted: await mapPolitely(quoted, ({ id, rank }) => ({
      ...reviewAt(library, ranking, rank - 1, blind),
      ...standingOf(ranking, id),
    })),
    rest: blind ? await mapPolitely(rest, nameless) : rest,
    below: typeof chosen === 'number' ? size - quoted.length : 0,
  };
}
