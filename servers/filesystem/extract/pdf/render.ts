import type { Pdfium } from './pdfium.ts';
import type { Box } from './words.ts';

export interface Picture {
  width: number;
  height: number;
  /** Blue, green, red and an unused byte for each pixel, from the top left. */
  pixels: Buffer;
  /** The colours, as 0xRRGGBB, that a part of the page was drawn in. */
  coloursIn(box: Box): number[];
}

const WHITE = 0xffffffff;

/** Draws a page on white, with its longer side so many pixels long. */
export function pictureOf(pdfium: Pdfium, page: number, side: number): Picture {
  const { api, scratch } = pdfium;
  const [pageWidth, pageHeight] = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)];
  const scale = side / Math.max(pageWidth, pageHeight);
  const [width, height] = [Math.ceil(pageWidth * scale), Math.ceil(pageHeight * scale)];
  const bitmap = api.FPDFBitmap_Create(width, height, 0);
  api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0);
  const pixels = Buffer.from(pdfium.bytesAt(api.FPDFBitmap_GetBuffer(bitmap), width * height * 4));
  api.FPDFBitmap_Destroy(bitmap);

  function pixelOf(x: number, y: number): [number, number] {
    api.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, y, scratch, scratch + 4);
    return [pdfium.results().getInt32(0, true), pdfium.results().getInt32(4, true)];
  }

  function coloursIn({ left, top, right, bottom }: Box): number[] {
    const [[x1, y1], [x2, y2]] = [pixelOf(left, top), pixelOf(right, bottom)];
    const colours: number[] = [];
    for (let y = Math.max(0, Math.min(y1, y2)); y < Math.min(height, Math.max(y1, y2)); y++) {
      for (let x = Math.max(0, Math.min(x1, x2)); x < Math.min(width, Math.max(x1, x2)); x++) {
        colours.push(pixels.readUInt32LE((y * width + x) * 4) & 0xffffff);
      }
    }
    return colours;
  }

  return { width, height, pixels, coloursIn };
}

/** A page as a grey picture in the Netpbm format, which the OCR engine reads and which needs no encoder. */
export function greyPictureOf(pdfium: Pdfium, page: number, side: number): Buffer {
  const { width, height, pixels } = pictureOf(pdfium, page, side);
  const grey = Buffer.alloc(width * height);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = ((pixels[at * 4] ?? 0) + 5 * (pixels[at * 4 + 1] ?? 0) + 2 * (pixels[at * 4 + 2] ?? 0)) >> 3;
  }
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]);
}
