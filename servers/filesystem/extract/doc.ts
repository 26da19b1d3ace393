import WordExtractor from 'word-extractor';
import { passwordProtected } from './failures.ts';
import { linksInFields } from './links.ts';
import type { Reading } from './reader.ts';

/** Word's own header starts a sector of the file with this number, and has a flag for a password. */
const WORD_MAGIC = 0xa5ec;
const SECTOR_BYTES = 512;
const FLAGS_OFFSET = 10;
const ENCRYPTED_FLAG = 0x100;

function hasPassword(bytes: Buffer): boolean {
  for (let at = SECTOR_BYTES; at + SECTOR_BYTES <= bytes.length; at += SECTOR_BYTES) {
    if (bytes.readUInt16LE(at) === WORD_MAGIC) return (bytes.readUInt16LE(at + FLAGS_OFFSET) & ENCRYPTED_FLAG) !== 0;
  }
  return false;
}

/** Word 97 to 2003. */
export async function readDoc(bytes: Buffer): Promise<Reading> {
  if (hasPassword(bytes)) throw passwordProtected();
  const document = await new WordExtractor().extract(bytes);
  // Left to itself, the library turns curly quotes and dashes into plain ones, which no other format does.
  const asWritten = { filterUnicode: false, includeFooters: false, includeBody: true };
  const stories = [
    document.getHeaders(asWritten),
    document.getTextboxes({ ...asWritten, includeBody: false }),
    Reflect.apply(document.getBody, document, [asWritten]),
    document.getTextboxes({ ...asWritten, includeHeadersAndFooters: false }),
    document.getFootnotes(),
    document.getFooters(),
  ];
  // The library drops the codes of fields. Word stores text with one byte to a character, or with two.
  const codes = `${bytes.toString('latin1')} ${bytes.toString('utf16le')}`;
  return { text: stories.join('\n\n'), links: linksInFields(codes) };
}
