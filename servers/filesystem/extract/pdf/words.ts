import { facesOn } from './fonts.ts';
import type { Pdfium } from './pdfium.ts';

/** A rectangle of the page, in points from its bottom left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PlacedWord {
  text: string;
  box: Box;
  /** Where it starts and ends along its line, and the line's height on the page, as seen with the text upright. */
  start: number;
  end: number;
  baseline: number;
  /** In points, after any scaling. */
  size: number;
  isBold: boolean;
  /** As 0xRRGGBB, or null if it is drawn without ink. */
  colour: number | null;
  /** PDFium's handle of the text object that draws it. */
  object: number;
  /** It goes on from the word before, with no space between. */
  attached: boolean;
}

const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;
/** PDFium's mark for a hyphen at the end of a line. No line break follows it. */
const LINE_END_HYPHEN = 0x02;
const UNKNOWN_LETTER = '\ufffd';
/** The `Ø`, `ü` or `v` that stands for an arrow, a tick or a diamond. */
const BULLET_AS_LETTER = /^[l-w\u00a1-\u00ff]$/;

const OUTLINE_MODES = [1, 5];
const INVISIBLE_MODE = 3;
/** Below this opacity, out of 255, black on white is too faint to see. */
const FAINTEST_ALPHA = 16;

export function colourAt(results: DataView): number | null {
  if (results.getUint32(12, true) < FAINTEST_ALPHA) return null;
  return (results.getUint8(0) << 16) | (results.getUint8(4) << 8) | results.getUint8(8);
}

/** The words of a page in the order in which it draws them. Style is asked once a word, as asking is what takes time. */
export function wordsOn(pdfium: Pdfium, textPage: number): PlacedWord[] {
  const { api, scratch } = pdfium;
  const words: PlacedWord[] = [];
  const faceOf = facesOn(pdfium);

  function colourOf(index: number, object: number): number | null {
    const mode = api.FPDFTextObj_GetTextRenderMode(object);
    if (mode === INVISIBLE_MODE) return null;
    const ask = OUTLINE_MODES.includes(mode) ? api.FPDFText_GetStrokeColor : api.FPDFText_GetFillColor;
    return ask(textPage, index, scratch, scratch + 4, scratch + 8, scratch + 12) ? colourAt(pdfium.results()) : 0;
  }

  function boxOf(first: number, last: number): Box {
    api.FPDFText_GetLooseCharBox(textPage, first, scratch);
    api.FPDFText_GetLooseCharBox(textPage, last, scratch + 16);
    const results = pdfium.results();
    return {
      left: Math.min(results.getFloat32(0, true), results.getFloat32(16, true)),
      top: Math.max(results.getFloat32(4, true), results.getFloat32(20, true)),
      right: Math.max(results.getFloat32(8, true), results.getFloat32(24, true)),
      bottom: Math.min(results.getFloat32(12, true), results.getFloat32(28, true)),
    };
  }

  function add(letters: string[], first: number, attached: boolean): void {
    const last = first + letters.length - 1;
    const object = api.FPDFText_GetTextObject(textPage, first);
    const colour = colourOf(first, object);
    const lastObject = api.FPDFText_GetTextObject(textPage, last);
    if (lastObject !== object && colourOf(last, lastObject) !== colour) {
      // Hidden words may follow a visible one with no space between.
      const change = letters.findIndex(
        (_, at) => colourOf(first + at, api.FPDFText_GetTextObject(textPage, first + at)) !== colour,
      );
      add(letters.slice(0, change), first, attached);
      add(letters.slice(change), first + change, true);
      return;
    }
    const { isBold, isOrnamental } = faceOf(object);
    const text = letters.join('');
    const box = boxOf(first, last);
    api.FPDFText_GetMatrix(textPage, first, scratch);
    api.FPDFText_GetCharOrigin(textPage, first, scratch + 24, scratch + 32);
    const results = pdfium.results();
    const a = results.getFloat32(0, true);
    const b = results.getFloat32(4, true);
    const scale = Math.hypot(a, b) || 1;
    const [cos, sin] = [a / scale, b / scale];
    const height = Math.abs(results.getFloat32(12, true) * cos - results.getFloat32(8, true) * sin);
    const [from, to] = [box.left * cos + box.bottom * sin, box.right * cos + box.top * sin];
    words.push({
      text: isOrnamental && BULLET_AS_LETTER.test(text) ? '•' : text,
      box,
      start: Math.min(from, to),
      end: Math.max(from, to),
      baseline: results.getFloat64(32, true) * cos - results.getFloat64(24, true) * sin,
      size: Math.abs(api.FPDFText_GetFontSize(textPage, first)) * height,
      isBold,
      colour,
      object,
      attached,
    });
  }

  const count = api.FPDFText_CountChars(textPage);
  let letters: string[] = [];
  for (let index = 0; index <= count; index++) {
    const code = index < count ? api.FPDFText_GetUnicode(textPage, index) : SPACE;
    if (code === LINE_END_HYPHEN) {
      add([...letters, '-'], index - letters.length, false);
      letters = [];
    } else if (code === SPACE || code === NO_BREAK_SPACE || (code >= 9 && code <= 13)) {
      if (letters.length > 0) add(letters, index - letters.length, false);
      letters = [];
    } else {
      letters.push(code < SPACE || code > 0x10ffff ? UNKNOWN_LETTER : String.fromCodePoint(code));
    }
  }
  return words;
}
