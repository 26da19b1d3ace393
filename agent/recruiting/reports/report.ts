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

/** What a rendering says of the ranking as a whole. */
export interface Head {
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
}

/** A ranking with the evidence of some of its people. */
export interface Report extends Head {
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

export function headOf({ job, brief, embeddings, files, size }: Ranking, blind: boolean): Head {
  const { ad, asOf, criteria } = brief;
  return { job, ad, asOf, embeddings, blind, criteria, files: blind ? withoutFileNames(files) : files, ranked: size };
}

/** Best first. The ranking must reach down to them. */
export function chosenIn({ people }: Ranking, chosen: Contents['chosen']): { id: string; place: number }[] {
  const all = people.map(({ candidate: { id } }, place) => ({ id, place }));
  if (typeof chosen === 'number') return all.slice(0, chosen);
  const ids = new Set(chosen);
  return all.filter(({ id }) => ids.has(id));
}

export function quotedAt(library: Library, ranking: Ranking, place: number, blind: boolean): Quoted {
  const review = reviewAt(library, ranking, place, blind);
  return { ...review, ...standingOf(ranking, review.id) };
}

export async function reportOf(library: Library, given: Ranking, { chosen, blind = false }: Contents): Promise<Report> {
  const ranking = await reaching(given, reachOf({ chosen }));
  const quoted = await mapPolitely(chosenIn(ranking, chosen), ({ place }) => quotedAt(library, ranking, place, blind));
  const isFromTheTop = typeof chosen === 'number';
  const rest = await mapPolitely(isFromTheTop ? ranking.people.slice(chosen) : [], (person, at) => {
    const row = { ...rowOf(ranking, person, quoted.length + at), ...standingOf(ranking, person.candidate.id) };
    return blind ? nameless(row) : row;
  });
  return { ...headOf(ranking, blind), quoted, rest, below: isFromTheTop ? ranking.size - quoted.length : 0 };
}
