import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { putInPlace } from '../../common/files.ts';

/** Writes beside the file and renames, so that nobody ever sees half of it. Resumes are for their owner's eyes only. */
export async function writeAtomically(path: string, content: Uint8Array, options: { flush: boolean }): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, content, { ...options, flag: 'wx', mode: 0o600 });
    putInPlace(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
