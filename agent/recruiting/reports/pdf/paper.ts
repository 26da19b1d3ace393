/** The shortlist's type, colours and marks, and the keeping of things together on a page. */
import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline';
import strong from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline';
import PDFDocument from 'pdfkit';
import type { Status, Verdict } from '../../../../common/screening.ts';
import { oneLine } from '../../../../common/text.ts';

export const COLOURS = {
  ink: '#1B1E28',
  muted: '#636A7C',
  rule: '#DDE0E8',
  accent: '#3B4BC8',
  green: '#1E7F4A',
  amber: '#9A6400',
  red: '#B8322A',
};

export const VERDICT_COLOURS: Record<Verdict, string> = {
  go: COLOURS.green,
  maybe: COLOURS.amber,
  no_go: COLOURS.muted,
};

export interface Type {
  size: number;
  strong?: boolean;
  colour?: string;
  align?: 'right';
}

/** Text in a column, `x` points from the left margin. */
export interface Cell extends Type {
  text: string;
  x?: number;
  width?: number;
}

const MARGIN = 54;
const LINE_GAP = 2;
const MARK_RADIUS = 4.5;

function bytesOf(dataUrl: string): Buffer {
  return Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
}

export class Paper {
  readonly pdf: PDFKit.PDFDocument;
  readonly width: number;
  private y = MARGIN;

  constructor(title: string) {
    this.pdf = new PDFDocument({
      size: 'A4',
      margin: MARGIN,
      bufferPages: true,
      lang: 'en',
      info: { Title: title, Creator: 'Plainsift' },
    });
    // The standard PDF fonts have no "Ł".
    this.pdf.registerFont('regular', bytesOf(regular)).registerFont('strong', bytesOf(strong));
    this.width = this.pdf.page.width - 2 * MARGIN;
  }

  newPage(): void {
    this.pdf.addPage();
    this.y = MARGIN;
  }

  /** Turns the page unless this much room is left. */
  need(height: number): void {
    if (this.y + height > this.pdf.page.height - MARGIN) this.newPage();
  }

  skip(height: number): void {
    this.y += height;
  }

  /** Cells side by side, never split between pages, after the mark of a status if one is given. */
  row(cells: Cell[], status?: Status): void {
    const heights = cells.map((cell) => this.set(cell).heightOfString(oneLine(cell.text), this.boxOf(cell)));
    const height = Math.max(...heights);
    this.need(height);
    if (status) this.mark(status);
    for (const cell of cells) this.set(cell).text(oneLine(cell.text), MARGIN + (cell.x ?? 0), this.y, this.boxOf(cell));
    this.y += height;
  }

  rule(room: number): void {
    this.y += room - LINE_GAP;
    this.pdf
      .moveTo(MARGIN, this.y)
      .lineTo(MARGIN + this.width, this.y)
      .lineWidth(0.5)
      .stroke(COLOURS.rule);
    this.y += room;
  }

  /** Writes the footer of every page, and ends the document. */
  finish(footer: string): void {
    const { count } = this.pdf.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      // Text below the bottom margin would start a new page.
      this.pdf.page.margins.bottom = 0;
      const y = this.pdf.page.height - MARGIN + 18;
      this.set({ size: 7.5, colour: COLOURS.muted })
        .text(oneLine(footer), MARGIN, y, { width: this.width - 60, height: 10, ellipsis: true })
        .text(`${page + 1} of ${count}`, MARGIN, y, { width: this.width, align: 'right' });
    }
    this.pdf.end();
  }

  private set({ size, strong, colour = COLOURS.ink }: Type): PDFKit.PDFDocument {
    return this.pdf
      .font(strong ? 'strong' : 'regular')
      .fontSize(size)
      .fillColor(colour);
  }

  private boxOf({ x = 0, width = this.width - x, align }: Cell): PDFKit.Mixins.TextOptions {
    return { width, align, lineGap: LINE_GAP };
  }

  /** Each status has its own shape, so that a black-and-white print loses nothing. */
  private mark(status: Status): void {
    const { pdf } = this;
    const r = MARK_RADIUS;
    pdf
      .save()
      .translate(MARGIN + r, this.y + r + 1)
      .lineWidth(1.1)
      .lineCap('round')
      .lineJoin('round');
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
