/** A word processor's file does not say where its words fall. This works that out, near enough to tell columns apart. */
import { addRun, GAP, type Line, type LineCell, type Run } from './line.ts';

export type Alignment = 'left' | 'centre' | 'right';

export interface TabStop {
  position: number;
  alignment: Alignment;
}

/** In points from the left edge of the page's text, or of the table's cell. */
export interface ParagraphFormat {
  /** Where the text ends on the right. */
  width: number;
  indent: number;
  firstIndent: number;
  alignment: Alignment;
  /** From left to right. */
  tabStops: TabStop[];
}

/** A4 or Letter, less ordinary margins. */
export const PLAIN_PARAGRAPH: ParagraphFormat = {
  width: 470,
  indent: 0,
  firstIndent: 0,
  alignment: 'left',
  tabStops: [],
};
export const ORDINARY_SIZE = 11;

const DEFAULT_TAB = 36;
/** Average widths in ems, between those of Times, Calibri and Arial. */
const SPACE_WIDTH = 0.255;
const LETTER_WIDTH = 0.45;
const CAPITAL_EXTRA = 0.19;
/** So many spaces in a row were typed to line something up, and on the printed page would part two cells. */
const FEWEST_ALIGNING_SPACES = 4;

/** A line break, a tab, some spaces, or words with single spaces between them. */
const TOKEN = /[\n\t]|[ \u00a0]+|[^\n\t \u00a0]+(?: [^\n\t \u00a0]+)*/g;
/** The end of `W O R K`, after which a wide gap only parts two words. */
const SPACED_LETTERS = /(?:^|\s)\p{L} +\p{L}$/u;
const SHARE_BEFORE = { left: 0, centre: 0.5, right: 1 };

function widthOf(words: string, size: number): number {
  return size * (words.length * LETTER_WIDTH + words.replace(/[^A-Z]+/g, '').length * CAPITAL_EXTRA);
}

function stopAfter(position: number, { tabStops, indent }: ParagraphFormat): TabStop {
  const own = tabStops.find((stop) => stop.position > position + 1);
  // A hanging indent is a stop too.
  if (indent > position + 1 && !(own && own.position < indent)) return { position: indent, alignment: 'left' };
  return own ?? { position: (Math.floor((position + 1) / DEFAULT_TAB) + 1) * DEFAULT_TAB, alignment: 'left' };
}

class Typesetter {
  readonly lines: LineCell[][] = [[]];
  private position: number;
  private cell: LineCell | null = null;
  private spaces = '';
  /** The share of a cell's width that lies before the stop that it is set at. */
  private shareBefore = 0;

  constructor(private readonly format: ParagraphFormat) {
    this.position = format.firstIndent;
  }

  add(token: string, run: Run): void {
    if (token === '\n') this.breakLine(this.format.indent);
    else if (token === '\t') this.tab();
    else if (token.trim() === '') this.space(token, run);
    else this.write(token, run);
  }

  private breakLine(position: number): void {
    this.lines.push([]);
    Object.assign(this, { position, cell: null, spaces: '', shareBefore: 0 });
  }

  private tab(): void {
    const { position, alignment } = stopAfter(this.position, this.format);
    Object.assign(this, { position, cell: null, spaces: '', shareBefore: SHARE_BEFORE[alignment] });
  }

  private space(spaces: string, { size }: Run): void {
    this.spaces += spaces;
    this.position += spaces.length * SPACE_WIDTH * size;
  }

  private write(words: string, run: Run): void {
    const { width, indent } = this.format;
    const isWide = this.spaces.length >= FEWEST_ALIGNING_SPACES;
    if (isWide && !SPACED_LETTERS.test(this.cell?.runs.at(-1)?.text.slice(-8) ?? '')) this.cell = null;
    if (!this.cell) {
      // People reach the next line by typing spaces or tabs to the end of this one.
      const isPastEdge = this.position > width && this.shareBefore === 0 && this.lines.at(-1)?.length;
      if (isPastEdge) this.breakLine(indent);
      this.cell = { runs: [], indent: this.position };
      this.lines.at(-1)?.push(this.cell);
    }
    addRun(this.cell.runs, this.cell.runs.length > 0 ? this.spaces + words : words, run);
    const length = widthOf(words, run.size);
    this.spaces = '';
    this.cell.indent -= this.shareBefore * length;
    this.position += (1 - this.shareBefore) * length;
    if (this.position > width * 1.1) this.position = indent + ((this.position - width) % Math.max(1, width - indent));
  }
}

function aligned(cells: LineCell[], { alignment, width }: ParagraphFormat): LineCell[] {
  const last = cells.at(-1);
  if (!last || alignment === 'left') return cells;
  const end = last.runs.reduce((sum, { text, size }) => sum + widthOf(text, size), last.indent);
  const shift = SHARE_BEFORE[alignment] * Math.max(0, width - end);
  return cells.map((cell) => ({ ...cell, indent: cell.indent + shift }));
}

/** One line for the paragraph, however it wraps, and one more for each break typed in it. */
export function paragraphLines(runs: Run[], format = PLAIN_PARAGRAPH): Line[] {
  const typesetter = new Typesetter(format);
  for (const run of runs) for (const token of run.text.match(TOKEN) ?? []) typesetter.add(token, run);
  return typesetter.lines.map((cells) => ({ ...GAP, cells: aligned(cells, format) }));
}
