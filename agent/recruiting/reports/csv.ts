import { type Options, stringify } from 'csv-stringify/sync';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Sheet } from './sheet.ts';

const OPTIONS: Options = {
  escape_formulas: true,
  // Where Excel parts cells at semicolons, an unquoted "a;=1+1" would become a formula.
  quoted_string: true,
  record_delimiter: 'windows',
};

export async function renderCsv({ columns, rows }: Sheet): Promise<Buffer> {
  // Without this mark Excel reads the file in the system's old code page, and garbles accents.
  const head = stringify([columns.map(({ heading }) => heading)], { ...OPTIONS, bom: true });
  return Buffer.concat([
    Buffer.from(head),
    ...(await mapPolitely(rows, (row) => Buffer.from(stringify([row], OPTIONS)))),
  ]);
}
