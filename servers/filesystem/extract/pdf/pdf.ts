import { UserError } from '../../../../common/errors.ts';
import { ASKS_FOR_PASSWORD } from '../../contract.ts';
import { NeedsOcr, refuseOwnExport, tooManyPages } from '../failures.ts';
import { assemble } from '../layout/assemble.ts';
import { plainLines } from '../layout/plain.ts';
import type { Extraction, Reader, ReadOptions } from '../reader.ts';
import { readDamagedPdf } from './damaged/second-reader.ts';
import { mergeFilledIn } from './filled-in.ts';
import { mendHyphens } from './hyphens.ts';
import { joinPages } from './join-pages.ts';
import { type PageReading, readPage } from './page.ts';
import { loadPdfium, type Pdfium, SCRATCH_BYTES } from './pdfium.ts';
import { greyPictureOf } from './render.ts';

const WRONG_PASSWORD = 4;
/** About 250 dots an inch on A4. */
const OCR_PIXELS = 2_900;

/** PDFium refused the file or one of its pages. */
class Refused extends Error {}

function withText<Result>(pdfium: Pdfium, text: string, use: (pointer: number) => Result): Result {
  const pointer = pdfium.copyIn(Buffer.from(`${text}\0`));
  const result = use(pointer);
  pdfium.api.free(pointer);
  return result;
}

function withPage<Result>({ api }: Pdfium, document: number, index: number, use: (page: number) => Result): Result {
  const page = api.FPDF_LoadPage(document, index);
  if (!page) throw new Refused();
  const result = use(page);
  api.FPDF_ClosePage(page);
  return result;
}

function readPageAt(pdfium: Pdfium, document: number, index: number): PageReading {
  const { blank, isForm } = withPage(pdfium, document, index, (page) => ({
    blank: readPage(pdfium, document, page, { isForm: false }),
    isForm: mergeFilledIn(pdfium, page),
  }));
  if (!isForm) return blank;
  // Merging drops the page's links, and makes a scan that was typed on look like a typed page.
  const { lines, hidden } = withPage(pdfium, document, index, (page) => readPage(pdfium, document, page, { isForm }));
  return { ...blank, lines, hidden };
}

function propertyOf(pdfium: Pdfium, document: number, name: string): string {
  const length = withText(pdfium, name, (key) =>
    pdfium.api.FPDF_GetMetaText(document, key, pdfium.scratch, SCRATCH_BYTES),
  );
  return length > 2 && length <= SCRATCH_BYTES ? pdfium.bytesAt(pdfium.scratch, length - 2).toString('utf16le') : '';
}

/** Recognises the pages that need it, or all if none does. Spoilt pages past the limit keep the text that they have. */
async function recognisePages(pdfium: Pdfium, document: number, pages: PageReading[], most: number): Promise<void> {
  const { withOcr } = await import('../ocr.ts');
  const needy = pages.filter(({ fault }) => fault !== null);
  const [spoilt, unread] = [
    needy.filter(({ fault }) => fault === 'spoilt'),
    needy.filter(({ fault }) => fault !== 'spoilt'),
  ];
  if (unread.length > most) throw tooManyPages(most, 'scanned pages');
  await withOcr(async (recognise) => {
    for (const page of (needy.length > 0 ? [...unread, ...spoilt] : pages).slice(0, most)) {
      const picture = withPage(pdfium, document, pages.indexOf(page), (handle) =>
        greyPictureOf(pdfium, handle, OCR_PIXELS),
      );
      const text = await recognise(picture);
      // A title over a photograph looks like a scan, and its own text is better than none.
      if (text !== '' || page.fault === 'garbled') page.lines = plainLines(text);
    }
  });
}

async function readDocument(pdfium: Pdfium, document: number, { ocr, limits }: ReadOptions): Promise<Extraction> {
  refuseOwnExport(propertyOf(pdfium, document, 'Keywords'));
  const count = pdfium.api.FPDF_GetPageCount(document);
  if (count === 0) throw new Refused();
  if (count > limits.pdfPages) throw tooManyPages(limits.pdfPages, 'pages');
  const pages = Array.from({ length: count }, (_, index) => readPageAt(pdfium, document, index));
  if (ocr) await recognisePages(pdfium, document, pages, limits.ocrPages);
  else if (pages.some(({ fault }) => fault !== null) || pages.every((page) => page.lines.length === 0))
    throw new NeedsOcr();
  return {
    ...assemble(mendHyphens(joinPages(pages))),
    hidden: pages.flatMap((page) => page.hidden),
    links: pages.flatMap((page) => page.links),
    pages: count,
    saved: propertyOf(pdfium, document, 'ModDate') || propertyOf(pdfium, document, 'CreationDate'),
    ocr,
  };
}

async function readWithPdfium(pdfium: Pdfium, bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  const { api } = pdfium;
  const data = pdfium.copyIn(bytes);
  const open = (password: string): number =>
    withText(pdfium, password, (key) => api.FPDF_LoadMemDocument(data, bytes.length, key));
  const document = open('') || (options.password ? open(options.password) : 0);
  try {
    if (document) return await readDocument(pdfium, document, options);
    if (api.FPDF_GetLastError() !== WRONG_PASSWORD) throw new Refused();
    const advice = options.password ? 'That password does not open this PDF. Try another.' : ASKS_FOR_PASSWORD;
    throw new UserError('ENCRYPTED', advice);
  } finally {
    api.FPDF_CloseDocument(document);
    api.free(data);
  }
}

/** PDFium reads every PDF that it can, and pdf-parse tries the rest. */
export async function createPdfReader(): Promise<Reader> {
  let pdfium = await loadPdfium();
  return async (file, options) => {
    const bytes = file.subarray(Math.max(0, file.indexOf('%PDF-')));
    try {
      return await readWithPdfium(pdfium, bytes, options);
    } catch (error) {
      if (error instanceof UserError) throw error;
      // After a fault inside WebAssembly its memory cannot be trusted with the next file.
      if (!(error instanceof Refused)) pdfium = await loadPdfium();
      return readDamagedPdf(bytes, options);
    }
  };
}
