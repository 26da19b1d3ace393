import { keepPreviousData, useQuery, useQueryClient, useSuspenseQueries } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Application, Job, News, SeenBefore, Standing, Table, TableRow } from '../../backend/shapes.ts';

export interface View {
  jobId: string;
  blind: boolean;
}

/** A job's ranking and what people have made of it, by candidate id. */
export interface RankingData {
  table: Table;
  news: News | undefined;
  rows: Map<string, TableRow>;
  applications: Map<string, Application>;
  standingOf(candidateId: string): Standing;
}

function byCandidate<Item extends { candidate_id: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.candidate_id, item]));
}

export function useRankingData({ firstStanding }: Job, view: View): RankingData {
  const api = useApi();
  const queries = useQueryClient();
  const { jobId } = view;
  const [{ data: table, isFetching, isError }, { data: recorded }] = useSuspenseQueries({
    queries: [
      api.rankings.table.queryOptions(view, { structuralSharing: false, gcTime: 10_000 }),
      api.decisions.applications.queryOptions({ jobId }),
    ],
  });
  const { data: news } = useQuery(api.screening.news.queryOptions(view));

  // Whatever was fetched of an older revision goes, so that a review never disagrees with its row.
  const isOutdated = (news?.revision ?? 0) > table.revision && !isFetching && !isError;
  useEffect(() => {
    if (isOutdated) void queries.invalidateQueries(api.rankings.pathFilter());
  }, [isOutdated, api, queries]);

  const rows = useMemo(() => new Map(table.rows.map((row) => [row.id, row])), [table]);
  const progress = useMemo(() => {
    const applications = byCandidate(recorded);
    return { applications, standingOf: (id: string): Standing => applications.get(id) ?? firstStanding };
  }, [recorded, firstStanding]);
  return { table, news, rows, ...progress };
}

/** By candidate id. Of a large library, only those whose rows the window holds are asked about. */
export function useSeenBefore(jobId: string, table: Table, rows: RankingData['rows']): Map<string, SeenBefore> {
  const candidateIds = useMemo(() => (table.rows.length < table.size ? [...rows.keys()] : undefined), [table, rows]);
  const { data } = useQuery(
    useApi().decisions.seenBefore.queryOptions(
      { jobId, candidateIds },
      { placeholderData: keepPreviousData, gcTime: 0 },
    ),
  );
  return useMemo(() => byCandidate(data ?? []), [data]);
}
