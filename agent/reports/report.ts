import type { Criterion, Status, Verdict } from '../../common/screening.ts';
import type { Job } from '../../servers/history/contract.ts';
import type { Library } from '../library/library.ts';
import type { FileAccount } from '../library/stock.ts';
import type { Ranking } from '../ranking/ranking.ts';
import { type Review, reviewAt } from '../ranking/review.ts';
import { type Row, rowOf } from '../ranking/table.ts';

/** A ranking with the evidence of its best people: what every rendering starts from. */
export interface Report {
  job: Job;
  round: string;
  asOf: string;
  embeddings: boolean;
  criteria: Criterion[];
  files: FileAccount;
  quoted: Review[];
  /** Everybody below the quoted. */
  rest: Row[];
}

export const VERDICT_WORDS: Record<Verdict, string> = { go: 'Go', maybe: 'Maybe', no_go: 'No go' };

export const STATUS_WORDS: Record<Status, string> = {
  met: 'Met',
  partial: 'Partly met',
  not_stated: 'Not stated',
  contradicted: 'Not met',
};

export function reportOf(library: Library, ranking: Ranking, quoted: number): Report {
  const { job, brief, embeddings, files, people } = ranking;
  return {
    job,
    round: job.rounds.find(({ id }) => id === ranking.roundId)?.name ?? '',
    asOf: brief.asOf,
    embeddings,
    criteria: brief.criteria,
    files,
    quoted: people.slice(0, quoted).map((_, index) => reviewAt(library, ranking, index)),
    rest: people.map(rowOf).slice(quoted),
  };
}
