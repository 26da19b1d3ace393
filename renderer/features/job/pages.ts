/** In a large library the table has only those who matter. The rest come a page at a time, and their counts a moment later. */
import { useDebouncedValue } from '@mantine/hooks';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Remainder, TableRow } from '../../backend/shapes.ts';
import { type Arrangement, AS_RANKED } from './arrangement.ts';
import type { View } from './ranking-data.ts';

export interface Pages {
  rows: TableRow[];
  /** How many have come. */
  count: number;
  /** Null after the last. */
  showMore: (() => void) | null;
}

/** Each search looks at everybody, so it waits for a pause in the typing. */
const TYPING_MS = 250;

export function usePages(view: View, stage: string | null, arrangement: Arrangement, isNeeded: boolean): Pages {
  const [typed] = useDebouncedValue(arrangement.search, TYPING_MS);
  const { data, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery(
    useApi().rankings.page.infiniteQueryOptions(
      { ...view, stage, arrangement },
      {
        enabled: isNeeded && typed === arrangement.search,
        getNextPageParam: ({ next }) => next,
        gcTime: 0,
        throwOnError: (_, { state }) => !state.data,
      },
    ),
  );
  const pages = isNeeded ? data?.pages : undefined;
  const rows = useMemo(() => pages?.flatMap((page) => page.rows) ?? [], [pages]);
  const showMore = (): void => void (isFetching || fetchNextPage());
  return { rows, count: pages?.length ?? 0, showMore: pages && hasNextPage ? showMore : null };
}

/** Each answer judges more of them, so the work goes on only while a screen that shows it is open. */
export function useRemainder(view: View, isNeeded: boolean): Remainder | undefined {
  const { data } = useQuery(
    useApi().rankings.remainder.queryOptions(view, {
      enabled: isNeeded,
      refetchInterval: ({ state }) => (state.data?.counts || state.error ? false : 1),
    }),
  );
  return isNeeded ? data : undefined;
}

/** How many of those whom the table leaves out pass the filters. Undefined until everybody has been judged. */
export function useOthersListed(
  view: View,
  stage: string | null,
  filters: Arrangement,
  isNeeded: boolean,
): number | undefined {
  const enabled = Boolean(useRemainder(view, isNeeded)?.counts);
  const arrangement = { ...filters, sort: AS_RANKED.sort, reversed: AS_RANKED.reversed };
  const { data } = useQuery(
    useApi().rankings.othersListed.queryOptions({ ...view, stage, arrangement }, { enabled, gcTime: 0 }),
  );
  return enabled ? data : undefined;
}
