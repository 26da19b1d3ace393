/** The library's reader of Word 97 files, for which no types are published. */
declare module 'word-extractor/lib/buffer-reader.js' {
  export default class BufferReader {
    constructor(bytes: Buffer);
  }
}

declare module 'word-extractor/lib/word-ole-extractor.js' {
  import type BufferReader from 'word-extractor/lib/buffer-reader.js';

  interface Options {
    filterUnicode?: boolean;
    includeBody?: boolean;
    includeFooters?: boolean;
    includeHeadersAndFooters?: boolean;
  }

  type Document = Record<
    'getBody' | 'getHeaders' | 'getFooters' | 'getFootnotes' | 'getTextboxes',
    (options: Options) => string
  >;

  /** A stretch of text, and where it lies in the file's main stream. Its length must not change. */
  export interface Piece {
    text: string;
    startFilePos: number;
    /** How many characters come before it. */
    startCp: number;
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
