/** A browser gives the contents of what is dropped, never its path, so a copy is kept under `imports/`. */
import { createWriteStream } from 'node:fs';
import { mkdir, rm, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { systemCodeOf, UserError } from '../../common/errors.ts';

/** Room for a large ZIP export. A single resume over the reader's own limit is listed under "Needs attention". */
const MAX_UPLOAD_BYTES = 1024 ** 3;

/** What some system would read as more than a name: `a\b`, `C:`, `cv.pdf:stream`. */
const RESERVED_CHARACTER = /[\p{Cc}\\/:*?"<>|]/gu;
/** Windows opens a device for `NUL` or `con.txt`. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
/** `..`, and the `.. ` that Windows reads as the same. */
const ONLY_DOTS = /^[. ]*$/;

function safeName(name: string): string {
  if (ONLY_DOTS.test(name)) throw new UserError('INVALID_PATH', `"${name}" cannot be the name of a file or folder.`);
  return (DEVICE_NAME.test(name) ? `_${name}` : name).replace(RESERVED_CHARACTER, '_');
}

/** Each drop gets a new folder, so that one applicant's `cv.pdf` never replaces another's. */
export async function beginImport(imports: string, wanted: string): Promise<{ name: string; path: string }> {
  await mkdir(imports, { recursive: true });
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? safeName(wanted) : `${safeName(wanted)} ${copy}`;
    try {
      await mkdir(join(imports, name));
      return { name, path: join(imports, name) };
    } catch (error) {
      if (systemCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}

export interface Upload {
  /** Inside `imports/`, with `/` between its parts. */
  path: string;
  /** Kept, because a resume that does not date itself is dated by its file. */
  modified: Date;
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

async function* capped({ path, content }: Upload, limit: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > limit) throw new UserError('FILE_TOO_LARGE', `${path} is too large to copy. Watch its folder instead.`);
    yield chunk;
  }
}

export async function saveUpload(imports: string, upload: Upload, limit = MAX_UPLOAD_BYTES): Promise<void> {
  const file = join(imports, ...upload.path.split('/').map(safeName));
  await mkdir(dirname(file), { recursive: true });
  try {
    await pipeline(capped(upload, limit), createWriteStream(file, { flags: 'wx' }));
  } catch (error) {
    if (systemCodeOf(error) === 'EEXIST') throw new UserError('INVALID_PATH', `${upload.path} was already copied.`);
    // Half a resume would be ranked as if it were whole.
    await rm(file, { force: true });
    throw error;
  }
  await utimes(file, upload.modified, upload.modified);
}
