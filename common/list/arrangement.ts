import type { Criterion, Verdict } from '../screening.ts';
import { groupsOf, type ListedRow } from './row.ts';

/** How the user has filtered and sorted a ranking. */
export interface Arrangement<FactKey extends string = string> {
  search: string;
  /** The mark that they have in their stage. */
  decision: 'advance' | 'maybe' | 'undecided' | 'all';
  verdict: Verdict | null;
  /** Ids of criteria that must all be met. */
  meets: string[];
  facts: Partial<Record<FactKey, string[]>>;
  sort: 'rank' | 'name' | 'years' | 'musts' | FactKey;
  reversed: boolean;
}

export const AS_RANKED: Arrangement<never> = {
  search: '',
  decision: 'all',
  verdict: null,
  meets: [],
  facts: {},
  sort: 'rank',
  reversed: false,
};

export function filtersByFact(facts: Arrangement['facts']): boolean {
  return Object.values(facts).some((groups) => groups?.length);
}

export function isFiltered({ search, decision, verdict, meets, facts }: Arrangement): boolean {
  return search.trim() !== '' || decision !== 'all' || verdict !== null || meets.length > 0 || filtersByFact(facts);
}

interface Columns {
  criteria: Pick<Criterion, 'id' | 'priority'>[];
  /** A fact that is not among them, as in blind mode, filters nobody out. */
  facets: { key: string }[];
}

type MarkOf = (id: string) => { decision: string | null; finished: boolean };

export function mustHaves(
  { criteria }: Pick<Columns, 'criteria'>,
  { statuses }: Pick<ListedRow, 'statuses'>,
): { met: number; outOf: number } {
  const musts = statuses.filter((_, index) => criteria[index]?.priority === 'must');
  return { met: musts.filter((status) => status === 'met').length, outOf: musts.length };
}

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The folders in a path would match everybody. */
const wordsOf = ({ id, name, title, file }: ListedRow): string =>
  plain([name, title, id, file.split(/[\\/]/).at(-1)].join(' '));

export function filterOf(
  { criteria, facets }: Columns,
  markOf: MarkOf,
  wanted: Arrangement,
): (row: ListedRow) => boolean {
  const words = plain(wanted.search).split(/\s+/).filter(Boolean);
  const columns = criteria.flatMap(({ id }, index) => (wanted.meets.includes(id) ? [index] : []));
  const facts = facets.filter(({ key }) => wanted.facts[key]?.length);
  const isMarked = ({ decision, finished }: ReturnType<MarkOf>): boolean =>
    !finished && wanted.decision === (decision ?? 'undecided');
  return (row) =>
    (wanted.decision === 'all' || isMarked(markOf(row.id))) &&
    (wanted.verdict ?? row.verdict) === row.verdict &&
    columns.every((index) => row.statuses[index] === 'met') &&
    facts.every(({ key }) => groupsOf(row.glance, key).some((group) => wanted.facts[key]?.includes(group))) &&
    words.every((word) => wordsOf(row).includes(word));
}

type Comparison = (a: ListedRow, b: ListedRow) => number;

function comparisonBy(columns: Columns, sort: string): Comparison {
  if (sort === 'rank') return () => 0;
  if (sort === 'years') return (a, b) => (b.years ?? -1) - (a.years ?? -1);
  if (sort === 'musts') return (a, b) => mustHaves(columns, b).met - mustHaves(columns, a).met;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  if (sort === 'name') return (a, b) => compare(a.name ?? a.file, b.name ?? b.file);
  // The lowest first, and the unknown last.
  return ({ glance: { [sort]: a } }, { glance: { [sort]: b } }) => {
    if (!a || !b) return Number(!a) - Number(!b);
    const [first = Number.MAX_VALUE, second = Number.MAX_VALUE] = [a.amount, b.amount];
    return first - second || compare(a.groups.join(), b.groups.join());
  };
}

/** Ties keep their rank, so no two rows are equal, and a page can start after any. */
export function comparisonOf(columns: Columns, { sort, reversed }: Arrangement): Comparison {
  const compare = comparisonBy(columns, sort);
  return (a, b) => (compare(a, b) || a.rank - b.rank) * (reversed ? -1 : 1);
}
