import { damaged, tooManyPages } from '../failures.ts';
import { assemble } from '../layout/assemble.ts';
import { plainLines } from '../layout/plain.ts';
import type { Extraction, ReadOptions } from '../reader.ts';
import { isGarbled } from './garbled.ts';
import { mendHyphens } from './hyphens.ts';

/** pdf-parse opens some damaged files that PDFium refuses. It is slower, and cannot tell hidden text. */
export async function readDamagedPdf(bytes: Buffer, { password, limits }: ReadOptions): Promise<Extraction> {
  const { PDFParse } = await import('pdf-parse');
  // It takes the memory that it is given away from its owner, so it gets a copy.
  const parser = new PDFParse({ data: new Uint8Array(bytes), isEvalSupported: false, ...(password && { password }) });
  try {
    const { text, total } = await parser.getText({ pageJoiner: '', first: limits.pdfPages });
    if (total > limits.pdfPages) throw tooManyPages(limits.pdfPages, 'pages');
    if (text.trim() === '' || isGarbled(text)) throw damaged();
    return { ...assemble(mendHyphens(plainLines(text))), pages: total };
  } finally {
    await parser.destroy();
  }
}
