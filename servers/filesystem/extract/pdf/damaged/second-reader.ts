import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { damaged, tooManyPages } from '../../failures.ts';
import { assemble } from '../../layout/assemble.ts';
import type { Extraction, ReadOptions } from '../../reader.ts';
import { isHidden, WHITE } from '../../visibility.ts';
import { cellsOf } from '../cells.ts';
import { isGarbled } from '../garbled.ts';
import { isMicroscopic, passagesOf } from '../hidden.ts';
import { mendHyphens } from '../hyphens.ts';
import { joinPages, type PrintedPage } from '../join-pages.ts';
import { linesOf } from '../lines.ts';
import { inReadingOrder } from '../reading-order.ts';
import { reunited } from '../reunite.ts';
import { holdsMiddleOf, type Shape } from '../shapes.ts';
import type { PlacedWord } from '../words.ts';
import { Painter } from './painter.ts';

/** In points. A thinner shape is a rule, which hides nothing and shows nothing up. */
const THINNEST = 5;

/** A browser draws some bold type as outlines, and lays inkless text over them. */
function isOutlineOf({ box: letter, size }: PlacedWord, { box, colour }: Shape): boolean {
  const height = box.top - box.bottom;
  const isOver =
    box.left < letter.right && box.right > letter.left && box.bottom < letter.top && box.top > letter.bottom;
  return isOver && colour !== null && height > size / 3 && height < 1.5 * size;
}

/** The page is not drawn, so a word on a picture or a gradient gets the benefit of the doubt. */
function shows(word: PlacedWord, shapes: Shape[]): boolean {
  const top = shapes.findLast(({ box }) => box.top - box.bottom > THINNEST && holdsMiddleOf(box, word.box));
  if (word.colour === null) return top?.isPicture === true || shapes.some((shape) => isOutlineOf(word, shape));
  const isPaintedOver = top !== undefined && top.order > word.object && top.colour !== null;
  return !isPaintedOver && !isHidden({ colour: word.colour, background: top ? top.colour : WHITE });
}

async function readPage(page: PDFPageProxy): Promise<PrintedPage & { hidden: string[] }> {
  const [left = 0, bottom = 0, right = 0, top = 0] = page.view;
  const bounds = { left, bottom, right, top };
  const { words, shapes } = new Painter(bounds).follow(await page.getOperatorList({ annotationMode: 0 }));
  const hidden = new Set(
    words.filter((word) => isMicroscopic(word) || !holdsMiddleOf(bounds, word.box) || !shows(word, shapes)),
  );
  const cells = cellsOf(words.filter((word) => !hidden.has(word)));
  return { lines: linesOf(reunited(inReadingOrder(cells))), bounds, hidden: passagesOf(words, hidden) };
}

/** pdf-parse opens some damaged files that PDFium refuses. It is slower, and tells neither bold type nor tables. */
export async function readDamagedPdf(bytes: Buffer, { password, limits }: ReadOptions): Promise<Extraction> {
  const { PDFParse } = await import('pdf-parse');
  // It takes the memory that it is given away from its owner, so it gets a copy.
  const parser = new PDFParse({ data: new Uint8Array(bytes), isEvalSupported: false, ...(password && { password }) });
  try {
    // biome-ignore lint/complexity/useLiteralKeys: its public methods give text without colour, and so with what is hidden.
    const file: PDFDocumentProxy = await parser['load']();
    if (file.numPages > limits.pdfPages) throw tooManyPages(limits.pdfPages, 'pages');
    const pages: Awaited<ReturnType<typeof readPage>>[] = [];
    for (let number = 1; number <= file.numPages; number++) pages.push(await readPage(await file.getPage(number)));
    const document = assemble(mendHyphens(joinPages(pages)));
    if (document.text === '' || isGarbled(document.text)) throw damaged();
    return { ...document, hidden: pages.flatMap(({ hidden }) => hidden), pages: file.numPages };
  } finally {
    await parser.destroy();
  }
}
