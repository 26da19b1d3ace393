/** What every format's reader finds, before it is tidied into one text. Lengths are in points. */
import type { Block } from '../../../../common/document.ts';

/** Characters in one style. */
export interface Run {
  text: string;
  size: number;
  isBold: boolean;
}

export interface LineCell {
  runs: Run[];
  indent: number;
  /** It is the first in a cell of a table. */
  opensColumn?: boolean;
}

/** One with no cells is a gap between paragraphs. */
export interface Line extends Pick<Block, 'page' | 'area' | 'isInTable'> {
  cells: LineCell[];
}

export const GAP: Line = { cells: [], page: 0, area: 'body', isInTable: false };

export function isFilled({ cells }: Line): boolean {
  return cells.length > 0;
}

export function textOfRuns(runs: Run[]): string {
  return runs.reduce((text, run) => text + run.text, '');
}

export function textOfLines(lines: Line[]): string {
  return lines.map(({ cells }) => cells.map(({ runs }) => textOfRuns(runs)).join('\t')).join('\n');
}

/** Adds to the last run if that is in the same style. */
export function addRun(runs: Run[], text: string, { size, isBold }: Omit<Run, 'text'>): void {
  const last = runs.at(-1);
  if (last?.size === size && last.isBold === isBold) last.text += text;
  else runs.push({ text, size, isBold });
}

export function withoutOuterGaps<Kind extends Line>(lines: Kind[]): Kind[] {
  return lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
}

/** Marks the lines of the body as lying elsewhere. A text box stays one, wherever it lies. */
export function inArea(area: Line['area'], lines: Line[]): Line[] {
  return lines.map((line) => (line.area === 'body' ? { ...line, area } : line));
}

/** A file's header, body and so on in turn. The first page, odd pages and even pages often have the same header. */
export function joinParts(parts: Line[][]): Line[] {
  const distinct = new Map(parts.map((lines) => [textOfLines(lines).trim(), lines]));
  return [...distinct.values()].flatMap((lines) => [...lines, GAP]);
}
