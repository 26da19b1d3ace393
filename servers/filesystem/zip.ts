import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { systemCodeOf } from '../../common/errors.ts';
import { damaged, passwordProtected } from './extract/failures.ts';
import { tooLarge, tooManyEntries } from './limits.ts';

export interface ZipEntry {
  /** With `/` between folders. It is as the archive gives it, and may lead anywhere. */
  name: string;
  size: number;
  isLink: boolean;
  /** Fails rather than give more than `size` bytes. */
  read(): Promise<Buffer>;
}

export interface ZipSize {
  entries: number;
  bytes: number;
}

const UTF8_NAME_FLAG = 0x800;
/** The kind of file, in the top four bits of an entry's Unix attributes. */
const SYMBOLIC_LINK = 0xa;

function zipEntryOf(zip: ZipFile, entry: Entry): ZipEntry {
  // macOS writes names in UTF-8 without saying so.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAME_FLAG : entry.generalPurposeBitFlag;
  return {
    name: yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false),
    size: entry.uncompressedSize,
    isLink: entry.externalFileAttributes >>> 28 === SYMBOLIC_LINK,
    async read() {
      if (entry.isEncrypted()) throw passwordProtected();
      try {
        return await buffer(await zip.openReadStreamPromise(entry));
      } catch {
        throw damaged();
      }
    },
  };
}

/** The entries of a ZIP file in memory or on disk. One on disk can be read only until the loop over them ends. */
export async function* entriesIn(source: Buffer | string): AsyncGenerator<ZipEntry> {
  // Left to decode names itself, yauzl gives up on a whole archive at the first unsafe one.
  const options = { decodeStrings: false };
  try {
    const zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(source, options));
    for await (const entry of zip.eachEntry()) yield zipEntryOf(zip, entry);
  } catch (error) {
    throw systemCodeOf(error)?.match(/^E[A-Z]+$/) ? error : damaged();
  }
}

/** Adds up what a ZIP file says it holds, and refuses too much before anything is unpacked. */
export async function measureWithin(source: Buffer | string, limit: ZipSize): Promise<ZipSize> {
  const total = { entries: 0, bytes: 0 };
  for await (const { size } of entriesIn(source)) {
    total.bytes += size;
    if (total.bytes > limit.bytes) throw tooLarge('Unpacked, this file', limit.bytes);
    if (++total.entries > limit.entries) throw tooManyEntries(limit.entries, 'entries');
  }
  return total;
}
