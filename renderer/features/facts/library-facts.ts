import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Facet, FactFilter, FactKey } from '../../backend/shapes.ts';
import { type FactColumns, useFactColumns } from './columns.ts';

const KEYS: FactKey[] = ['home', 'employer', 'notice', 'pay', 'right_to_work', 'age', 'source', 'language'];
const NONE: Facet[] = [];
const TYPING_MS = 400;

/** The filter in an address such as `?home=Qatar&home=Oman`. */
export function filterIn(address: URLSearchParams): FactFilter {
  return Object.fromEntries(KEYS.filter((key) => address.has(key)).map((key) => [key, address.getAll(key)]));
}

export function addressOf(filter: FactFilter): [string, string][] {
  return Object.entries(filter).flatMap(([key, groups]) => groups.map((group): [string, string] => [key, group]));
}

/** Counting a whole library takes a while, so it waits for a search, or for the menu to be opened. */
export function useLibraryFacts(
  { query: typed, synonyms }: { query: string; synonyms: boolean },
  isSearching: boolean,
): { facets: Facet[]; columns: FactColumns; onOpen(): void } {
  const [wasOpened, setOpened] = useState(false);
  const [query] = useDebouncedValue(typed, TYPING_MS);
  const options = { enabled: isSearching || wasOpened, placeholderData: keepPreviousData };
  const { data } = useQuery(useApi().search.facets.queryOptions({ query, synonyms }, options));
  // A query that is half typed has none, and the columns are not to jump.
  const [facets, setFacets] = useState(NONE);
  if (data && data !== facets) setFacets(data);
  return { facets, columns: useFactColumns(facets), onOpen: () => setOpened(true) };
}
