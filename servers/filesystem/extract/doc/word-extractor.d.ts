/** The parts of the library that it publishes no types for. */
declare module 'word-extractor/lib/buffer-reader.js' {
  export default class BufferReader {
    constructor(bytes: Buffer);
  }
}

declare module 'word-extractor/lib/word-ole-extractor.js' {
  import type { Document } from 'word-extractor';
  import type BufferReader from 'word-extractor/lib/buffer-reader.js';

  /** A stretch of text, and where it lies in the file's main stream. Its length must not change. */
  export interface Piece {
    text: string;
    startFilePos: number;
    /** Bytes for each character. */
    bpc: number;
  }

  export default class WordOleExtractor {
    protected _pieces: Piece[];
    extract(reader: BufferReader): Promise<Document>;
    protected writeCharacterProperties(main: Buffer, table: Buffer): void;
    protected writeParagraphProperties(main: Buffer, table: Buffer): void;
  }
}
