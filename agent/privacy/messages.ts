/** A message can be about several people: an agency sends three resumes, or one applicant passes on another's. */
import { basename, dirname, join } from 'node:path';
import { wordsOf } from '../../common/identity/names.ts';
import { ERASED } from '../../common/identity/placeholders.ts';
import { type MessageOrigin, type Origin, parseTranscript, writeTranscript } from '../../common/origin.ts';
import { readBytes } from '../clients/filesystem.ts';
import { orProblem } from '../library/ingest/reader.ts';
import type { Store } from '../library/store/store.ts';
import type { Context } from '../workspace/context.ts';
import type { Mentions } from './mentions.ts';

/** Shorter words of a name, such as "de", are in any sentence. */
const SHORTEST_NAME_WORD = 3;
const SENTENCE = /[^\n]*?(?:[.!?](?= |$)|$)/gm;

export function isFromThem({ sender, address, board }: MessageOrigin, mentions: Mentions): boolean {
  // A job board writes under the applicant's name, from an address of its own. Elsewhere a name may be a namesake's.
  return mentions.areIn(address ?? '') || (board !== null && mentions.areIn(sender));
}

/** It brought a resume of theirs, or its headers name them. */
export function concernsThem(origin: Origin | undefined, { owners }: Store, mentions: Mentions): boolean {
  if (origin?.kind !== 'message') return false;
  const { attachments, forwarded_by, subject } = origin;
  const isNamed = [forwarded_by ?? '', subject].some(mentions.areIn);
  return isNamed || isFromThem(origin, mentions) || attachments.some((hash) => owners.of(hash) === null);
}

/** Writes a transcript again without the sentences that name them. Returns whether that changed it. */
export async function redactMessage(
  { filesystem }: Context,
  { owners }: Store,
  path: string,
  mentions: Mentions,
): Promise<boolean> {
  const bytes = await orProblem(readBytes(filesystem, path));
  if ('code' in bytes) return false;
  const { origin, text } = parseTranscript(bytes.toString());
  if (origin.kind !== 'message') return false;
  const { removeFrom } = mentions;
  const names = mentions.subjects.flatMap((subject) => subject.names.flatMap(wordsOf));
  const namesThem = (sentence: string): boolean =>
    mentions.areIn(sentence) ||
    wordsOf(sentence).some((word) => word.length >= SHORTEST_NAME_WORD && names.includes(word));
  const content = writeTranscript({
    origin: {
      ...origin,
      sender: removeFrom(origin.sender),
      address: origin.address && removeFrom(origin.address),
      forwarded_by: origin.forwarded_by && removeFrom(origin.forwarded_by),
      subject: removeFrom(origin.subject),
      attachments: origin.attachments.filter((hash) => owners.of(hash) !== null),
    },
    text: text.replace(SENTENCE, (sentence) => (namesThem(sentence) ? ` ${ERASED}` : sentence)).trim(),
  });
  if (content === bytes.toString()) return false;
  // Under another name, so that unpacking the original again does not write over it.
  const filepath = join(dirname(path), `_${removeFrom(basename(path))}`);
  await filesystem.call('write_file', { filepath, content });
  await filesystem.call('delete_file', { filepath: path });
  return true;
}
