import { textOfLines } from '../layout/line.ts';
import { cellsOf, withBullets } from './cells.ts';
import { hasSpoiltWords, isGarbled } from './garbled.ts';
import { hiddenAmong, passagesOf } from './hidden.ts';
import type { PrintedPage } from './join-pages.ts';
import { linesOf } from './lines.ts';
import { type Pdfium, SCRATCH_BYTES } from './pdfium.ts';
import { inReadingOrder } from './reading-order.ts';
import { pictureOf } from './render.ts';
import { reunited } from './reunite.ts';
import { withTableRows } from './ruled-tables.ts';
import { boxAt, drawingsAmong, objectsOn, type Shape } from './shapes.ts';
import { type Box, type PlacedWord, wordsOn } from './words.ts';

export interface PageReading extends PrintedPage {
  hidden: string[];
  links: string[];
  /** What keeps its text from being the words that it shows, if anything does. OCR is the cure for each. */
  fault: 'scan' | 'garbled' | 'spoilt' | null;
}

/** About 110 dots an inch: enough for small type to leave a mark. */
const INSPECTION_PIXELS = 1_300;
/** A scan's text, if it has any, is a stamp such as "Scanned with…" or a fax header. */
const MOST_STAMP_WORDS = 25;
/** Words turned into outlines, as some printers and design tools do, are a great many small objects. */
const FEWEST_OUTLINES = 50;
/** More are a drawing, and no table. */
const MOST_RULES = 3_000;
/** In ems. No letter is narrower, but a faulty font can give a whole phrase for every space. */
const NARROWEST_LETTER = 0.13;
const MOST_SQUEEZED_WORDS = 10;

function isSqueezed({ text, start, end, size }: PlacedWord): boolean {
  return text.length > 3 && end - start < NARROWEST_LETTER * size * text.length && /^[a-z]+$/i.test(text);
}

function faultIn(text: string, words: PlacedWord[]): PageReading['fault'] {
  if (isGarbled(text)) return 'garbled';
  return hasSpoiltWords(text) || words.filter(isSqueezed).length > MOST_SQUEEZED_WORDS ? 'spoilt' : null;
}

function linksOn(pdfium: Pdfium, document: number, page: number): string[] {
  const { api, scratch } = pdfium;
  const links: string[] = [];
  const [position, link, target] = [scratch, scratch + 4, scratch + 8];
  pdfium.results().setInt32(0, 0, true);
  while (api.FPDFLink_Enumerate(page, position, link)) {
    const action = api.FPDFLink_GetAction(pdfium.results().getUint32(4, true));
    const length = action && api.FPDFAction_GetURIPath(document, action, target, SCRATCH_BYTES - 8);
    if (length > 1 && length <= SCRATCH_BYTES - 8) links.push(pdfium.bytesAt(target, length - 1).toString());
  }
  return links;
}

function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (top - bottom);
}

function isMostlyPicture(shapes: Shape[], bounds: Box): boolean {
  return shapes.reduce((area, shape) => area + (shape.isPicture ? areaOf(shape.box) : 0), 0) > areaOf(bounds) / 4;
}

export function readPage(pdfium: Pdfium, document: number, page: number, { isForm }: { isForm: boolean }): PageReading {
  const { api, scratch } = pdfium;
  const textPage = api.FPDFText_LoadPage(page);
  const words = wordsOn(pdfium, textPage);
  api.FPDFText_ClosePage(textPage);

  api.FPDF_GetPageBoundingBox(page, scratch);
  const bounds = boxAt(pdfium.results());
  const objects = objectsOn(pdfium, page);
  const { shapes, dots, rules } = drawingsAmong(pdfium, objects);
  const hidden = hiddenAmong(words, {
    bounds,
    objects,
    shapes,
    draw: () => pictureOf(pdfium, page, INSPECTION_PIXELS),
  });
  const visible = hidden.size === 0 ? words : words.filter((word) => !hidden.has(word));
  // Words are measured along their line and rules along the page, so the two agree only where the text is upright.
  const isUpright = visible.filter(({ start, box }) => start === box.left).length > visible.length / 2;
  const borders = isUpright && rules.length <= MOST_RULES ? rules : [];
  const cells = withTableRows(withBullets(cellsOf(visible, borders), dots), borders);
  // A form's answers are drawn after all of its questions.
  const lines = linesOf(reunited(inReadingOrder(cells, isForm)));
  const isScan = visible.length <= MOST_STAMP_WORDS && isMostlyPicture(shapes, bounds);
  const isOutlined = words.length === 0 && objects.length >= FEWEST_OUTLINES;
  return {
    lines,
    bounds,
    hidden: passagesOf(words, hidden),
    links: linksOn(pdfium, document, page),
    fault: isScan || isOutlined ? 'scan' : faultIn(textOfLines(lines), visible),
  };
}
