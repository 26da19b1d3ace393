/** Loaded only when the first PDF is shown: pdf.js is larger than the rest of the window. */
import { GlobalWorkerOptions, getDocument, type PDFPageProxy, PDFWorker, TextLayer } from 'pdfjs-dist';
import workerAddress from 'pdfjs-dist/build/pdf.worker.min.mjs?url';
import styles from './document.module.css';

/** Every page is drawn ahead of time, and a page takes megabytes. A longer document is shown as text. */
const MAX_PAGES = 12;

export type DrawPdf = (bytes: ArrayBuffer, width: number, signal: AbortSignal) => Promise<HTMLElement[]>;

async function drawPage(page: PDFPageProxy, width: number): Promise<HTMLElement> {
  const scale = width / page.getViewport({ scale: 1 }).width;
  const viewport = page.getViewport({ scale });
  const sharp = page.getViewport({ scale: scale * devicePixelRatio });
  const canvas = Object.assign(document.createElement('canvas'), { width: sharp.width, height: sharp.height });
  const words = Object.assign(document.createElement('div'), { className: styles.words });
  const sheet = Object.assign(document.createElement('div'), { className: styles.sheet });
  sheet.style.setProperty('--total-scale-factor', String(scale * page.userUnit));
  sheet.style.width = `${width}px`;
  sheet.style.height = `${viewport.height}px`;
  sheet.append(canvas, words);
  await Promise.all([
    page.render({ canvas, viewport: sharp }).promise,
    new TextLayer({ textContentSource: page.streamTextContent(), container: words, viewport }).render(),
  ]);
  return sheet;
}

/** One worker serves every document, since starting one takes longer than drawing a resume. */
export function startPdfDrawing(): DrawPdf {
  GlobalWorkerOptions.workerSrc = workerAddress;
  const worker = new PDFWorker();
  return async (data, width, signal) => {
    const loading = getDocument({ data, worker, isEvalSupported: false, useWasm: false, verbosity: 0 });
    try {
      const pdf = await loading.promise;
      if (pdf.numPages > MAX_PAGES) throw new Error(`It has more than ${MAX_PAGES} pages.`);
      const sheets: HTMLElement[] = [];
      for (let number = 1; number <= pdf.numPages; number++) {
        signal.throwIfAborted();
        sheets.push(await drawPage(await pdf.getPage(number), width));
      }
      return sheets;
    } finally {
      await loading.destroy();
    }
  };
}
