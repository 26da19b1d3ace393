import { readPictures } from './picture.ts';
import type { Extraction, ReadOptions } from './reader.ts';

/** The header says here where the first page is described, and each description ends with the place of the next. */
const FIRST_PAGE = 4;
const ENTRY_BYTES = 12;

/** The OCR engine reads only a TIFF file's first page, so each page is given as a copy of the file that starts there. */
function pagesOf(bytes: Buffer, most: number): Buffer[] {
  const isLittleEndian = bytes.toString('latin1', 0, 2) === 'II';
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const pages: Buffer[] = [];
  for (let link = FIRST_PAGE; pages.length <= most; ) {
    const place = view.getUint32(link, isLittleEndian);
    if (place === 0) break;
    pages.push(
      Buffer.concat([bytes.subarray(0, FIRST_PAGE), bytes.subarray(link, link + 4), bytes.subarray(FIRST_PAGE + 4)]),
    );
    link = place + 2 + ENTRY_BYTES * view.getUint16(place, isLittleEndian);
  }
  return pages;
}

/** As scanners and fax machines save: many pages in one file. */
export function readTiff(bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  return readPictures(pagesOf(bytes, options.limits.ocrPages), options);
}
