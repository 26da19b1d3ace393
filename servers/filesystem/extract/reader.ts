import type { TextDocument } from '../../../common/document.ts';
import type { Origin } from '../../../common/origin.ts';
import type { Limits } from '../limits.ts';

export interface ReadOptions {
  password?: string | undefined;
  /** Whether pictures of text are recognised. If not, a file that needs it fails with `NeedsOcr`. */
  ocr: boolean;
  limits: Limits;
}

/** What one format's reader finds. */
export interface Extraction extends TextDocument {
  hidden?: string[];
  /** The targets of its links. */
  links?: string[];
  pages?: number;
  /** Starts with the year, month and day: `2026-03-01T09:30Z` or `D:20260301093000`. */
  saved?: string | undefined;
  ocr?: boolean;
  origin?: Origin;
}

export type Reader = (bytes: Buffer, options: ReadOptions) => Extraction | Promise<Extraction>;
