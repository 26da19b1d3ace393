/** A ranking's rows by their facts. The window holds them all, so it filters them itself. */
import type { Facet, FactFilter, FactKey, TableRow } from '../../backend/shapes.ts';

const groupsOf = ({ glance }: TableRow, key: FactKey): string[] => glance[key]?.groups ?? ['Unknown'];

/** A fact that the table lacks, as in blind mode, filters nobody out. */
export function passes(row: TableRow, facets: Facet[], filter: FactFilter): boolean {
  return facets.every(
    ({ key }) => !filter[key]?.length || groupsOf(row, key).some((group) => filter[key]?.includes(group)),
  );
}

/** The lowest first, and the unknown last. */
export function sortedByFact(rows: TableRow[], key: FactKey): TableRow[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return rows.toSorted(({ glance: { [key]: a } }, { glance: { [key]: b } }) => {
    if (!a || !b) return Number(!a) - Number(!b);
    const [first = Number.MAX_VALUE, second = Number.MAX_VALUE] = [a.amount, b.amount];
    return first - second || compare(a.groups.join(), b.groups.join());
  });
}

/** The whole job's choices, counted among the people of one stage. */
export function countedAmong(rows: TableRow[], facets: Facet[]): Facet[] {
  return facets.map((facet) => {
    const counts = new Map<string, number>();
    for (const group of rows.flatMap((row) => groupsOf(row, facet.key)))
      counts.set(group, (counts.get(group) ?? 0) + 1);
    const choices = facet.choices.map(({ group }) => ({ group, people: counts.get(group) ?? 0 }));
    return { ...facet, choices: choices.filter(({ people }) => people > 0) };
  });
}
