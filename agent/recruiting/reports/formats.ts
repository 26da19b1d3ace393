import { z } from 'zod';

/** Each is also its file's extension. */
export const ExportFormat = z.enum(['xlsx', 'csv', 'pdf', 'md', 'txt']);
export type ExportFormat = z.infer<typeof ExportFormat>;

export const PackFormat = z.enum(['pdf', 'docx']);
export type PackFormat = z.infer<typeof PackFormat>;

export interface ExportedFile {
  /** A name to offer when saving. */
  name: string;
  bytes: Uint8Array;
}

/** `ICU Nurse / Nights` becomes `icu-nurse-nights`, which is safe in a file's name on every system. */
export function slugOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-').slice(0, 60);
}
