import { useDebouncedValue } from '@mantine/hooks';
import { useQueries, useQuery } from '@tanstack/react-query';
import type { inferRouterOutputs } from '@trpc/server';
import { useState } from 'react';
import type { WindowRouter } from '../../../main/backend/router.ts';
import { useApi } from '../../backend/api.ts';
import type { FactFilter } from '../../backend/shapes.ts';

type Answer = inferRouterOutputs<WindowRouter>['search']['find'];
export type Results = NonNullable<Answer['results']>;
export type QueryFault = NonNullable<Answer['fault']>;
export type Hit = Results['hits'][number];

export interface SearchQuery {
  query: string;
  meaning: string;
  synonyms: boolean;
  facts: FactFilter;
}

export interface ShownResults {
  search: SearchQuery;
  results: Results;
}

const PAGE = 25;
/** About the gap between the keys of somebody who is still typing a word. */
const TYPING_MS = 120;
/** Half a word means something else, so a description waits for a pause. */
const DESCRIBING_MS = 450;

const pageOf = (search: SearchQuery, page: number): SearchQuery & { offset: number; limit: number } => ({
  ...search,
  offset: page * PAGE,
  limit: PAGE,
});

/** The latest results, which stay on screen while the next query is half typed or under way. */
export function useResults({ query: typed, meaning: described, synonyms, facts }: SearchQuery): {
  shown: ShownResults | null;
  fault: QueryFault | null;
  /** A search by meaning can fail for reasons that the user's next keys take away. */
  failure: { message: string; retry(): void } | null;
} {
  const [query] = useDebouncedValue(typed, TYPING_MS);
  const [meaning] = useDebouncedValue(described, DESCRIBING_MS);
  const search = { query, meaning, synonyms, facts };
  const { data, error, refetch } = useQuery(
    useApi().search.find.queryOptions(pageOf(search, 0), { throwOnError: !meaning }),
  );
  const [shown, setShown] = useState<ShownResults | null>(null);
  if (data?.results && data.results !== shown?.results) setShown({ search, results: data.results });
  const failure = error && { message: error.message, retry: () => void refetch() };
  return { shown, fault: query === typed ? (data?.fault ?? null) : null, failure };
}

/** Fetches the pages that hold these places in the results. Until it `mayFetch`, it gives those that it has. */
export function useHits(search: SearchQuery, places: number[], mayFetch: boolean): (place: number) => Hit | undefined {
  const api = useApi();
  const pages = [...new Set(places.map((place) => Math.floor(place / PAGE)))];
  const answers = useQueries({
    queries: pages.map((page) =>
      api.search.find.queryOptions(pageOf(search, page), { enabled: mayFetch, throwOnError: !search.meaning }),
    ),
  });
  return (place) => answers[pages.indexOf(Math.floor(place / PAGE))]?.data?.results?.hits[place % PAGE];
}
