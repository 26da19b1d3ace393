import { useDebouncedValue } from '@mantine/hooks';
import { useQueries, useQuery } from '@tanstack/react-query';
import type { inferRouterOutputs } from '@trpc/server';
import { useState } from 'react';
import type { WindowRouter } from '../../../main/backend/router.ts';
import { useApi } from '../../backend/api.ts';

type Answer = inferRouterOutputs<WindowRouter>['search']['find'];
export type Results = NonNullable<Answer['results']>;
export type Fault = NonNullable<Answer['fault']>;
export type Hit = Results['hits'][number];

export interface Sought {
  query: string;
  synonyms: boolean;
}

export interface Found {
  sought: Sought;
  results: Results;
}

const PAGE = 25;
/** About the gap between the keys of somebody who is still typing a word. */
const TYPING_MS = 120;

const pageOf = (sought: Sought, page: number): Sought & { offset: number; limit: number } => ({
  ...sought,
  offset: page * PAGE,
  limit: PAGE,
});

/** The latest results, which stay on screen while the next query is half typed or under way. */
export function useFinding({ query: typed, synonyms }: Sought): { found: Found | null; fault: Fault | null } {
  const [query] = useDebouncedValue(typed, TYPING_MS);
  const sought = { query, synonyms };
  const { data } = useQuery(useApi().search.find.queryOptions(pageOf(sought, 0), { throwOnError: true }));
  const [found, setFound] = useState<Found | null>(null);
  if (data?.results && data.results !== found?.results) setFound({ sought, results: data.results });
  return { found, fault: query === typed ? (data?.fault ?? null) : null };
}

/** Fetches the pages that hold these places in the results. Until it `mayFetch`, it gives those that it has. */
export function useHits(sought: Sought, places: number[], mayFetch: boolean): (place: number) => Hit | undefined {
  const api = useApi();
  const pages = [...new Set(places.map((place) => Math.floor(place / PAGE)))];
  const answers = useQueries({
    queries: pages.map((page) =>
      api.search.find.queryOptions(pageOf(sought, page), { enabled: mayFetch, throwOnError: true }),
    ),
  });
  return (place) => answers[pages.indexOf(Math.floor(place / PAGE))]?.data?.results?.hits[place % PAGE];
}
