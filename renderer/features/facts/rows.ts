import { groupsOf } from '../../../common/list/row.ts';
import type { Facet, TableRow } from '../../backend/shapes.ts';

/** The whole job's choices, less the people of some rows. */
export function countedWithout(rows: TableRow[], facets: Facet[]): Facet[] {
  return facets.map((facet) => {
    const counts = new Map<string, number>();
    for (const group of rows.flatMap(({ glance }) => groupsOf(glance, facet.key)))
      counts.set(group, (counts.get(group) ?? 0) + 1);
    const choices = facet.choices.map(({ group, people }) => ({ group, people: people - (counts.get(group) ?? 0) }));
    return { ...facet, choices: choices.filter(({ people }) => people > 0) };
  });
}
