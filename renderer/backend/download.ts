import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { Download } from '../../main/backend/downloads.ts';
import { useHost } from './api.ts';

/** Time for the browser to take the bytes, of which it gives no sign. */
const KEPT_MS = 60_000;

/** Hands a file to the browser's downloads, or to Electron's "Save as" dialog. */
export function useDownload(): UseMutationResult<void, Error, Download> {
  const { download } = useHost();
  return useMutation({
    async mutationFn(request) {
      const file = await download(request);
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    },
  });
}
