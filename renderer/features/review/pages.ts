/** The original pages of a PDF, drawn once and kept for as long as the user may step back to them. */
import { queryOptions, type UndefinedInitialDataOptions } from '@tanstack/react-query';
import type { Connection } from '../../backend/connection.ts';
import type { DrawPdf } from '../../ui/document/pdf.ts';

/** A drawn page takes megabytes, so those that are not on screen or next are soon let go. */
const KEEP_MS = 2000;

let drawing: Promise<DrawPdf> | undefined;

export function pagesQuery(
  { original }: Connection,
  hash: string,
  width: number,
): UndefinedInitialDataOptions<HTMLElement[]> {
  return queryOptions<HTMLElement[]>({
    queryKey: ['pages', hash, width],
    async queryFn({ signal }) {
      drawing ??= import('../../ui/document/pdf.ts').then(({ startPdfDrawing }) => startPdfDrawing());
      const [draw, bytes] = await Promise.all([drawing, original(hash, signal)]);
      return draw(bytes, width, signal);
    },
    gcTime: KEEP_MS,
    structuralSharing: false,
  });
}
