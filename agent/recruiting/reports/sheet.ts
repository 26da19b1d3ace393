/** A ranking as the cells of a spreadsheet, which may have all of a large library. */
import { mapPolitely } from '../../../common/sequences.ts';
import type { Library } from '../../library/library.ts';
import { type Ranking, reaching } from '../ranking/ranking.ts';
import { type Column, columnsOf } from './columns.ts';
import { type Contents, chosenIn, type Head, headOf, quotedAt, reachOf } from './report.ts';
import { shortlisted } from './shortlist.ts';

export interface Sheet extends Head {
  columns: Column[];
  rows: ReturnType<Column['value']>[][];
}

export async function sheetOf(library: Library, given: Ranking, { chosen, blind = false }: Contents): Promise<Sheet> {
  const ranking = await reaching(given, reachOf({ chosen }));
  const [head, people] = [headOf(ranking, blind), chosenIn(ranking, chosen)];
  const applications = people.flatMap(({ id }) => ranking.applications.get(id) ?? []);
  const columns = columnsOf(head, applications);
  const rows = await mapPolitely(people, ({ place }) => {
    const person = shortlisted(library, ranking, quotedAt(library, ranking, place, blind), blind);
    // A quote is a slice of its resume's text, and would keep all of that in memory.
    return structuredClone(columns.map(({ value }) => value(person)));
  });
  return { ...head, columns, rows };
}
