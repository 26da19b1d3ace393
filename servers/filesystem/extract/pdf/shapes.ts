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

interface Drawings {
  shapes: Shape[];
  /** Small enough to be a list's bullets. */
  dots: Box[];
  /** Thin and straight, as the borders of a table's cells are. */
  rules: Box[];
}

const TEXT = 1;
const PATH = 2;
const IMAGE = 3;
const GROUP = 5;
/** In points. Anything thinner is a rule or a bullet. */
const THINNEST = 5;
const SMALLEST_DOT = 1.5;
const LARGEST_DOT = 6.5;
const RECTANGLE_SEGMENTS = 5;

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

function sidesOf(box: Box): Box[] {
  const { left, top, right, bottom } = box;
  return [
    { ...box, right: left },
    { ...box, left: right },
    { ...box, bottom: top },
    { ...box, top: bottom },
  ];
}

export function drawingsAmong(pdfium: Pdfium, objects: number[]): Drawings {
  const { api, scratch } = pdfium;
  const shapes: Shape[] = [];
  const dots: Box[] = [];
  const rules: Box[] = [];
  objects.forEach((object, order) => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === TEXT || !api.FPDFPageObj_GetBounds(object, scratch, scratch + 12, scratch + 8, scratch + 4)) return;
    const box = boxAt(pdfium.results());
    const [width, height] = [box.right - box.left, box.top - box.bottom];
    if (type === PATH && width > SMALLEST_DOT && width < LARGEST_DOT && Math.abs(width - height) < 0.2 * width)
      dots.push(box);
    if (type === PATH && width < THINNEST !== height < THINNEST) rules.push(box);
    if (width < THINNEST || height < THINNEST) return;
    if (type !== PATH) {
      shapes.push({ box, order, colour: null, isPicture: holdsPicture(pdfium, object) });
      return;
    }
    api.FPDFPath_GetDrawMode(object, scratch, scratch + 4);
    const [isFilled, isOutlined] = [0, 4].map((offset) => pdfium.results().getInt32(offset, true) !== 0);
    if (isOutlined && api.FPDFPath_CountSegments(object) <= RECTANGLE_SEGMENTS) rules.push(...sidesOf(box));
    if (!isFilled) return;
    api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const colour = colourAt(pdfium.results());
    if (colour !== null) shapes.push({ box, order, colour, isPicture: false });
  });
  return { shapes, dots, rules };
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
