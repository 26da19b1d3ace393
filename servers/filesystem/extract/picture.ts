import { NeedsOcr, tooManyPages } from './failures.ts';
import { assemble } from './layout/assemble.ts';
import { plainLines } from './layout/plain.ts';
import { withOcr } from './ocr.ts';
import type { Extraction, ReadOptions } from './reader.ts';

/** Pictures of a resume's pages, as files of their own or pasted into an otherwise empty document. */
export async function readPictures(pictures: Buffer[], { ocr, limits }: ReadOptions): Promise<Extraction> {
  if (pictures.length > limits.ocrPages) throw tooManyPages(limits.ocrPages, 'scanned pages');
  if (!ocr) throw new NeedsOcr();
  return withOcr(async (recognise) => {
    const texts: string[] = [];
    for (const picture of pictures) texts.push(await recognise(picture));
    return { ...assemble(plainLines(texts.join('\n\n'))), pages: pictures.length, ocr: true };
  });
}

export function readPicture(bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  return readPictures([bytes], options);
}
