import { type Arrangement as ByAnyFact, comparisonOf, filterOf } from '../../../common/list/arrangement.ts';
import type { FactKey, Standing, Table } from '../../backend/shapes.ts';

export { AS_RANKED, isFiltered, mustHaves } from '../../../common/list/arrangement.ts';
export type Arrangement = ByAnyFact<FactKey>;
export type SortKey = Arrangement['sort'];

/** The ids of the rows to show, in order. */
export function arrange(table: Table, standingOf: (id: string) => Standing, wanted: Arrangement): string[] {
  const kept = table.rows.filter(filterOf(table, standingOf, wanted));
  return kept.sort(comparisonOf(table, wanted)).map(({ id }) => id);
}
