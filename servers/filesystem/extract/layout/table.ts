import { areLabelsAndValues } from './fields.ts';
import { GAP, isFilled, type Line, withoutOuterGaps } from './line.ts';

export interface TableCell {
  /** Its left edge, from which the indents of its lines are measured. */
  left: number;
  lines: Line[];
}

/** What stands to the right of a longer cell than this, such as a job's dates, would come too late after it. */
const MOST_LINES_PASSED = 3;

/** A line begins at its column's edge, however it is centred or indented there, so that columns can be told. */
function placed({ left, lines }: TableCell): Line[] {
  return withoutOuterGaps(lines).map((line) => ({
    ...line,
    isInTable: true,
    cells: line.cells.map((cell, at) => ({
      ...cell,
      opensColumn: at === 0 || cell.opensColumn,
      indent: at === 0 && !line.isInTable ? left : left + cell.indent,
    })),
  }));
}

function readAcross(columns: Line[][]): Line[] {
  return (columns.at(-1) ?? []).map((line, at) => ({
    ...line,
    cells: columns.flatMap((lines) => lines[at]?.cells ?? []),
  }));
}

/**
 * A row whose cells are one line each is one line. Taller cells come in turn, each with its lines together, and a
 * label or date before a tall cell shares that cell's first line, as it does on the page.
 */
export function rowLines(cells: TableCell[]): Line[] {
  const filled = cells.map(placed).filter((lines) => lines.some(isFilled));
  const [labels = [], ...others] = filled.map((lines) => lines.filter(isFilled));
  if (areLabelsAndValues(labels, others.at(-1) ?? [])) return readAcross([labels, ...others]);
  const tall = filled.filter((lines) => lines.length > 1);
  const isOneLongCell = tall.length === 1 && tall.some(({ length }) => length > MOST_LINES_PASSED);
  const row: Line[] = [];
  let open: Line | undefined;
  for (const [first, ...rest] of filled) {
    if (open) open.cells = [...open.cells, ...(first?.cells ?? [])];
    else if (first) {
      open = first;
      row.push(first);
    }
    for (const line of rest) row.push(line);
    if (rest.length > 0 && !isOneLongCell) open = undefined;
  }
  return tall.length > 0 ? [...row, GAP] : row;
}
