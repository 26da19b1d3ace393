import { join, posix } from 'node:path';
import { isDiskFull, UserError } from '../../common/errors.ts';
import { type Failure, failureOf } from '../kit/contract.ts';
import { writeAtomically } from './atomic-write.ts';
import { isInside } from './containment.ts';
import { explained } from './disk-errors.ts';
import { formatOf, startsLikeZip } from './format.ts';
import { type Limits, tooLarge } from './limits.ts';
import { isLitter } from './litter.ts';
import { readRange, statFile } from './original.ts';
import type { AllowedPath, Sandbox } from './sandbox.ts';
import { entriesIn, measureWithin, type ZipEntry } from './zip.ts';

interface ArchiveParts {
  sandbox: Sandbox;
  limits: Limits;
  signal: AbortSignal;
}

interface Unpacked {
  files: string[];
  skipped: (Failure & { entry: string })[];
}

/** `../cv.pdf`, `/etc/cv.pdf` or `C:/cv.pdf`. */
const LEADS_OUTSIDE = /^\/|^[a-z]:\/|(?:^|\/)\.\.(?:\/|$)/i;
/** What Windows forbids in a name: `:` or `?` anywhere, a final dot or space, and devices such as `con.txt`. */
const UNPORTABLE = /[<>:"|?*\p{Cc}]|[. ](?=\/|$)|(?<=(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d))(?=[./]|$)/giu;

function outside(): UserError {
  return new UserError('INVALID_PATH', 'This entry would land outside the folder. Unpack it by hand if you trust it.');
}

/** Two entries of one name, even in another letter case, are two people: the second becomes `cv (2).pdf`. */
function freeName(wanted: string, taken: Map<string, number>): string {
  const key = wanted.normalize('NFC').toLowerCase();
  const count = (taken.get(key) ?? 0) + 1;
  taken.set(key, count);
  const { dir, name, ext } = posix.parse(wanted);
  return count === 1 ? wanted : freeName(posix.join(dir, `${name} (${count})${ext}`), taken);
}

function isWanted({ name }: ZipEntry): boolean {
  return !name.endsWith('/') && (LEADS_OUTSIDE.test(name) || !posix.normalize(name).split('/').some(isLitter));
}

/** Unpacks a ZIP file. One bad entry is skipped with its reason, and an archive inside becomes a folder. */
export async function unpack(
  path: string,
  destination: AllowedPath,
  { sandbox, limits, signal }: ArchiveParts,
): Promise<Unpacked> {
  if (statFile(path).size > limits.archiveBytes) throw tooLarge('This archive', limits.archiveBytes);
  if (!startsLikeZip(await readRange(path, 0, 4))) {
    throw new UserError('UNSUPPORTED_TYPE', 'This is not a ZIP archive. Unpack it by hand.');
  }
  const unpacked: Unpacked = { files: [], skipped: [] };
  const taken = new Map<string, number>();
  const allowance = { entries: limits.archiveEntries, bytes: limits.archiveUnpackedBytes };

  async function unpackEntry(entry: ZipEntry, folder: string): Promise<void> {
    if (entry.isLink || LEADS_OUTSIDE.test(entry.name)) throw outside();
    if (entry.size > limits.fileBytes) throw tooLarge('This file', limits.fileBytes);
    const name = freeName(posix.join(folder, entry.name).replace(UNPORTABLE, '_'), taken);
    const place = sandbox.allow(join(destination.path, name), 'write');
    if (!isInside(destination.real, place.real)) throw outside();
    const bytes = await entry.read();
    // Exports often hold one archive for each applicant. Going one level down is enough, and cannot loop.
    if (folder === '' && startsLikeZip(bytes) && (await formatOf(bytes).catch(() => null)) === 'zip')
      return unpackAll(bytes, name);
    await writeAtomically(place.real, bytes, { flush: false });
    unpacked.files.push(place.path);
  }

  async function unpackAll(source: Buffer | string, folder: string): Promise<void> {
    const used = await measureWithin(source, allowance);
    allowance.entries -= used.entries;
    allowance.bytes -= used.bytes;
    for await (const entry of entriesIn(source)) {
      signal.throwIfAborted();
      if (!isWanted(entry)) continue;
      await unpackEntry(entry, folder).catch((error) => {
        // No fault of the entry's, which would otherwise be skipped for good.
        if (isDiskFull(error)) throw error;
        const name = folder === '' ? entry.name : `${folder}/${entry.name}`;
        unpacked.skipped.push({ entry: name, ...failureOf(explained(error)) });
      });
    }
  }

  await unpackAll(path, '');
  return unpacked;
}
