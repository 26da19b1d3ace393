/** Orders those whom a query and its filters leave by how near their work is to a description. */
import type { Span } from '../../../common/document.ts';
import { UserError } from '../../../common/errors.ts';
import { LONGEST_QUERY } from '../../matching/query/parse.ts';
import { type Closeness, spanOf } from '../../matching/query/topics.ts';
import type { Nearest } from '../nearest/nearest.ts';
import type { Document } from '../store/document.ts';
import type { Candidate } from '../store/stock.ts';

interface Sought {
  meaning: string;
  /** The query and filters that left these people, in any form that tells requests apart. Null if they left everybody. */
  narrowedBy: string | null;
  /** Otherwise the same request gets its last answer, so that pages fit together while the library is being embedded. */
  afresh: boolean;
}

export interface ByMeaning {
  /** The nearest of these people, in order. */
  order(people: Candidate[], sought: Sought): Promise<Candidate[]>;
  /** Where a resume comes nearest. */
  passageIn(resume: Document, meaning: string): Promise<Span | undefined>;
}

export function createByMeaning(nearest: Nearest): ByMeaning {
  let latest: (Omit<Sought, 'afresh'> & { closeness: Map<string, Closeness> }) | undefined;

  return {
    async order(people, { meaning, narrowedBy, afresh }) {
      if (meaning.length > LONGEST_QUERY)
        throw new UserError(
          'INVALID_ARGUMENT',
          `A description can have at most ${LONGEST_QUERY} characters: shorten it.`,
        );
      const kept = !afresh && latest?.meaning === meaning && latest.narrowedBy === narrowedBy ? latest : undefined;
      const closeness =
        kept?.closeness ??
        (await nearest.find(meaning, narrowedBy === null ? null : people.map(({ document }) => document.hash)));
      latest = { meaning, narrowedBy, closeness };
      const near = people.filter(({ document }) => closeness.has(document.hash));
      const byHash = new Map(near.map((person) => [person.document.hash, person]));
      return [...closeness.keys()].flatMap((hash) => byHash.get(hash) ?? []);
    },
    async passageIn({ hash, profile }, meaning) {
      const known = latest?.meaning === meaning ? latest.closeness.get(hash) : undefined;
      const passage = (known ?? (await nearest.compare(meaning, [hash])).get(hash))?.passage;
      return passage ? spanOf(passage, profile) : undefined;
    },
  };
}
