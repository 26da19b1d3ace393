import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { Download } from '../../main/backend/downloads.ts';
import { useHost } from './api.ts';

/** Time for the browser to take the bytes, of which it gives no sign. */
const KEPT_MS = 60_000;

/** Hands a file to the browser's downloads, or to Electron's "Save as" dialog. */
function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function useDownload(): UseMutationResult<void, Error, Download> {
  const { download } = useHost();
  return useMutation({ mutationFn: async (request) => save(await download(request)) });
}

/** A resume's file, as it came. */
export function useDownloadOriginal(): UseMutationResult<void, Error, { hash: string; name: string }> {
  const { original } = useHost();
  return useMutation({ mutationFn: async ({ hash, name }) => save(new File([await original(hash)], name)) });
}
