/** A job keeps only its ad's text, so what a file's layout says about the ad is written into that text. */
import type { Block, TextDocument } from '../../../common/document.ts';
import { columnFinder, isHeaderRow, type Placed } from './columns.ts';

/** Letters so much taller than the text's are a heading's. */
const HEADING_SIZE = 1.15;

function cellsOf({ text }: TextDocument, { cells }: Block): Placed[] {
  return cells.map(({ start, end, indent }) => ({ text: text.slice(start, end), indent }));
}

function isHeading({ start, end, size, bold, isListItem, isInTable }: Block): boolean {
  const isBold = bold[0]?.start === start && bold[0].end === end;
  return !isListItem && !isInTable && (isBold || size >= HEADING_SIZE);
}

/** The lines of one row, each with a tab between any two columns. A tall cell's lines come one cell after another. */
function rowLines(blocks: Placed[][], columnAt: (indent: number) => number, width: number): string[] {
  const columns = Array.from({ length: width }, (): string[] => []);
  for (const { text, indent } of blocks.flat()) columns[columnAt(indent)]?.push(text);
  const height = Math.max(...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) => columns.map((lines) => lines[line] ?? '').join('\t'));
}

function tableText(document: TextDocument, blocks: Block[]): string {
  const [header = [], ...body] = blocks.map((block) => cellsOf(document, block));
  const find = columnFinder(header, body.flat());
  const labels = Number(body.flat().some(({ indent }) => find(indent) < 0));
  const columnAt = (indent: number): number => find(indent) + labels;
  const rows: Placed[][][] = [];
  let column = Number.POSITIVE_INFINITY;
  for (const cells of body) {
    const first = columnAt(cells[0]?.indent ?? 0);
    if (first < column) rows.push([]);
    rows.at(-1)?.push(cells);
    column = columnAt(cells.at(-1)?.indent ?? 0);
  }
  const heads = '\t'.repeat(labels) + header.map(({ text }) => text).join('\t');
  return [heads, ...rows.flatMap((row) => rowLines(row, columnAt, header.length + labels))].join('\n');
}

/** The blocks of the person specification that a header row opens. A plain text file has none: its tabs say it all. */
function tableAt(document: TextDocument, at: number): Block[] {
  const isHeader = (block: Block): boolean => isHeaderRow(cellsOf(document, block).map(({ text }) => text));
  const header = document.blocks[at];
  if (!header?.isInTable || !isHeader(header)) return [];
  const end = document.blocks.findIndex((block, place) => place > at && (!block.isInTable || isHeader(block)));
  return document.blocks.slice(at, end < 0 ? undefined : end);
}

/** The document's words, with a blank line above each heading, and a person specification's cells in their columns. */
export function adText(document: TextDocument): string {
  const { text, blocks } = document;
  let [written, read] = ['', 0];
  for (const [at, block] of blocks.entries()) {
    if (block.start < read) continue;
    const gap = text.slice(read, block.start);
    const table = tableAt(document, at);
    written += gap === '\n' && isHeading(block) ? '\n\n' : gap;
    written += table.length > 0 ? tableText(document, table) : text.slice(block.start, block.end);
    read = (table.at(-1) ?? block).end;
  }
  return written + text.slice(read);
}
