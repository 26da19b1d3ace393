import { type Pdfium, SCRATCH_BYTES } from './pdfium.ts';

interface Face {
  isBold: boolean;
  /** It draws bullets and signs, whatever letters the file says they are. */
  isOrnamental: boolean;
}

const ORNAMENTAL_NAME = /(?:wing|web)dings|dingbats/i;
/** `Calibri-Bold`, `Arial,BoldItalic`, `Lato-Black` or LaTeX's `CMBX12`. */
const BOLD_NAME = /bold|black|heavy|demi|^(?:[A-Z]{6}\+)?(?:CM|SF)BX/i;
/** `CIDFont+F1` or `TT15Ct00`, as printer drivers name the fonts that they embed. */
const MEANINGLESS_NAME = /\d|^$/;
/** Word thickens a font that has no bold face by drawing its outline too. */
const FILL_AND_OUTLINE = 2;

/** A TrueType file starts with a list of its tables, and the first bit of `macStyle` in the table `head` is for bold. */
const TABLE_LIST_BYTES = 512;
const MAC_STYLE_OFFSET = 44;

function embedsBold(pdfium: Pdfium, font: number): boolean {
  const { api, scratch } = pdfium;
  if (!api.FPDFFont_GetFontData(font, 0, 0, scratch)) return false;
  const length = pdfium.results().getUint32(0, true);
  const copy = api.malloc(length);
  api.FPDFFont_GetFontData(font, copy, length, scratch);
  const file = pdfium.bytesAt(copy, length);
  const entry = length < TABLE_LIST_BYTES + 12 ? -1 : file.subarray(0, TABLE_LIST_BYTES).indexOf('head');
  const style = entry < 0 ? 0 : (file[file.readUInt32BE(entry + 8) + MAC_STYLE_OFFSET + 1] ?? 0);
  api.free(copy);
  return style % 2 === 1;
}

function faceOf(pdfium: Pdfium, font: number): Face {
  const length = pdfium.api.FPDFFont_GetBaseFontName(font, pdfium.scratch, SCRATCH_BYTES);
  const name = length > 0 && length <= SCRATCH_BYTES ? pdfium.bytesAt(pdfium.scratch, length - 1).toString() : '';
  // The weight that PDFium reports is a guess from the width of a stem, which many programs give wrongly.
  const isBold = BOLD_NAME.test(name) || (MEANINGLESS_NAME.test(name) && embedsBold(pdfium, font));
  return { isBold, isOrnamental: ORNAMENTAL_NAME.test(name) };
}

/** Tells the face that a text object draws in. It serves one page, since a font's handle may not outlive that. */
export function facesOn(pdfium: Pdfium): (object: number) => Face {
  const { api } = pdfium;
  const faces = new Map<number, Face>();
  return (object) => {
    const font = api.FPDFTextObj_GetFont(object);
    const face = faces.get(font) ?? faceOf(pdfium, font);
    faces.set(font, face);
    return api.FPDFTextObj_GetTextRenderMode(object) === FILL_AND_OUTLINE ? { ...face, isBold: true } : face;
  };
}
