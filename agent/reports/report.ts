import type { Criterion } from '../../common/screening.ts';
import type { Job } from '../../servers/history/contract.ts';
import type { Library } from '../library/library.ts';
import type { FileAccount } from '../library/stock.ts';
import type { JobAd } from '../matching/job/ad.ts';
import type { Ranking } from '../ranking/ranking.ts';
import { type Review, reviewAt } from '../ranking/review.ts';
import { type Row, rowOf } from '../ranking/table.ts';

/** A ranking with the evidence of its best people: what every rendering starts from. */
export interface Report {
  job: Job;
  ad: JobAd;
  round: string;
  asOf: string;
  embeddings: boolean;
  criteria: Criterion[];
  files: FileAccount;
  quoted: Review[];
  /** Everybody below the quoted. */
  rest: Row[];
}

export function reportOf(library: Library, ranking: Ranking, quoted: number, blind = false): Report {
  const { job, brief, embeddings, files, people } = ranking;
  return {
    job,
    ad: brief.ad,
    round: job.rounds.find(({ id }) => id === ranking.roundId)?.name ?? '',
    asOf: brief.asOf,
    embeddings,
    criteria: brief.criteria,
    files,
    quoted: people.slice(0, quoted).map((_, index) => reviewAt(library, ranking, index, blind)),
    rest: people
      .map(rowOf)
      .slice(quoted)
      .map((row) => (blind ? { ...row, name: null, file: '' } : row)),
  };
}
