import type { Pdfium } from './pdfium.ts';
import { type Box, colourAt } from './words.ts';

/** Something painted on a page that is large enough to lie behind a word, or over it. */
export interface Shape {
  box: Box;
  /** Null for a picture, a gradient or a group, which may be of any colour. */
  colour: number | null;
  /** Its place in the order of painting. */
  order: number;
  isPicture: boolean;
}

const TEXT = 1;
const PATH = 2;
const IMAGE = 3;
const GROUP = 5;
/** In points. Anything thinner is a rule or a bullet. */
const THINNEST = 5;
const SMALLEST_DOT = 1.5;
const LARGEST_DOT = 6.5;

function holdsPicture(pdfium: Pdfium, object: number): boolean {
  const { api } = pdfium;
  const type = api.FPDFPageObj_GetType(object);
  if (type !== GROUP) return type === IMAGE;
  for (let index = api.FPDFFormObj_CountObjects(object) - 1; index >= 0; index--) {
    if (holdsPicture(pdfium, api.FPDFFormObj_GetObject(object, index))) return true;
  }
  return false;
}

/** The handles of everything on a page, in the order of painting. */
export function objectsOn({ api }: Pdfium, page: number): number[] {
  const objects: number[] = [];
  for (let index = 0, count = api.FPDFPage_CountObjects(page); index < count; index++)
    objects.push(api.FPDFPage_GetObject(page, index));
  return objects;
}

/** The shapes on a page, and the dots small enough to be a list's bullets. */
export function drawingsAmong(pdfium: Pdfium, objects: number[]): { shapes: Shape[]; dots: Box[] } {
  const { api, scratch } = pdfium;
  const shapes: Shape[] = [];
  const dots: Box[] = [];
  objects.forEach((object, order) => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === TEXT || !api.FPDFPageObj_GetBounds(object, scratch, scratch + 12, scratch + 8, scratch + 4)) return;
    const box = boxAt(pdfium.results());
    const [width, height] = [box.right - box.left, box.top - box.bottom];
    if (type === PATH && width > SMALLEST_DOT && width < LARGEST_DOT && Math.abs(width - height) < 0.2 * width)
      dots.push(box);
    if (width < THINNEST || height < THINNEST) return;
    if (type !== PATH) {
      shapes.push({ box, order, colour: null, isPicture: holdsPicture(pdfium, object) });
      return;
    }
    api.FPDFPath_GetDrawMode(object, scratch, scratch + 4);
    if (pdfium.results().getInt32(0, true) === 0) return;
    api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const colour = colourAt(pdfium.results());
    if (colour !== null) shapes.push({ box, order, colour, isPicture: false });
  });
  return { shapes, dots };
}

export function boxAt(results: DataView): Box {
  const edge = (offset: number): number => results.getFloat32(offset, true);
  return { left: edge(0), top: edge(4), right: edge(8), bottom: edge(12) };
}

export function holdsMiddleOf(outer: Box, { left, top, right, bottom }: Box): boolean {
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  return x >= outer.left && x <= outer.right && y >= outer.bottom && y <= outer.top;
}
