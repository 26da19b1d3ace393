import { UserError } from '../../../common/errors.ts';
import { queryLike } from '../../matching/query/lookalike.ts';
import { parseQuery } from '../../matching/query/parse.ts';
import { spellOut } from '../../matching/query/query.ts';
import { Searcher } from '../../matching/query/searcher.ts';
import { markedText, type Snippet, snippetsOf } from '../../matching/query/snippets.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { type Context, today } from '../../workspace/context.ts';
import { type Facet, type FactFilter, facetsOf, passes } from '../glance/facets.ts';
import type { Library } from '../library.ts';
import type { Document } from '../store/document.ts';
import type { WordStore } from '../store/word-store.ts';
import { type CatalogueEntry, createCatalogue } from './catalogue.ts';

export interface SearchRequest {
  /** docs/search.md has the syntax. An empty query finds everybody. */
  query: string;
  /** On by default. */
  synonyms?: boolean;
  facts?: FactFilter;
}

export interface Hit
  extends Pick<CatalogueEntry, 'id' | 'name' | 'file' | 'latestTitle' | 'years' | 'dated' | 'ageMonths' | 'glance'> {
  snippets: Snippet[];
}

export interface Results {
  /** How many people match, of how many were searched. */
  total: number;
  searched: number;
  /** The query as it was understood. */
  reading: string;
  synonyms: Searcher['synonyms'];
  /** One page: the best matches first, and among equals the newest resumes. */
  hits: Hit[];
}

/** Boolean search over each person's newest resume. A malformed query fails with a `QueryError`. */
export interface Search {
  find(request: SearchRequest & { offset?: number; limit?: number }): Promise<Results>;
  /** The id of everybody who matches. */
  everybody(request: SearchRequest): Promise<string[]>;
  /** What those whom the query finds can be filtered by. */
  facets(request: Omit<SearchRequest, 'facts'>): Promise<Facet[]>;
  /** One person's whole resume, contact details too, with every match marked. */
  read(request: SearchRequest & { candidateId: string }): Promise<Snippet>;
  /** A query that finds people like this one. */
  like(candidateId: string): Promise<string>;
}

export interface SearchParts {
  library: Library;
  words: WordStore;
  vocabulary(): Vocabulary;
}

const PAGE = 25;

export function createSearch(context: Context, { library, words, vocabulary }: SearchParts): Search {
  const catalogue = createCatalogue(library, () => vocabulary().tokeniser);

  function searcherFor({ query, synonyms = true }: SearchRequest): Searcher {
    return new Searcher(parseQuery(query), {
      vocabulary: vocabulary(),
      synonyms,
      wordsStartingWith: words.startingWith,
    });
  }

  async function resumeOf(candidateId: string): Promise<Document> {
    const entry = (await catalogue(today(context))).find(({ id }) => id === candidateId.trim().toUpperCase());
    if (!entry) throw new UserError('NOT_FOUND', `Nobody in the library has the id ${candidateId}.`);
    return library.load(entry.hash);
  }

  async function run(
    request: SearchRequest,
  ): Promise<{ searcher: Searcher; found: CatalogueEntry[]; searched: number }> {
    const entries = await catalogue(today(context));
    const searcher = searcherFor(request);
    const matches: { entry: CatalogueEntry; relevance: number }[] = [];
    for (const entry of entries) {
      if (request.facts && !passes(entry.glance, request.facts)) continue;
      const relevance = searcher.relevance(entry.searchable);
      if (relevance !== null) matches.push({ entry, relevance });
    }
    const found = matches.sort((a, b) => b.relevance - a.relevance).map(({ entry }) => entry);
    return { searcher, found, searched: entries.length };
  }

  function hitOf({ hash, searchable: _, ...entry }: CatalogueEntry, searcher: Searcher): Hit {
    const { text, profile } = library.load(hash);
    return { ...entry, snippets: snippetsOf(text, profile, searcher) };
  }

  return {
    async find({ offset = 0, limit = PAGE, ...request }) {
      const { searcher, found, searched } = await run(request);
      const hits = found.slice(offset, offset + limit).map((entry) => hitOf(entry, searcher));
      return { total: found.length, searched, reading: spellOut(searcher.query), synonyms: searcher.synonyms, hits };
    },
    everybody: async (request) => (await run(request)).found.map(({ id }) => id),
    async facets({ query, synonyms }) {
      const { found } = await run({ query, synonyms });
      return facetsOf(
        found.map(({ glance }) => glance),
        false,
      );
    },
    async read({ candidateId, ...request }) {
      const { text, profile } = await resumeOf(candidateId);
      return markedText(text, profile, searcherFor(request));
    },
    async like(candidateId) {
      const { text, profile } = await resumeOf(candidateId);
      const query = queryLike(text, profile, vocabulary());
      if (!query) throw new UserError('NO_TEXT', 'That resume names no work to search for. Type a search instead.');
      return spellOut(query);
    },
  };
}
