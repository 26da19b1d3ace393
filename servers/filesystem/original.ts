import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../../common/errors.ts';
import { type ArchiveFormat, type FileFacts, isArchive } from './contract.ts';
import { formatOf, HEADERS_BYTES, largeFormatOf } from './format.ts';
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
        facts: { size: stats.size, modified: stats.mtime.toISOString(), hash, format: await formatOf(bytes, path) },
      };
    }
    await setTimeout(COPY_WAIT_MS);
  }
  throw new UserError('TIMEOUT', 'This file is still being copied. Try again when the copy has finished.');
}

/** The format of a ZIP file or of saved mail that is larger than a resume may be, and within its own limit. */
async function largeArchiveAt(path: string, limits: Limits): Promise<ArchiveFormat | null> {
  const { size } = statFile(path);
  const format = size > limits.fileBytes ? await largeFormatOf(path, await readRange(path, 0, HEADERS_BYTES)) : null;
  if (format !== 'zip' && format !== 'mbox' && format !== 'eml' && format !== 'msg') return null;
  refuseIfTooLarge(format, size, limits);
  return format;
}

function refuseIfTooLarge(format: ArchiveFormat, size: number, { mailBytes, archiveBytes }: Limits): void {
  if ((format === 'eml' || format === 'msg') && size > mailBytes) throw tooLarge('This message', mailBytes);
  if (size > archiveBytes) throw tooLarge('This archive', archiveBytes);
}

/** The facts of any file. An archive may be far larger than a resume, so it is never held in memory. */
export async function factsOf(path: string, limits: Limits): Promise<FileFacts> {
  const format = await largeArchiveAt(path, limits);
  if (!format) return (await loadOriginal(path, limits)).facts;
  const { size, mtime } = statFile(path);
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return { size, modified: mtime.toISOString(), hash: hash.digest('hex'), format };
}

/** Refuses any other file, and an archive that is over its limit. */
export async function archiveFormatOf(path: string, limits: Limits): Promise<ArchiveFormat> {
  const { size } = statFile(path);
  const format = size > 0 && ((await largeArchiveAt(path, limits)) ?? (await loadOriginal(path, limits)).facts.format);
  if (!format || !isArchive(format))
    throw new UserError('UNSUPPORTED_TYPE', 'This is not a ZIP archive, saved mail or a list. Unpack it by hand.');
  refuseIfTooLarge(format, size, limits);
  return format;
}
