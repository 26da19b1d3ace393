/** Follows pdf.js's list of what a page draws, to learn where each word lands, in what colour and on what. */
import type { PDFPageProxy } from 'pdfjs-dist';
import { colourFrom } from '../../visibility.ts';
import type { Shape } from '../shapes.ts';
import type { Box, PlacedWord } from '../words.ts';

/** pdf.js's `OPS`, which pdf-parse does not pass on. */
const OP = {
  setGState: 9,
  save: 10,
  restore: 11,
  transform: 12,
  beginText: 31,
  setCharSpacing: 33,
  setWordSpacing: 34,
  setHScale: 35,
  setLeading: 36,
  setFont: 37,
  setTextRenderingMode: 38,
  moveText: 40,
  setLeadingMoveText: 41,
  setTextMatrix: 42,
  nextLine: 43,
  showText: 44,
  setFillColorN: 55,
  setFillRGBColor: 59,
  shadingFill: 62,
  beginForm: 74,
  endForm: 75,
  constructPath: 91,
};
const FILLS = [22, 23, 24, 25, 26, 27];
const PICTURES = [83, 85, 86];

const INVISIBLE_MODE = 3;
const FAINTEST_OPACITY = 0.06;
/** In ems. A wider gap between two letters is a space. */
const WIDEST_KERNING = 0.15;

type OperatorList = Awaited<ReturnType<PDFPageProxy['getOperatorList']>>;
type Matrix = [number, number, number, number, number, number];
/** A number among the glyphs moves the next one back. Both it and `width` are in thousandths of an em. */
type Glyph = number | { unicode: string; width: number; isSpace: boolean };

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const START = {
  matrix: IDENTITY,
  colour: 0,
  isPatterned: false,
  opacity: 1,
  mode: 0,
  size: 0,
  leading: 0,
  letterSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
};

/** The second applies first. */
function product([a, b, c, d, e, f]: Matrix, [p, q, r, s, t, u]: Matrix): Matrix {
  return [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, a * t + c * u + e, b * t + d * u + f];
}

function moved(matrix: Matrix, x: number, y: number): Matrix {
  return product(matrix, [1, 0, 0, 1, x, y]);
}

function boxOf(matrix: Matrix, [left = 0, bottom = 0, right = 0, top = 0]: Iterable<number>): Box {
  const [[, , , , x1, y1], [, , , , x2, y2]] = [moved(matrix, left, bottom), moved(matrix, right, top)];
  return { left: Math.min(x1, x2), right: Math.max(x1, x2), bottom: Math.min(y1, y2), top: Math.max(y1, y2) };
}

/** A word's `object` and a shape's `order` are both places in the order of painting. */
export class Painter {
  readonly words: PlacedWord[] = [];
  readonly shapes: Shape[] = [];
  private readonly saved: (typeof START)[] = [];
  private state = { ...START };
  private lineStart = IDENTITY;
  private pen = IDENTITY;
  private isInWord = false;
  private order = 0;

  constructor(private readonly bounds: Box) {}

  follow({ fnArray, argsArray }: OperatorList): this {
    for (const [order, operator] of fnArray.entries()) {
      this.order = order;
      const [first, second, third] = argsArray[order] ?? [];
      const { state } = this;
      if (operator === OP.save || operator === OP.beginForm) this.saved.push({ ...state });
      if (operator === OP.restore || operator === OP.endForm) this.state = this.saved.pop() ?? state;
      else if (operator === OP.transform) state.matrix = product(state.matrix, argsArray[order]);
      else if (operator === OP.beginForm) state.matrix = product(state.matrix, first ?? IDENTITY);
      else if (operator === OP.setFillRGBColor)
        Object.assign(state, { colour: colourFrom(first) ?? 0, isPatterned: false });
      else if (operator === OP.setFillColorN) state.isPatterned = true;
      else if (operator === OP.setGState) state.opacity = new Map<string, number>(first).get('ca') ?? state.opacity;
      else if (operator === OP.constructPath && FILLS.includes(first) && third) this.fill(boxOf(state.matrix, third));
      else if (PICTURES.includes(operator)) this.paint(boxOf(state.matrix, [0, 0, 1, 1]), null, true);
      else if (operator === OP.shadingFill) this.paint(this.bounds, null, false);
      else if (operator === OP.showText) this.show(first);
      else if (operator === OP.setTextMatrix) this.startLine(first);
      else this.setText(operator, first, second);
    }
    return this;
  }

  private setText(operator: number, first: number, second: number): void {
    const { state } = this;
    if (operator === OP.setFont) state.size = second;
    else if (operator === OP.setTextRenderingMode) state.mode = first;
    else if (operator === OP.setCharSpacing) state.letterSpacing = first;
    else if (operator === OP.setWordSpacing) state.wordSpacing = first;
    else if (operator === OP.setHScale) state.stretch = first / 100;
    else if (operator === OP.setLeading) state.leading = first;
    else if (operator === OP.beginText) this.startLine(IDENTITY);
    else if (operator === OP.nextLine) this.startLine(moved(this.lineStart, 0, -state.leading));
    else if (operator === OP.moveText || operator === OP.setLeadingMoveText) {
      if (operator === OP.setLeadingMoveText) state.leading = -second;
      this.startLine(moved(this.lineStart, first, second));
    }
  }

  private startLine(matrix: Matrix): void {
    this.lineStart = this.pen = matrix;
  }

  private fill(box: Box): void {
    const { opacity, isPatterned, colour } = this.state;
    if (opacity >= FAINTEST_OPACITY) this.paint(box, isPatterned || opacity < 1 ? null : colour, false);
  }

  private paint(box: Box, colour: number | null, isPicture: boolean): void {
    this.shapes.push({ box, colour, isPicture, order: this.order });
  }

  private show(glyphs: Glyph[]): void {
    const { size, letterSpacing, wordSpacing, stretch } = this.state;
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        this.pen = moved(this.pen, (-glyph / 1000) * size * stretch, 0);
        continue;
      }
      const width = ((glyph.width / 1000) * size + letterSpacing + (glyph.isSpace ? wordSpacing : 0)) * stretch;
      const isBlank = glyph.unicode.trim() === '';
      if (!isBlank) this.write(glyph.unicode, width);
      this.isInWord = !isBlank;
      this.pen = moved(this.pen, width, 0);
    }
  }

  private write(text: string, width: number): void {
    const { state } = this;
    const matrix = product(state.matrix, this.pen);
    const [a, b, c, d, x, y] = matrix;
    const scale = Math.hypot(a, b) || 1;
    const [start, baseline] = [(x * a + y * b) / scale, (y * a - x * b) / scale];
    const [end, size] = [start + width * scale, Math.abs(state.size) * Math.hypot(c, d)];
    const colour = state.mode === INVISIBLE_MODE || state.opacity < FAINTEST_OPACITY ? null : state.colour;
    const last = this.isInWord ? this.words.at(-1) : undefined;
    const attached =
      !!last && Math.abs(last.baseline - baseline) < 1 && Math.abs(start - last.end) < WIDEST_KERNING * size;
    if (attached && last.colour === colour && last.size === size) Object.assign(last, { text: last.text + text, end });
    else {
      const box = boxOf(matrix, [0, 0, width, state.size * 0.7]);
      this.words.push({ text, box, start, end, baseline, size, colour, attached, isBold: false, object: this.order });
    }
  }
}
