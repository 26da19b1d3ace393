import { GAP, type Line } from '../layout/line.ts';
import { type Cell, onSameLine } from './cells.ts';

export interface PrintedLine extends Line {
  /** Its height on the page. Gaps, the rows of tables and recognised lines have none. */
  baseline?: number;
}

/** A step down the page this much longer than the usual one between lines starts a paragraph. */
const PARAGRAPH_STEP = 1.3;
/** The usual step is believed only between these, in ems: a page of one-line paragraphs has no usual step. */
const TIGHTEST_STEP = 1.1;
const LOOSEST_STEP = 1.6;

/** Cells as lines, with a gap where the page leaves one. */
export function linesOf(cells: Cell[]): PrintedLine[] {
  const steps = cells.map((cell, at) => ((cells[at - 1] ?? cell).baseline - cell.baseline) / cell.size);
  const down = steps.filter((step) => step > TIGHTEST_STEP / 2).sort((a, b) => a - b);
  const usual = Math.min(LOOSEST_STEP, Math.max(TIGHTEST_STEP, down[Math.floor(down.length / 3)] ?? 0));
  const lines: PrintedLine[] = [];
  cells.forEach((cell, at) => {
    const previous = cells[at - 1];
    const goesOn = previous !== undefined && !previous.row && onSameLine(previous, cell);
    const isNextRow = previous?.row !== undefined && cell.row !== undefined;
    if (!goesOn && !isNextRow && Math.abs(steps[at] ?? 0) > PARAGRAPH_STEP * usual) lines.push(GAP);
    const own = [{ runs: cell.runs, indent: cell.start }];
    if (cell.row) lines.push(...cell.row);
    else if (goesOn) lines.at(-1)?.cells.push(...own);
    else lines.push({ cells: own, page: 0, area: 'body', isInTable: false, baseline: cell.baseline });
  });
  return lines;
}
