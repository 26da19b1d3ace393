import type { Pdfium } from './pdfium.ts';

/** The kinds of annotation that hold typed text: a box added in a PDF viewer, and the field of a form. */
const FREE_TEXT = 3;
const WIDGET = 20;
const WITH_ANNOTATIONS = 1;
const AS_DISPLAYED = 0;
const FLATTENED = 1;

function hasTypedAnnotation({ api }: Pdfium, page: number): boolean {
  for (let index = api.FPDFPage_GetAnnotCount(page) - 1; index >= 0; index--) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    const kind = api.FPDFAnnot_GetSubtype(annotation);
    api.FPDFPage_CloseAnnot(annotation);
    if (kind === FREE_TEXT || kind === WIDGET) return true;
  }
  return false;
}

/**
 * What was typed into a form lies over the page and is no part of its text. This merges it in, in memory only,
 * and says whether there was any. It shows when the page is next loaded.
 */
export function mergeFilledIn(pdfium: Pdfium, page: number): boolean {
  if (!hasTypedAnnotation(pdfium, page)) return false;
  const { api } = pdfium;
  // Some programs save only a field's value. Drawing the page makes PDFium lay that out.
  const dot = api.FPDFBitmap_Create(1, 1, 0);
  api.FPDF_RenderPageBitmap(dot, page, 0, 0, 1, 1, 0, WITH_ANNOTATIONS);
  api.FPDFBitmap_Destroy(dot);
  return api.FPDFPage_Flatten(page, AS_DISPLAYED) === FLATTENED;
}
