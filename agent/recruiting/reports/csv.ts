import { stringify } from 'csv-stringify/sync';
import { columnsOf } from './columns.ts';
import type { Shortlist } from './shortlist.ts';

export function renderCsv(shortlist: Shortlist): string {
  const columns = columnsOf(shortlist);
  const rows = shortlist.quoted.map((person) => columns.map(({ value }) => value(person)));
  return stringify([columns.map(({ heading }) => heading), ...rows], {
    // Without this mark Excel reads the file in the system's old code page, and garbles accents.
    bom: true,
    escape_formulas: true,
    // Where Excel parts cells at semicolons, an unquoted "a;=1+1" would become a formula.
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
