/** The folder that an archive is unpacked into. Every name in an archive is a stranger's, and may lead anywhere. */
import { utimes } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { writeAtomically } from './atomic-write.ts';
import { isInside } from './containment.ts';
import { isLitter } from './litter.ts';
import type { AllowedPath, Sandbox } from './sandbox.ts';

export interface Destination {
  /** The name under which an entry can be written, and which no other will be given. */
  reserve(wanted: string): string;
  /** Returns the full path. */
  write(name: string, bytes: Uint8Array, modified?: Date): Promise<string>;
}

/** What Windows forbids in a name: `:` or `?` anywhere, a final dot or space, and devices such as `con.txt`. */
const UNPORTABLE = /[<>:"|?*\p{Cc}]|[. ](?=\/|$)|(?<=(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d))(?=[./]|$)/giu;
/** A name may have 255 bytes, and a letter takes up to four. */
const LONGEST_STEM = 55;
const LONGEST_ENDING = 6;

export function outside(): UserError {
  return new UserError('INVALID_PATH', 'This entry would land outside the folder. Unpack it by hand if you trust it.');
}

/** Any words as the name of one file, which a listing will not pass over. */
export function fileNameOf(words: string): string {
  const flat = words.replace(/[/\\]/g, '_');
  const ending = posix.extname(flat).length > LONGEST_ENDING ? '' : posix.extname(flat);
  const stem = flat.slice(0, flat.length - ending.length);
  const name = (Buffer.byteLength(stem) > 4 * LONGEST_STEM ? [...stem].slice(0, LONGEST_STEM).join('') : stem) + ending;
  return name === '' || isLitter(name) ? `_${name}_` : name;
}

export function destinationAt(folder: AllowedPath, sandbox: Sandbox): Destination {
  const taken = new Map<string, number>();

  /** Two entries of one name, even in another letter case, are two people: the second becomes `cv (2).pdf`. */
  function freeName(wanted: string): string {
    const key = wanted.normalize('NFC').toLowerCase();
    const count = (taken.get(key) ?? 0) + 1;
    taken.set(key, count);
    const { dir, name, ext } = posix.parse(wanted);
    return count === 1 ? wanted : freeName(posix.join(dir, `${name} (${count})${ext}`));
  }

  return {
    reserve: (wanted) => freeName(wanted.replace(UNPORTABLE, '_')),
    async write(name, bytes, modified) {
      const place = sandbox.allow(join(folder.path, name), 'write');
      if (!isInside(folder.real, place.real)) throw outside();
      await writeAtomically(place.real, bytes, { flush: false });
      if (modified) await utimes(place.real, modified, modified);
      return place.path;
    },
  };
}
