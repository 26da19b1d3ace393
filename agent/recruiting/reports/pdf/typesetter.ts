/** Sets text in lines. PDFKit shapes a word in one font, but neither falls back to another nor orders right-to-left text. */
import bidiFactory from 'bidi-js';
import type { Face, Fonts } from './fonts.ts';

/** Words in one type. A line break in them is kept. */
export interface Run {
  text: string;
  size: number;
  colour: string;
  strong?: boolean;
}

/** Within one word, font and direction. */
interface Piece extends Run {
  face: Face;
  /** Odd for right to left, as Unicode's bidirectional algorithm counts. */
  level: number;
  width: number;
}

export interface SetLine {
  /** From left to right. */
  pieces: Piece[];
  width: number;
  height: number;
}

const LEADING = 1.42;
/** How far down its line the baseline lies. */
const BASELINE = 0.74;
/** The outline, as a share of the size, that makes bold of a font that has one weight. */
const EMBOLDENING = 0.03;

/** A line may end after each: a break, a space, a character of a script without spaces, or a word up to its hyphen. */
const WORD =
  /\n| |[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{M}*|[^ \n\p{sc=Han}]+?(?:[-/](?=\p{L}{3})|(?=[ \n\p{sc=Han}]|$))/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}]/u;
/** Controls, and the private glyphs of a symbol font. The joiners stay, since they shape Persian and Sinhala. */
const UNPRINTED = /[\p{Cc}\p{Cf}\p{Co}\p{Variation_Selector}](?<![\n\u200C\u200D])/gu;
const ASCII = /^[ -~]*$/;

const widthOf = (pieces: Piece[]): number => pieces.reduce((sum, { width }) => sum + width, 0);

function tidied(text: string): string {
  return text
    .normalize()
    .replace(/[^\S\n]+/g, ' ')
    .replace(UNPRINTED, '');
}

/** Each stretch at a level or above is turned round, from the highest level down. */
function inVisualOrder(pieces: Piece[], level = 1): Piece[] {
  const stretches: Piece[][] = [];
  for (const piece of pieces) {
    const last = stretches.at(-1);
    if (last?.[0] && last[0].level >= level === piece.level >= level) last.push(piece);
    else stretches.push([piece]);
  }
  return stretches.flatMap((stretch) =>
    stretch.every((piece) => piece.level >= level) ? inVisualOrder(stretch, level + 1).reverse() : stretch,
  );
}

/** Neighbours in one type are drawn as one text, which a reader can search and copy. */
function joined(pieces: Piece[]): Piece[] {
  const texts: Piece[] = [];
  for (const piece of pieces) {
    const last = texts.at(-1);
    const isAlike = (['face', 'size', 'colour', 'strong'] as const).every((key) => last?.[key] === piece[key]);
    if (last && isAlike && last.level + piece.level === 0) {
      last.text += piece.text;
      last.width += piece.width;
    } else texts.push({ ...piece });
  }
  return texts;
}

export class Typesetter {
  private readonly bidi = bidiFactory();
  private readonly letters = new Intl.Segmenter('en');

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
  ) {
    for (const { name, bytes } of [fonts.regular, fonts.strong, ...fonts.others]) pdf.registerFont(name, bytes);
  }

  lines(runs: Run[], width: number): SetLine[] {
    const lines: Piece[][] = [];
    let line: Piece[] = [];
    const endLine = (): void => {
      lines.push(line.slice(0, line.findLastIndex(({ text }) => text !== ' ') + 1));
      line = [];
    };
    const fitted = (word: Piece[]): Piece[][] => (widthOf(word) > width ? this.lettersOf(word) : [word]);
    for (const word of this.wordsOf(runs).flatMap(fitted)) {
      const text = word[0]?.text;
      if (text === '\n' || (text !== ' ' && line.length > 0 && widthOf(line) + widthOf(word) > width)) endLine();
      if (text !== '\n' && (text !== ' ' || line.length > 0)) line.push(...word);
    }
    endLine();
    const least = Math.min(...runs.map(({ size }) => size));
    return lines.map((pieces) => ({
      pieces: joined(inVisualOrder(pieces)),
      width: widthOf(pieces),
      height: Math.max(least, ...pieces.map(({ size }) => size)) * LEADING,
    }));
  }

  draw({ pieces, height }: SetLine, left: number, top: number): void {
    const { pdf, fonts } = this;
    let x = left;
    for (const piece of pieces) {
      const stroke = piece.strong && fonts.others.includes(piece.face);
      // Vowel signs change places when they are shaped, so the glyphs do not spell their word again.
      const isShuffled = /\p{Mc}/u.test(piece.text);
      if (isShuffled) pdf.markContent('Span', { actual: piece.text });
      if (stroke) pdf.strokeColor(piece.colour).lineWidth(piece.size * EMBOLDENING);
      pdf.font(piece.face.name, piece.size).fillColor(piece.colour);
      pdf.text(this.asShaped(piece), x, top + height * BASELINE, { lineBreak: false, baseline: 0, fill: true, stroke });
      if (isShuffled) pdf.endMarkedContent();
      x += piece.width;
    }
  }

  /** The shaper turns a right-to-left script round, its digits too, and nothing else. */
  private asShaped({ text, level }: Piece): string {
    if (RIGHT_TO_LEFT.test(text) === (level % 2 === 1)) return text;
    const letters = Array.from(text, (letter) => (level % 2 === 1 && this.bidi.getMirroredCharacter(letter)) || letter);
    return letters.reverse().join('');
  }

  private wordsOf(given: Run[]): Piece[][] {
    const runs = given.map((run) => ({ ...run, text: tidied(run.text) }));
    const whole = runs.map(({ text }) => text).join('');
    const levels = RIGHT_TO_LEFT.test(whole) ? this.bidi.getEmbeddingLevels(whole, 'ltr').levels : null;
    let offset = 0;
    return runs.flatMap((run) => {
      const start = offset;
      offset += run.text.length;
      return Array.from(run.text.matchAll(WORD), ({ 0: text, index }) =>
        this.piecesOf({ ...run, text }, (at) => levels?.[start + index + at] ?? 0),
      );
    });
  }

  private piecesOf(word: Run, levelAt: (index: number) => number): Piece[] {
    const own = word.strong ? this.fonts.strong : this.fonts.regular;
    if (word.text === '\n') return [{ ...word, face: own, level: 0, width: 0 }];
    if (ASCII.test(word.text) && levelAt(0) + levelAt(word.text.length - 1) === 0)
      return [this.measured({ ...word, face: own, level: 0 })];
    const faces = [own, ...this.fonts.others];
    const faceWith = (letter: string): Face | undefined =>
      faces.find(({ font }) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
    const pieces: Omit<Piece, 'width'>[] = [];
    for (const { segment, index } of this.letters.segment(word.text)) {
      // A "𝐁" is a B. An ornament that no font has is left out, but a letter leaves a box, so that the loss shows.
      const text = faceWith(segment) ? segment : segment.normalize('NFKC');
      const [face, level, last] = [faceWith(text) ?? own, levelAt(index), pieces.at(-1)];
      if (!faceWith(text) && !/[\p{L}\p{N}]/u.test(text)) continue;
      if (last?.face === face && last.level === level) last.text += text;
      else pieces.push({ ...word, text, face, level });
    }
    return pieces.map((piece) => this.measured(piece));
  }

  /** For a word that is wider than its column. */
  private lettersOf(word: Piece[]): Piece[][] {
    return word.flatMap((piece) =>
      Array.from(this.letters.segment(piece.text), ({ segment }) => [this.measured({ ...piece, text: segment })]),
    );
  }

  private measured(piece: Omit<Piece, 'width'>): Piece {
    return { ...piece, width: this.pdf.font(piece.face.name, piece.size).widthOfString(piece.text) };
  }
}
