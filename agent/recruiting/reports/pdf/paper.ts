/** A4 pages: rows of text, the marks of statuses, and the keeping of things together. */

import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Status } from '../../../../common/screening.ts';
import { oneLine } from '../../../../common/text.ts';
import { OWN_EXPORT_KEYWORD } from '../../../../servers/filesystem/contract.ts';
import { COLOURS } from '../colours.ts';
import type { Fonts } from './fonts.ts';
import { type Run, type SetLine, Typesetter } from './typesetter.ts';

export interface Type {
  size: number;
  strong?: boolean;
  colour?: string;
}

/** Text in a column, `x` points from the left margin. */
export interface Cell extends Type {
  /** A list is set run after run, each in the cell's type unless it gives its own. */
  text: string | (Partial<Type> & { text: string })[];
  x?: number;
  width?: number;
  align?: 'right' | 'center';
  /** Its mark stands before the text. */
  status?: Status;
}

/** At the top of every page. */
export interface Letterhead {
  name: string;
  logo: { bytes: Buffer; width: number; height: number } | null;
}

const MARGIN = 54;
const MARK_RADIUS = 4.5;
const MARK_WIDTH = 16;
/** From the top of the page to the letterhead's middle and to its rule. */
const LETTERHEAD = { middle: 44, rule: 68 };
/** A taller row may be split between pages. */
const TALLEST_UNSPLIT = 160;
const FOOTER = { size: 7.5, colour: COLOURS.muted };

const heightOf = (lines: SetLine[]): number => lines.reduce((sum, { height }) => sum + height, 0);

export class Paper {
  readonly width: number;
  private readonly pdf: PDFKit.PDFDocument;
  private readonly typesetter: Typesetter;
  private readonly top: number;
  private page = 0;
  private y: number;

  constructor(
    private readonly title: string,
    fonts: Fonts,
    private readonly letterhead: Letterhead | null = null,
  ) {
    const info = { Title: title, Creator: 'Plainsift', Keywords: OWN_EXPORT_KEYWORD };
    this.pdf = new PDFDocument({ size: 'A4', margin: MARGIN, bufferPages: true, lang: 'en', info });
    this.typesetter = new Typesetter(this.pdf, fonts);
    this.width = this.pdf.page.width - 2 * MARGIN;
    this.top = letterhead ? LETTERHEAD.rule + 18 : MARGIN;
    this.y = this.top;
  }

  newPage(): void {
    this.turnTo(this.page + 1, this.top);
  }

  /** Turns the page unless this much room is left, and tells whether it did. */
  need(height: number): boolean {
    const isShort = this.y > this.top && this.y + Math.min(height, TALLEST_UNSPLIT) > this.pdf.page.height - MARGIN;
    if (isShort) this.newPage();
    return isShort;
  }

  /** The top of a page needs no space above it. */
  skip(height: number): void {
    if (this.y > this.top) this.y += height;
  }

  heightOf(cells: Cell[]): number {
    return Math.max(...cells.map((cell) => heightOf(this.linesOf(cell))));
  }

  /** Cells side by side, with `padding` above and below. */
  row(cells: Cell[], padding = 0): void {
    const set = cells.map((cell) => ({ cell, lines: this.linesOf(cell) }));
    this.need(Math.max(...set.map(({ lines }) => heightOf(lines))) + 2 * padding);
    const start = { page: this.page, y: this.y + padding };
    let end = start;
    for (const { cell, lines } of set) {
      this.turnTo(start.page, start.y);
      for (const [at, line] of lines.entries()) {
        this.need(line.height);
        this.write(cell, line, at === 0);
      }
      if (this.page > end.page || (this.page === end.page && this.y > end.y)) end = { page: this.page, y: this.y };
    }
    this.turnTo(end.page, end.y + padding);
  }

  /** A ground for what is written next. */
  tint(height: number): void {
    this.pdf.rect(MARGIN, this.y, this.width, height).fill(COLOURS.tint);
  }

  rule(): void {
    this.pdf
      .moveTo(MARGIN, this.y)
      .lineTo(MARGIN + this.width, this.y)
      .lineWidth(0.5)
      .stroke(COLOURS.rule);
  }

  /** A place in the reader's list of contents. */
  bookmark(title: string): void {
    this.pdf.outline.addItem(title);
  }

  /** Writes the head and foot of every page, and ends the document. */
  finish(): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      if (this.letterhead) this.writeLetterhead(this.letterhead);
      const y = this.pdf.page.height - MARGIN + 18;
      this.writeFirstLine({ text: this.title, ...FOOTER, width: this.width - 60 }, y);
      this.writeFirstLine({ text: `${page + 1} of ${count}`, ...FOOTER, align: 'right' }, y);
    }
    this.pdf.end();
    return buffer(this.pdf);
  }

  private turnTo(page: number, y: number): void {
    if (page === this.pdf.bufferedPageRange().count) this.pdf.addPage();
    else this.pdf.switchToPage(page);
    [this.page, this.y] = [page, y];
  }

  private linesOf({
    text,
    size,
    strong,
    colour = COLOURS.ink,
    x = 0,
    width = this.width - x,
    status,
  }: Cell): SetLine[] {
    const given = typeof text === 'string' ? [{ text: oneLine(text) }] : text;
    const runs = (given.length > 0 ? given : [{ text: '' }]).map(
      (run): Run => ({ size, colour, ...run, strong: run.strong ?? strong }),
    );
    return this.typesetter.lines(runs, width - (status ? MARK_WIDTH : 0));
  }

  private write({ x = 0, width = this.width - x, align, status }: Cell, line: SetLine, isFirst: boolean): void {
    const indent = status ? (line.width > 0 ? MARK_WIDTH : 2 * MARK_RADIUS) : 0;
    const spare = width - indent - line.width;
    const left = MARGIN + x + (align === 'right' ? spare : align === 'center' ? spare / 2 : 0);
    if (status && isFirst) this.mark(status, left + MARK_RADIUS, this.y + line.height / 2);
    this.typesetter.draw(line, left + indent, this.y);
    this.y += line.height;
  }

  private writeFirstLine(cell: Cell, y: number): void {
    const [line] = this.linesOf(cell);
    this.y = y;
    if (line) this.write(cell, line, true);
  }

  private writeLetterhead({ name, logo }: Letterhead): void {
    // Given as an address, the picture is embedded once for all pages.
    const picture = logo && `data:image/png;base64,${logo.bytes.toString('base64')}`;
    if (picture) this.pdf.image(picture, MARGIN, LETTERHEAD.middle - logo.height / 2, { width: logo.width });
    const place = logo ? ({ x: logo.width + 12, align: 'right' } as const) : {};
    this.writeFirstLine({ text: name, size: 10, strong: true, ...place }, LETTERHEAD.middle - 7);
    this.y = LETTERHEAD.rule;
    this.rule();
  }

  /** Each status has its own shape, so that a black-and-white print loses nothing. */
  private mark(status: Status, x: number, y: number): void {
    const { pdf } = this;
    const r = MARK_RADIUS;
    pdf.save().translate(x, y).lineWidth(1.1).lineCap('round').lineJoin('round');
    if (status === 'met')
      pdf.circle(0, 0, r).fill(COLOURS.green).path('M -2 0.2 L -0.6 1.7 L 2.1 -1.5').stroke('white');
    if (status === 'contradicted')
      pdf.circle(0, 0, r).fill(COLOURS.red).path('M -1.6 -1.6 L 1.6 1.6 M 1.6 -1.6 L -1.6 1.6').stroke('white');
    if (status === 'partial')
      pdf
        .circle(0, 0, r - 0.5)
        .stroke(COLOURS.amber)
        .path('M 0 -4 A 4 4 0 0 0 0 4 Z')
        .fill(COLOURS.amber);
    if (status === 'not_stated') pdf.circle(0, 0, r - 0.5).stroke(COLOURS.muted);
    pdf.restore();
  }
}
