import type { FactFilter, FactKey, Standing, Table, TableRow, Verdict } from '../../backend/shapes.ts';
import { passes, sortedByFact } from '../facts/rows.ts';

export type SortKey = 'rank' | 'name' | 'years' | 'musts' | FactKey;

/** How the user has filtered and sorted a ranking. */
export interface Arrangement {
  search: string;
  /** The mark that they have in their stage. */
  decision: 'advance' | 'maybe' | 'undecided' | 'all';
  verdict: Verdict | null;
  /** Ids of criteria that must all be met. */
  meets: string[];
  facts: FactFilter;
  sort: SortKey;
  reversed: boolean;
}

export const AS_RANKED: Arrangement = {
  search: '',
  decision: 'all',
  verdict: null,
  meets: [],
  facts: {},
  sort: 'rank',
  reversed: false,
};

export function mustHaves(
  { criteria }: Pick<Table, 'criteria'>,
  { statuses }: Pick<TableRow, 'statuses'>,
): { met: number; outOf: number } {
  const musts = statuses.filter((_, index) => criteria[index]?.priority === 'must');
  return { met: musts.filter((status) => status === 'met').length, outOf: musts.length };
}

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The folders in a path would match everybody. */
const wordsOf = ({ id, name, title, file }: TableRow): string =>
  plain([name, title, id, file.split(/[\\/]/).at(-1)].join(' '));

function sorted(table: Table, rows: TableRow[], sort: SortKey): TableRow[] {
  if (sort === 'rank') return rows;
  if (sort === 'name') {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    return rows.toSorted((a, b) => compare(a.name ?? a.file, b.name ?? b.file));
  }
  if (sort !== 'years' && sort !== 'musts') return sortedByFact(rows, sort);
  const amountOf = (row: TableRow): number => (sort === 'years' ? (row.years ?? -1) : mustHaves(table, row).met);
  return rows
    .map((row) => ({ row, amount: amountOf(row) }))
    .sort((a, b) => b.amount - a.amount)
    .map(({ row }) => row);
}

function markOf({ decision, finished }: Standing): string | null {
  return finished ? null : (decision ?? 'undecided');
}

/** The ids of the rows to show, in order. Ties keep their rank. */
export function arrange(table: Table, standingOf: (id: string) => Standing, wanted: Arrangement): string[] {
  const words = plain(wanted.search).split(/\s+/).filter(Boolean);
  const columns = table.criteria.flatMap(({ id }, index) => (wanted.meets.includes(id) ? [index] : []));
  const kept = table.rows.filter(
    (row) =>
      (wanted.decision === 'all' || wanted.decision === markOf(standingOf(row.id))) &&
      (wanted.verdict ?? row.verdict) === row.verdict &&
      columns.every((index) => row.statuses[index] === 'met') &&
      passes(row, table.facets, wanted.facts) &&
      words.every((word) => wordsOf(row).includes(word)),
  );
  const ids = sorted(table, kept, wanted.sort).map(({ id }) => id);
  return wanted.reversed ? ids.reverse() : ids;
}
