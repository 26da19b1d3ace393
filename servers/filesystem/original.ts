import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../../common/errors.ts';
import type { FileFacts } from './contract.ts';
import { formatOf, startsLikeZip, zipFormatOf } from './format.ts';
import { type Limits, tooLarge } from './limits.ts';

const COPY_WAIT_MS = 250;
const COPY_ATTEMPTS = 4;

/** `.cv.pdf.icloud`, which a Mac leaves in the place of a file that it has moved to iCloud. */
const ICLOUD_PLACEHOLDER = /^\..+\.icloud$/;

/** Refuses folders, and pipes and devices too, since opening one could wait for ever. */
export function statFile(path: string): Stats {
  const stats = statSync(path);
  if (!stats.isFile()) throw new UserError('INVALID_PATH', 'This is not a file. Give the path of a file.');
  return stats;
}

/** Differs whenever the file's content may. */
export function versionOf({ size, mtimeMs, ctimeMs }: Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

export function readRange(path: string, start: number, length: number): Promise<Buffer> {
  return buffer(createReadStream(path, { start, end: start + length - 1 }));
}

/** A file's bytes, and what can be told without reading it as a document. */
export async function loadOriginal(path: string, limits: Limits): Promise<{ bytes: Buffer; facts: FileFacts }> {
  if (ICLOUD_PLACEHOLDER.test(basename(path))) {
    throw new UserError(
      'NOT_FOUND',
      'This file is in iCloud, and not on this computer. In Finder, choose Download Now.',
    );
  }
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
    const stats = statFile(path);
    if (stats.size === 0) throw new UserError('EMPTY_FILE', 'This file is empty. Ask for it to be sent again.');
    if (stats.size > limits.fileBytes) throw tooLarge('This file', limits.fileBytes);
    const bytes = readFileSync(path);
    if (versionOf(statFile(path)) === versionOf(stats)) {
      const hash = createHash('sha256').update(bytes).digest('hex');
      return {
        bytes,
        facts: { size: stats.size, modified: stats.mtime.toISOString(), hash, format: await formatOf(bytes) },
      };
    }
    await setTimeout(COPY_WAIT_MS);
  }
  throw new UserError('TIMEOUT', 'This file is still being copied. Try again when the copy has finished.');
}

/** The facts of any file. An archive may be far larger than a resume, so it is never held in memory. */
export async function factsOf(path: string, limits: Limits): Promise<FileFacts> {
  const { size, mtime } = statFile(path);
  const isLargeArchive =
    size > limits.fileBytes && startsLikeZip(await readRange(path, 0, 4)) && (await zipFormatOf(path)) === 'zip';
  if (!isLargeArchive) return (await loadOriginal(path, limits)).facts;
  if (size > limits.archiveBytes) throw tooLarge('This archive', limits.archiveBytes);
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return { size, modified: mtime.toISOString(), hash: hash.digest('hex'), format: 'zip' };
}
