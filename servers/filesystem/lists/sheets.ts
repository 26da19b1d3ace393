/** The cells of a CSV file or a workbook, as text. */
import { CsvError, parse } from 'csv-parse/sync';
import { UserError } from '../../../common/errors.ts';
import { decode } from '../extract/text.ts';
import { plainCharacters } from '../extract/tidy.ts';
import type { Limits } from '../limits.ts';
import { measureWithin } from '../zip.ts';
import { groupOf } from './headings.ts';

export interface Sheet {
  name: string | null;
  /** With the empty ones, so that a row's number is the one that a spreadsheet shows. */
  rows: string[][];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** The headings are within so many rows of the top. */
export const TOP_ROWS = 30;
/** `'+44 113` and `="0113"`, by which exports keep a spreadsheet from calculating. */
const KEPT_AS_TEXT = /^'(?=[-+=@\d])|^="(.*)"$/s;

function cellOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return plainCharacters(String(value ?? ''))
    .trim()
    .replace(KEPT_AS_TEXT, '$1');
}

function recordsOf(
  text: string,
  delimiter: string,
  extent: { to?: number; skip_records_with_error?: true },
): string[][] {
  const options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, relax_quotes: true, ltrim: true };
  return parse(text, { ...options, ...extent, delimiter });
}

/** The first rows, parted by the separator that brings out most known headings, or else most cells. */
export function topOf(text: string): { separator: string; rows: string[][] } {
  const tries = SEPARATORS.map((separator) => {
    const rows = recordsOf(text, separator, { to: TOP_ROWS, skip_records_with_error: true });
    const known = Math.max(0, ...rows.map((row) => row.filter(groupOf).length));
    const widths = rows.map((row) => row.length).sort((a, b) => a - b);
    return { separator, rows, known: known > 1 ? known : 0, width: widths[widths.length >> 1] ?? 0 };
  });
  return tries.reduce((best, next) => ((next.known - best.known || next.width - best.width) > 0 ? next : best));
}

export function sheetOfCsv(bytes: Buffer): Sheet {
  const text = decode(bytes);
  try {
    return { name: null, rows: recordsOf(text, topOf(text).separator, {}).map((row) => row.map(cellOf)) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const advice = 'Mend it, or export the list again.';
    throw new UserError(
      'CORRUPT_FILE',
      `A quotation mark in row ${Number(error.records) + 1} is never closed. ${advice}`,
    );
  }
}

export async function sheetsOfXlsx(bytes: Buffer, limits: Limits): Promise<Sheet[]> {
  await measureWithin(bytes, { entries: limits.documentEntries, bytes: limits.documentUnpackedBytes });
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(bytes);
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellOf)) }));
}
