import { useQuery, useQueryClient, useSuspenseQueries } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Application, Decided, News, SeenBefore, Table, TableRow } from '../../backend/shapes.ts';

export interface View {
  jobId: string;
  roundId: string;
  blind: boolean;
}

/** A round's ranking and what people have made of it, by candidate id. */
export interface RankingData {
  table: Table;
  news: News | undefined;
  rows: Map<string, TableRow>;
  applications: Map<string, Application>;
  decisions: Map<string, Decided>;
  seenBefore: Map<string, SeenBefore>;
}

function byCandidate<Item extends { candidate_id: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.candidate_id, item]));
}

export function useRankingData(view: View): RankingData {
  const api = useApi();
  const queries = useQueryClient();
  const { jobId, roundId } = view;
  const [{ data: table, isFetching, isError }, { data: applications }] = useSuspenseQueries({
    queries: [
      api.rankings.table.queryOptions(view, { structuralSharing: false, gcTime: 10_000 }),
      api.decisions.applications.queryOptions({ jobId }),
    ],
  });
  const { data: news } = useQuery(api.screening.news.queryOptions(view));
  const { data: seen } = useQuery(api.decisions.seenBefore.queryOptions({ jobId }));

  // Whatever was fetched of an older revision goes, so that a review never disagrees with its row.
  const isOutdated = (news?.revision ?? 0) > table.revision && !isFetching && !isError;
  useEffect(() => {
    if (isOutdated) void queries.invalidateQueries(api.rankings.pathFilter());
  }, [isOutdated, api, queries]);

  const rows = useMemo(() => new Map(table.rows.map((row) => [row.id, row])), [table]);
  const seenBefore = useMemo(() => byCandidate(seen ?? []), [seen]);
  const progress = useMemo(() => {
    const made = applications.flatMap(({ candidate_id, decisions }) =>
      decisions.filter(({ round_id }) => round_id === roundId).map((decided) => ({ candidate_id, ...decided })),
    );
    return { applications: byCandidate(applications), decisions: byCandidate(made) };
  }, [applications, roundId]);
  return { table, news, rows, seenBefore, ...progress };
}
