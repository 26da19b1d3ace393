import { UserError } from '../../../common/errors.ts';
import { filtersByFact } from '../../../common/list/arrangement.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import { queryLike } from '../../matching/query/lookalike.ts';
import { parseQuery } from '../../matching/query/parse.ts';
import { spellOut } from '../../matching/query/query.ts';
import { Searcher } from '../../matching/query/searcher.ts';
import { markedText, passageSnippet, type Snippet, snippetsOf } from '../../matching/query/snippets.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { type Context, today } from '../../workspace/context.ts';
import { type Facet, type FactFilter, facetsOf, passes } from '../glance/facets.ts';
import type { Library } from '../library.ts';
import type { Nearest } from '../nearest/nearest.ts';
import type { Document } from '../store/document.ts';
import type { Candidate } from '../store/stock.ts';
import type { WordStore } from '../store/word-store.ts';
import { createByMeaning } from './by-meaning.ts';
import { Catalogue, type CatalogueEntry } from './catalogue.ts';
import type { Matches } from './matches.ts';

export interface SearchRequest {
  /** docs/search.md has the syntax. An empty query finds everybody. */
  query: string;
  /** A description of work. Of those whom the rest leaves, the nearest to it are found, in that order. */
  meaning?: string;
  /** On by default. */
  synonyms?: boolean;
  facts?: FactFilter;
}

export interface Hit extends CatalogueEntry {
  /** In a search by meaning, the nearest passage comes first. */
  snippets: Snippet[];
}

export interface Results {
  /** How many people match, of how many were searched. */
  total: number;
  searched: number;
  /** The query as it was understood. */
  reading: string;
  synonyms: Searcher['synonyms'];
  /** Of a search by meaning: its text, how many people the rest of the request left, and how many are not embedded yet. */
  meaning: { text: string; among: number; waiting: number } | null;
  /** One page: the best matches first, and among equals the newest resumes. */
  hits: Hit[];
}

/** Search by words and by meaning, over each person's newest resume. A malformed query fails with a `QueryError`. */
export interface Search {
  find(request: SearchRequest & { offset?: number; limit?: number }): Promise<Results>;
  /** The id of everybody who matches. */
  everybody(request: SearchRequest): Promise<string[]>;
  /** What those whom the query finds can be filtered by. */
  facets(request: Omit<SearchRequest, 'facts'>): Promise<Facet[]>;
  /** One person's whole resume, contact details too, with every match marked. */
  read(request: SearchRequest & { candidateId: string }): Promise<Snippet>;
  /** For a host that does not stay open: embeds whoever a search by meaning could not find yet. */
  embedLibrary(): Promise<void>;
  /** How many people that is. */
  waiting(): Promise<number>;
  /** Brings the index of words up to date, so that the next search or job need not. */
  prepare(): Promise<void>;
  /** A query that finds people like this one. */
  like(candidateId: string): Promise<string>;
}

export interface SearchParts {
  library: Library;
  words: WordStore;
  nearest: Nearest;
  vocabulary(): Vocabulary;
}

const PAGE = 25;

export function createSearch(context: Context, { library, words, nearest, vocabulary }: SearchParts): Search {
  const byMeaning = createByMeaning(nearest);
  let kept: Catalogue | undefined;

  async function catalogueNow(): Promise<Catalogue> {
    const [inventory, day] = [await library.inventory(), today(context)];
    if (kept?.inventory !== inventory || kept.day !== day) {
      kept = new Catalogue(inventory, day, library, vocabulary().tokeniser);
    }
    return kept;
  }

  async function searcherFor({ query, synonyms = true }: SearchRequest): Promise<Searcher> {
    const parsed = parseQuery(query);
    if (query.includes('*')) await words.catchUp(context.closing);
    return new Searcher(parsed, {
      vocabulary: vocabulary(),
      synonyms,
      wordsStartingWith: words.startingWith,
    });
  }

  async function resumeOf(candidateId: string): Promise<Document> {
    const candidate = (await library.inventory()).find(candidateId.trim().toUpperCase());
    if (!candidate) throw new UserError('NOT_FOUND', `Nobody in the library has the id ${candidateId}.`);
    return library.load(candidate.document.hash);
  }

  async function run(request: SearchRequest): Promise<{ searcher: Searcher; catalogue: Catalogue; matches: Matches }> {
    const [searcher, catalogue, { facts = {} }] = [await searcherFor(request), await catalogueNow(), request];
    const byWords = await catalogue.matching(searcher);
    const matches = filtersByFact(facts)
      ? await byWords.where((candidate) => passes(catalogue.glanceOf(candidate), facts))
      : byWords;
    return { searcher, catalogue, matches };
  }

  /** `first` are the first `count` of the `total` who are found. */
  async function inOrder(request: SearchRequest, count: number, afresh: boolean) {
    const { matches, ...rest } = await run(request);
    const text = request.meaning?.trim();
    if (!text) return { ...rest, total: matches.count(), first: matches.best(count), meaning: null };
    const found = matches.all();
    const isNarrowed = found.length < rest.catalogue.inventory.candidates.length;
    const narrowedBy = isNarrowed ? JSON.stringify([request.query, request.synonyms, request.facts]) : null;
    const waitedBefore = await nearest.waiting();
    const near = await byMeaning.order(found, { meaning: text, narrowedBy, afresh });
    // Some may have been embedded during the search, or it may have found that the store lost some.
    const meaning = { text, among: found.length, waiting: Math.max(waitedBefore, await nearest.waiting()) };
    return { ...rest, total: near.length, first: near.slice(0, count), meaning };
  }

  async function hitOf(candidate: Candidate, catalogue: Catalogue, searcher: Searcher, meaning?: string): Promise<Hit> {
    const resume = library.load(candidate.document.hash);
    const { text, profile, packed } = resume;
    const entry = catalogue.entryOf(candidate, packed);
    const byWords = snippetsOf(text, profile, searcher);
    const passage = meaning && (await byMeaning.passageIn(resume, meaning));
    if (!passage) return { ...entry, snippets: byWords };
    const first = passageSnippet(text, profile, searcher, passage);
    const others = byWords.filter((snippet) => !first.text.includes(snippet.text.replaceAll('…', '')));
    return { ...entry, snippets: [first, ...others.slice(0, 1)] };
  }

  return {
    async find({ offset = 0, limit = PAGE, ...request }) {
      const { searcher, catalogue, total, first, meaning } = await inOrder(request, offset + limit, offset === 0);
      const hits = await Promise.all(
        first.slice(offset).map((candidate) => hitOf(candidate, catalogue, searcher, meaning?.text)),
      );
      const searched = catalogue.inventory.candidates.length;
      return { total, searched, reading: spellOut(searcher.query), synonyms: searcher.synonyms, meaning, hits };
    },
    async everybody(request) {
      const { first } = await inOrder(request, Number.POSITIVE_INFINITY, false);
      return first.map(({ id }) => id);
    },
    async facets({ query, synonyms }) {
      const { catalogue, matches } = await run({ query, synonyms });
      return facetsOf(await mapPolitely(matches.all(), (candidate) => catalogue.glanceOf(candidate)), false);
    },
    async read({ candidateId, ...request }) {
      const resume = await resumeOf(candidateId);
      const meaning = request.meaning?.trim();
      const passage = meaning ? await byMeaning.passageIn(resume, meaning) : undefined;
      return markedText(resume.text, resume.profile, await searcherFor(request), passage);
    },
    embedLibrary: () => nearest.catchUp('foreground'),
    waiting: nearest.waiting,
    async prepare() {
      await library.indexOf((await library.inventory()).candidates);
      await words.catchUp(context.closing);
    },
    async like(candidateId) {
      const { text, profile } = await resumeOf(candidateId);
      const query = queryLike(text, profile, vocabulary());
      if (!query) throw new UserError('NO_TEXT', 'That resume names no work to search for. Type a search instead.');
      return spellOut(query);
    },
  };
}
