import type { Criterion } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Job } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import type { Ranking } from '../ranking/ranking.ts';
import { type Review, reviewAt } from '../ranking/review.ts';
import { nameless, type Row, rowOf, withoutFileNames } from '../ranking/table.ts';

/** A ranking with the evidence of some of its people: what every rendering starts from. */
export interface Report {
  job: Job;
  ad: JobAd;
  round: string;
  asOf: string;
  embeddings: boolean;
  /** It has no names, contacts or file names. */
  blind: boolean;
  criteria: Criterion[];
  files: FileAccount;
  /** How many people were ranked. */
  ranked: number;
  quoted: Review[];
  /** Everybody below the quoted, unless those were chosen one by one. */
  rest: Row[];
}

export interface Contents {
  /** Whom to quote: so many of the best, or those with these ids. */
  chosen: number | string[];
  blind?: boolean;
}

export async function reportOf(
  library: Library,
  ranking: Ranking,
  { chosen, blind = false }: Contents,
): Promise<Report> {
  const { job, brief, embeddings, files, people } = ranking;
  const rows = people.map(rowOf);
  const ids = new Set(typeof chosen === 'number' ? rows.slice(0, chosen).map(({ id }) => id) : chosen);
  const quoted = rows.filter(({ id }) => ids.has(id));
  const rest = typeof chosen === 'number' ? rows.slice(chosen) : [];
  return {
    job,
    ad: brief.ad,
    round: job.rounds.find(({ id }) => id === ranking.roundId)?.name ?? '',
    asOf: brief.asOf,
    embeddings,
    blind,
    criteria: brief.criteria,
    files: blind ? withoutFileNames(files) : files,
    ranked: people.length,
    quoted: await mapPolitely(quoted, ({ rank }) => reviewAt(library, ranking, rank - 1, blind)),
    rest: blind ? rest.map(nameless) : rest,
  };
}
