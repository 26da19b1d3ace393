import { oneLine, shortened } from '../../../common/text.ts';
import { type Style, styled } from './output.ts';

export interface Column<Row> {
  heading: string;
  cell(row: Row): string;
  style?(row: Row): Style;
  align?: 'right';
  /** Longer cells end in an ellipsis. */
  widest?: number;
}

/** The lines of a table, its heading first. */
export function tableLines<Row>(rows: readonly Row[], columns: Column<NoInfer<Row>>[]): string[] {
  const laidOut = columns.map(({ heading, cell, style, align, widest = Number.POSITIVE_INFINITY }, index) => {
    const cells = rows.map((row) => ({ row, text: shortened(oneLine(cell(row)), widest) }));
    const isLast = index === columns.length - 1;
    const width = cells.reduce((most, { text }) => Math.max(most, text.length), heading.length);
    const pad = (text: string): string => (align === 'right' ? text.padStart(width) : text.padEnd(isLast ? 0 : width));
    return [
      styled('dim', pad(heading)),
      ...cells.map(({ row, text }) => (style ? styled(style(row), pad(text)) : pad(text))),
    ];
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    laidOut
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
}
