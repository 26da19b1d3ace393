import BufferReader from 'word-extractor/lib/buffer-reader.js';
import WordOleExtractor, { type Piece } from 'word-extractor/lib/word-ole-extractor.js';
import { passwordProtected } from '../failures.ts';
import { assemble } from '../layout/assemble.ts';
import { inArea, joinParts } from '../layout/line.ts';
import { plainLines } from '../layout/plain.ts';
import { linksInFields } from '../links.ts';
import type { Extraction } from '../reader.ts';
import { isHidden } from '../visibility.ts';
import { type Run, runsIn } from './looks.ts';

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

const CELL_END = '\x07';
/** The end of a cell, when the next holds several paragraphs and so is a column of the page. */
const BEFORE_TALL_CELL = new RegExp(`${CELL_END}(?=[^${CELL_END}\\r\\n]*\\r)`, 'g');

/** Where the header gives the lengths of the body, footnotes, headers, comments and endnotes. Text boxes follow them. */
const STORY_LENGTHS = [0x4c, 0x50, 0x54, 0x5c, 0x60];

/** How many characters of the document come before an offset in the main stream, or -1 if it lies outside this piece. */
function placeIn({ startFilePos, bpc, startCp, text }: Piece, offset: number): number {
  const place = (offset - startFilePos) / bpc;
  return place >= 0 && place < text.length ? startCp + place : -1;
}

/** Blanks the part of a piece that a run covers, and gives what it said. The marks of cells and fields stay. */
function cutOut({ start, end }: Run, piece: Piece): string {
  const [from, to] = [start, end].map((offset) => Math.max(0, (offset - piece.startFilePos) / piece.bpc));
  const words = piece.text.slice(from, to);
  if (words !== '') piece.text = piece.text.slice(0, from) + words.replace(/[ -\uffff]/g, ' ') + piece.text.slice(to);
  return words;
}

/** The library gives hidden text as text, and runs the cells of a layout table into one line. */
class Extractor extends WordOleExtractor {
  readonly hidden: string[] = [];

  protected override writeCharacterProperties(main: Buffer, table: Buffer): void {
    super.writeCharacterProperties(main, table);
    const boxesStart = STORY_LENGTHS.reduce((sum, offset) => sum + main.readUInt32LE(offset), 0);
    let passageEnd = -1;
    for (const run of runsIn({ main, table })) {
      // A text box may be of any colour.
      const isInBox = this._pieces.some((piece) => placeIn(piece, run.start) >= boxesStart);
      if (!isHidden(isInBox ? { ...run.look, background: null } : run.look)) continue;
      const words = this._pieces.map((piece) => cutOut(run, piece)).join('');
      this.hidden.push(run.start === passageEnd ? `${this.hidden.pop()}${words}` : words);
      passageEnd = run.end;
    }
  }

  protected override writeParagraphProperties(main: Buffer, table: Buffer): void {
    super.writeParagraphProperties(main, table);
    for (const piece of this._pieces) piece.text = piece.text.replace(BEFORE_TALL_CELL, '\r');
  }
}

/** Word 97 to 2003. */
export async function readDoc(bytes: Buffer): Promise<Extraction> {
  if (hasPassword(bytes)) throw passwordProtected();
  const extractor = new Extractor();
  const document = await extractor.extract(new BufferReader(bytes));
  // Left to itself, the library turns curly quotes and dashes into plain ones, which no other format does.
  const asWritten = { filterUnicode: false, includeFooters: false, includeBody: true };
  const parts = [
    inArea('header', plainLines(document.getHeaders(asWritten))),
    inArea('box', plainLines(document.getTextboxes({ ...asWritten, includeBody: false }))),
    plainLines(document.getBody(asWritten)),
    inArea('box', plainLines(document.getTextboxes({ ...asWritten, includeHeadersAndFooters: false }))),
    inArea('footer', plainLines(document.getFootnotes(asWritten))),
    inArea('footer', plainLines(document.getFooters(asWritten))),
  ];
  // The library drops the codes of fields. Word stores text with one byte to a character, or with two.
  const codes = `${bytes.toString('latin1')} ${bytes.toString('utf16le')}`;
  return { ...assemble(joinParts(parts)), hidden: extractor.hidden, links: linksInFields(codes) };
}
