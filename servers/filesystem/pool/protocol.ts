/** The messages between the server and a reader process: one request, then one reply. */
import type { ErrorCode } from '../../../common/errors.ts';
import type { Contents, OpenRequest, SheetsRequest } from '../contents.ts';
import type { Document } from '../extract/document.ts';
import type { ReadOptions } from '../extract/reader.ts';
import type { Sheet } from '../lists/sheets.ts';

export interface ReadRequest extends ReadOptions {
  path: string;
}

export type Request = ReadRequest | OpenRequest | SheetsRequest;

export type Reply =
  | { document: Document }
  | { contents: Contents }
  | { sheets: Sheet[] }
  | { code: ErrorCode; message: string; needsOcr: boolean };
