/** One text, and its layout as spans over it. Later stages add spans of their own, and none rewrites the text. */

/** Characters `start` up to `end` of a document's text. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch of a line between tabs: a table's cell, or words set apart by a wide gap. */
export interface Cell extends Span {
  /** Points from the left margin. Cells of one column have the same indent, within a few points. */
  indent: number;
}

/** One line of the text that is not empty: a printed line of a PDF, a paragraph, or a row of a table. */
export interface Block extends Span {
  /** From 0. */
  page: number;
  area: 'body' | 'header' | 'footer' | 'box';
  /** The height of its letters, where 1 is that of the document's ordinary text. */
  size: number;
  bold: Span[];
  isListItem: boolean;
  /** Whether the file itself says that it is, or is part of, a table's row. */
  isInTable: boolean;
  /** In order, and at least one. */
  cells: Cell[];
}

export interface TextDocument {
  text: string;
  blocks: Block[];
}

const LINE = /[^\r\n]+/g;
const CELL = /\S(?:[^\t]*\S)?/g;
/** `•`, `-`, `2.` or `(b)`, at the start of a line. */
const LIST_MARKER = /^\s*(?:[•●○▪■□◦‣∙·♦◆➢➤►✓✔❖→⇒]|(?:[-–*>o]|\d{1,2}[.)]|\(?(?:[a-z]|[ivx]{2,4}|\d)\))\s)/;
/** About the width of a letter of ordinary text, in points. */
export const LETTER_WIDTH = 6;

export function isListItem(line: string): boolean {
  return LIST_MARKER.test(line);
}

function cellsIn(line: string, offset: number): Cell[] {
  const cells: Cell[] = [];
  for (let match = CELL.exec(line); match; match = CELL.exec(line))
    cells.push({ start: offset + match.index, end: offset + CELL.lastIndex, indent: match.index * LETTER_WIDTH });
  return cells;
}

/** The layout that text alone shows: lines, list markers and tabs. */
export function plainDocument(text: string): TextDocument {
  const blocks: Block[] = [];
  for (const { 0: line, index } of text.matchAll(LINE)) {
    const cells = cellsIn(line, index);
    const [start, end] = [cells[0]?.start, cells.at(-1)?.end];
    if (start === undefined || end === undefined) continue;
    blocks.push({
      start,
      end,
      page: 0,
      area: 'body',
      size: 1,
      bold: [],
      isListItem: isListItem(line),
      isInTable: false,
      cells,
    });
  }
  return { text, blocks };
}
