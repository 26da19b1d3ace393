import type { Connection } from '../../backend/connection.ts';
import type { LooseFile } from '../../platform/platform.ts';

/** A browser keeps six connections to a host. This leaves one for events and one for the screen. */
const LANES = 4;

interface Copying {
  signal: AbortSignal;
  onProgress(done: number): void;
}

/** Copies files into a new folder of the workspace. One that fails is named, and does not stop the rest. */
export async function copyPile(
  { client, upload }: Connection,
  { name, files }: { name: string; files: LooseFile[] },
  { signal, onProgress }: Copying,
): Promise<{ path: string; failed: string[] }> {
  if (files.length === 0) throw new Error(`There are no files in ${name}. Drop the folder that holds the resumes.`);
  const folder = await client.library.beginImport.mutate({ name });
  const waiting = files.values();
  const failed: string[] = [];
  let done = 0;

  async function lane(): Promise<void> {
    for (const { path, file } of waiting) {
      if (signal.aborted) return;
      await upload(`${folder.name}/${path}`, file, signal).catch(() => signal.aborted || failed.push(path));
      onProgress(++done);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return { path: folder.path, failed };
}
