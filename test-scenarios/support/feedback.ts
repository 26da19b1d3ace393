import { readSheet } from 'read-excel-file/node';
import writeExcelFile from 'write-excel-file/node';

/** The sheet as a client returns it. `answers` has a view and a comment by name, and `rework` may then change any row. */
export async function filledIn(sheet: Uint8Array, answers: Record<string, string[]>, rework = (rows) => rows) {
  const rows = (await readSheet(Buffer.from(sheet))).map((row) =>
    answers[row[0]] ? row.toSpliced(2, answers[row[0]].length, ...answers[row[0]]) : row,
  );
  return writeExcelFile(rework(rows), { sheet: 'Plainsift feedback' }).toBuffer();
}
