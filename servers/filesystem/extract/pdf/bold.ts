import { type Pdfium, SCRATCH_BYTES } from './pdfium.ts';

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

/** The weight that PDFium reports is a guess from the width of a stem, which many programs give wrongly. */
function isBoldFont(pdfium: Pdfium, font: number): boolean {
  const length = pdfium.api.FPDFFont_GetBaseFontName(font, pdfium.scratch, SCRATCH_BYTES);
  const name = length > 0 && length <= SCRATCH_BYTES ? pdfium.bytesAt(pdfium.scratch, length - 1).toString() : '';
  return BOLD_NAME.test(name) || (MEANINGLESS_NAME.test(name) && embedsBold(pdfium, font));
}

/** Tells whether a text object draws in bold. It serves one page, since a font's handle may not outlive that. */
export function boldnessOn(pdfium: Pdfium): (object: number) => boolean {
  const { api } = pdfium;
  const fonts = new Map<number, boolean>();
  return (object) => {
    const font = api.FPDFTextObj_GetFont(object);
    if (!fonts.has(font)) fonts.set(font, isBoldFont(pdfium, font));
    return fonts.get(font) || api.FPDFTextObj_GetTextRenderMode(object) === FILL_AND_OUTLINE;
  };
}
