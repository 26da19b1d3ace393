import { FirstFew, mapPolitely } from '../../../common/sequences.ts';
import { NO_MATCH } from '../../matching/query/searcher.ts';
import type { Candidate } from '../store/stock.ts';

interface Match {
  candidate: Candidate;
  relevance: number;
}

/** Whom a query finds, as a number for each person: a list of tens of thousands would keep the collector busy. */
export class Matches {
  constructor(
    private readonly candidates: readonly Candidate[],
    private readonly relevances: Float64Array,
  ) {}

  count(): number {
    let count = 0;
    for (let place = 0; place < this.relevances.length; place++) if (this.relevances[place] !== NO_MATCH) count++;
    return count;
  }

  /** In no order. */
  all(): Candidate[] {
    return this.candidates.filter((_, place) => this.relevances[place] !== NO_MATCH);
  }

  async where(isWanted: (candidate: Candidate) => boolean): Promise<Matches> {
    const relevances = this.relevances.slice();
    await mapPolitely(this.candidates, (candidate, place) => {
      if (relevances[place] !== NO_MATCH && !isWanted(candidate)) relevances[place] = NO_MATCH;
    });
    return new Matches(this.candidates, relevances);
  }

  /** The best first, and among equals the newest resumes. */
  best(count: number): Candidate[] {
    const best = new FirstFew(count, compareMatches);
    for (let place = 0; place < this.relevances.length; place++) {
      const relevance = this.relevances[place] ?? NO_MATCH;
      const candidate = relevance < (best.last?.relevance ?? 0) ? undefined : this.candidates[place];
      if (candidate) best.offer({ candidate, relevance });
    }
    return best.sorted().map(({ candidate }) => candidate);
  }
}

function compareMatches(a: Match, b: Match): number {
  if (a.relevance !== b.relevance) return b.relevance - a.relevance;
  if (a.candidate.dated !== b.candidate.dated) return a.candidate.dated < b.candidate.dated ? 1 : -1;
  return a.candidate.file < b.candidate.file ? -1 : 1;
}
