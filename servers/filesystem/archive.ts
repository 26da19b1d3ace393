/** Unpacks a file that holds others: a ZIP file, saved mail, or a list of applicants. Each person's part becomes files of its own. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import type { ChosenColumns } from '../../common/columns.ts';
import { isDiskFull, UserError } from '../../common/errors.ts';
import { type Transcript, writeTranscript } from '../../common/origin.ts';
import { failureOf } from '../kit/contract.ts';
import type { Contents, OpenRequest } from './contents.ts';
import { type ArchiveFormat, ASKS_FOR_COLUMNS, isArchive, type Unpacked } from './contract.ts';
import { type Destination, fileNameOf, outside } from './destination.ts';
import { explained } from './disk-errors.ts';
import { formatOf, mayBeMail } from './format.ts';
import { type Limits, tooLarge, tooManyEntries } from './limits.ts';
import type { List } from './lists/list.ts';
import { isLitter } from './litter.ts';
import type { Delivery } from './mail/mail.ts';
import { messagesIn } from './mail/mailbox.ts';
import { archiveFormatOf, statFile } from './original.ts';
import { entriesIn, measureWithin, type ZipEntry } from './zip.ts';

interface ArchiveParts {
  limits: Limits;
  signal: AbortSignal;
  columns: ChosenColumns;
  open(request: OpenRequest, signal: AbortSignal): Promise<Contents>;
}

/** Where the entries of an archive go. */
interface Place {
  folder: string;
  /** The formats of the archives around them. */
  within: ArchiveFormat[];
  /** Given to their files, since a resume that does not date itself is dated by its file. */
  modified?: Date | undefined;
  /** Gathers the hashes of their files. */
  hashes?: string[];
}

/** `../cv.pdf`, `/etc/cv.pdf` or `C:/cv.pdf`. */
const LEADS_OUTSIDE = /^\/|^[a-z]:\/|(?:^|\/)\.\.(?:\/|$)/i;
/** Exports often hold one ZIP file for each applicant. Going one level down is enough, and cannot loop. */
const MOST_ZIPS = 2;
/** A ZIP file of a mailbox, in which a message has a ZIP file with a list. */
const MOST_LEVELS = 5;

function isWanted({ name }: ZipEntry): boolean {
  return !name.endsWith('/') && (LEADS_OUTSIDE.test(name) || !posix.normalize(name).split('/').some(isLitter));
}

function mayOpen(format: ArchiveFormat, { within }: Place): boolean {
  return (
    within.length < MOST_LEVELS && (format !== 'zip' || within.filter((each) => each === 'zip').length < MOST_ZIPS)
  );
}

function asksForColumns(error: unknown): boolean {
  return error instanceof UserError && error.message === ASKS_FOR_COLUMNS;
}

/** One bad entry is skipped with its reason, and an archive inside becomes a folder. */
export async function unpack(path: string, destination: Destination, parts: ArchiveParts): Promise<Unpacked> {
  const { limits, signal, columns } = parts;
  const unpacked: Unpacked = { files: [], skipped: [] };
  const allowance = { entries: limits.archiveEntries, bytes: limits.archiveUnpackedBytes };

  function spend(entries: number, bytes: number): void {
    if (entries > allowance.entries) throw tooManyEntries(limits.archiveEntries, 'entries');
    if (bytes > allowance.bytes) throw tooLarge('Unpacked, this file', limits.archiveUnpackedBytes);
    allowance.entries -= entries;
    allowance.bytes -= bytes;
  }

  function skip({ folder }: Place, name: string, error: unknown): void {
    // No fault of the entry's, which would otherwise be skipped for good.
    if (isDiskFull(error)) throw error;
    signal.throwIfAborted();
    unpacked.skipped.push({ entry: folder === '' ? name : `${folder}/${name}`, ...failureOf(explained(error)) });
  }

  async function write({ modified, hashes }: Place, name: string, bytes: Buffer): Promise<void> {
    unpacked.files.push(await destination.write(name, bytes, modified));
    hashes?.push(createHash('sha256').update(bytes).digest('hex'));
  }

  async function addFile(place: Place, wanted: string, bytes: Buffer): Promise<void> {
    const name = destination.reserve(posix.join(place.folder, wanted));
    const format = await formatOf(bytes, wanted).catch(() => null);
    if (format && isArchive(format) && mayOpen(format, place)) {
      try {
        return await addArchive({ ...place, folder: name }, bytes, format);
      } catch (error) {
        // Such a list is kept whole, so that the user can be shown it.
        if (!asksForColumns(error)) throw error;
      }
    }
    if (bytes.length > limits.fileBytes) throw tooLarge('This file', limits.fileBytes);
    await write(place, name, bytes);
  }

  async function addTranscript(place: Place, title: string, transcript: Transcript): Promise<void> {
    await write(
      place,
      destination.reserve(posix.join(place.folder, fileNameOf(`${title}.txt`))),
      Buffer.from(writeTranscript(transcript)),
    );
  }

  async function addEntry(place: Place, entry: ZipEntry): Promise<void> {
    if (entry.isLink || LEADS_OUTSIDE.test(entry.name)) throw outside();
    const limit = mayBeMail(entry.name) ? limits.mailBytes : limits.fileBytes;
    if (entry.size > limit) throw tooLarge('This file', limit);
    await addFile(place, entry.name, await entry.read());
  }

  async function addZip(place: Place, source: Buffer | string): Promise<void> {
    const { entries, bytes } = await measureWithin(source, allowance);
    spend(entries, bytes);
    for await (const entry of entriesIn(source)) {
      signal.throwIfAborted();
      if (isWanted(entry)) await addEntry(place, entry).catch((error) => skip(place, entry.name, error));
    }
  }

  async function addDelivery(around: Place, { files, notes, ...message }: Delivery): Promise<void> {
    spend(
      files.length,
      files.reduce((sum, { bytes }) => sum + bytes.length, 0),
    );
    const attachments: string[] = [];
    const place = {
      ...around,
      hashes: attachments,
      modified: message.origin.day ? new Date(`${message.origin.day}T12:00Z`) : around.modified,
    };
    for (const { name, bytes } of files)
      await addFile(place, fileNameOf(name), Buffer.from(bytes)).catch((error) => skip(place, fileNameOf(name), error));
    for (const { origin, text } of [message, ...notes]) {
      const transcript = { origin: { ...origin, attachments }, text };
      await addTranscript({ ...place, hashes: [] }, `Message from ${origin.sender}`, transcript);
    }
  }

  async function addList(place: Place, { tables, people, faults }: List): Promise<void> {
    if (tables.some(({ unclear }) => unclear)) throw new UserError('INVALID_ARGUMENT', ASKS_FOR_COLUMNS);
    spend(people.length, 0);
    for (const person of people) {
      signal.throwIfAborted();
      await addTranscript(place, person.origin.name ?? 'No name', person);
    }
    for (const { row, message } of faults) skip(place, row, new UserError('NO_TEXT', message));
  }

  async function addContents(place: Place, bytes: Buffer, format: OpenRequest['format']): Promise<void> {
    const contents = await parts.open({ bytes, format, columns, limits }, signal);
    if ('people' in contents) return addList(place, contents);
    for (const delivery of contents.deliveries) await addDelivery(place, delivery);
  }

  async function addMailbox(place: Place, source: Buffer | string): Promise<void> {
    let count = 0;
    for await (const _ of messagesIn(source, 0)) spend(1, 0);
    for await (const message of messagesIn(source, limits.mailBytes)) {
      const name = `Message ${++count}`;
      const own = { ...place, folder: posix.join(place.folder, name) };
      if (message) await addContents(own, message, 'eml').catch((error) => skip(place, name, error));
      else skip(place, name, tooLarge('This message', limits.mailBytes));
    }
  }

  /** `source` is its bytes, or its path. */
  async function addArchive(around: Place, source: Buffer | string, format: ArchiveFormat): Promise<void> {
    const place = { ...around, within: [...around.within, format] };
    if (format === 'zip') return addZip(place, source);
    if (format === 'mbox') return addMailbox(place, source);
    return addContents(place, typeof source === 'string' ? await readFile(source) : source, format);
  }

  const format = await archiveFormatOf(path, limits);
  await addArchive(
    { folder: '', within: [], modified: format === 'zip' ? undefined : statFile(path).mtime },
    path,
    format,
  );
  return unpacked;
}
