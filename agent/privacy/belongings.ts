/** Finds the files that are some people's without being their resumes. A mention is not ownership. */
import { basename, join, relative, sep } from 'node:path';
import { contactReplacer, givesOtherContact } from '../../common/identity/contact-mentions.ts';
import { normalContacts } from '../../common/identity/contacts.ts';
import { agreementOf, spellingOf, wordsOf } from '../../common/identity/names.ts';
import { ERASED } from '../../common/identity/placeholders.ts';
import { mapPolitely } from '../../common/sequences.ts';
import fileWords from '../../data/privacy/file-words.txt?raw';
import type { Document } from '../library/store/document.ts';
import type { FolderFile } from '../library/store/file-store.ts';
import type { Store } from '../library/store/store.ts';
import { wordList } from '../matching/language/word-list.ts';
import { type Leftover, originsIn } from './leftovers.ts';
import { writerOf } from './letter-writer.ts';
import type { Mentions } from './mentions.ts';
import { isFromThem } from './messages.ts';

/** `unknown`: nothing in the file says whose it is. */
type Whose = 'theirs' | 'not theirs' | 'unknown';

function whoWrote(document: Document, { subjects, identifiers }: Mentions): Whose {
  if (document.kind === 'job_ad') return 'not theirs';
  const { name, emails, phones } = document.profile;
  const isLetter = document.kind === 'cover_letter';
  const writer = isLetter ? writerOf(document.text) : { name, details: [...emails, ...phones].join('\n') };
  const signed = wordsOf(writer.name ?? '');
  const theirNames = subjects.flatMap(({ names }) => names.map(wordsOf));
  if (signed.length > 0 && theirNames.every((each) => agreementOf(each, signed) === 'not')) return 'not theirs';
  if (contactReplacer(identifiers.contacts, ERASED)(writer.details) !== writer.details) return 'theirs';
  // A namesake need not have a resume in the library.
  if (givesOtherContact(writer.details, subjects.flatMap(normalContacts))) return 'not theirs';
  if (identifiers.similarNames.some((other) => spellingOf(other) === spellingOf(signed))) return 'not theirs';
  return isLetter && identifiers.names.some((each) => agreementOf(each, signed) === 'fully') ? 'theirs' : 'unknown';
}

/** "Ana Ruiz CV 2.pdf", but not "Referred by Ana Ruiz.pdf". */
function namedAfter(mentions: Mentions): (name: string) => boolean {
  const harmless = wordList(fileWords);
  return (name) =>
    mentions.areIn(name) &&
    wordsOf(mentions.removeFrom(name).replaceAll(ERASED, ' ').replace(/\d/g, ' ')).every((word) => harmless.has(word));
}

/** For each file, its own path and those of the folders and archives around it, as if an archive were a folder. */
function placesOf(store: Store, files: FolderFile[]): (file: FolderFile) => string[] {
  const archives = new Map(files.map((file) => [store.unpackedFolder(file.hash), file]));
  return ({ folder, path }) => {
    const archive = archives.get(folder);
    const [root, inside] = archive
      ? [archive.folder, join(relative(archive.folder, archive.path), relative(folder, path))]
      : [folder, relative(folder, path)];
    return inside.split(sep).map((_, depth, parts) => join(root, ...parts.slice(0, depth + 1)));
  };
}

/**
 * A message is theirs if it brought their resume, or is from them, and brought nobody else's. So are its enclosures, any
 * file of no known writer that they attached themselves, and the saved message or mailbox if there is nothing more in it.
 */
function claimMessages(store: Store, whose: Map<FolderFile, Whose>, mentions: Mentions): void {
  const [files, originOf] = [[...whose.keys()], originsIn(store)];
  if (!files.some((file) => originOf(file)?.kind === 'message')) return;
  const byHash = new Map(files.map((file) => [file.hash, whose.get(file)]));
  const isErased = (hash: string): boolean => store.owners.of(hash) === null;
  const claimed = new Set<string>();
  for (const file of files) {
    const origin = originOf(file);
    if (origin?.kind !== 'message') continue;
    // One into which a resume was typed has an owner.
    const hasOwner = store.owners.of(file.hash) !== undefined;
    if (hasOwner && whose.get(file) !== 'theirs') continue;
    const { attachments } = origin;
    const isSender = isFromThem(origin, mentions);
    const isShared = attachments.some((hash) => store.owners.of(hash) && byHash.get(hash) !== 'theirs');
    const isTheirs =
      hasOwner ||
      (!isShared && (isSender || attachments.some((hash) => isErased(hash) || byHash.get(hash) === 'theirs')));
    whose.set(file, isTheirs ? 'theirs' : 'not theirs');
    for (const hash of isTheirs ? attachments : []) {
      if (store.documents.summary(hash)?.kind === 'enclosure' || (isSender && byHash.get(hash) === 'unknown'))
        claimed.add(hash);
    }
  }
  for (const file of files) if (claimed.has(file.hash)) whose.set(file, 'theirs');

  const foldersOf = (some: FolderFile[]): Set<string> => new Set(some.map(({ folder }) => folder));
  const withTheirs = foldersOf(files.filter((file) => whose.get(file) === 'theirs'));
  const withOthers = foldersOf(files.filter((file) => whose.get(file) !== 'theirs'));
  for (const file of files) {
    const folder = store.unpackedFolder(file.hash);
    const archive = withTheirs.has(folder) && !withOthers.has(folder) ? store.files.archiveOf(file.hash) : undefined;
    if (archive && ['eml', 'msg', 'mbox'].includes(archive.format) && archive.skipped.length === 0)
      whose.set(file, 'theirs');
  }
}

/** A letter or a message of theirs; and a scan, a locked file or a ZIP under their name, unless somebody else's is there too. */
export function otherFilesOf(store: Store, leftovers: Leftover[], mentions: Mentions): FolderFile[] {
  const { owners, documents } = store;
  const ids = new Set(mentions.subjects.map(({ candidate_id }) => candidate_id));
  const files: (FolderFile | Leftover)[] = [...store.files.all(), ...leftovers];
  function whoseIs(file: FolderFile | Leftover): Whose {
    const owner = owners.of(file.hash);
    if (owner !== undefined) return owner === null || ids.has(owner) ? 'theirs' : 'not theirs';
    const document = 'document' in file ? file.document : documents.load(file.hash);
    return document ? whoWrote(document, mentions) : 'unknown';
  }

  const whose = new Map<FolderFile, Whose>(files.map((file) => [file, whoseIs(file)]));
  claimMessages(store, whose, mentions);
  const [placesAround, isNamedAfterThem] = [placesOf(store, files), namedAfter(mentions)];
  let ofOthers: Set<string> | undefined;
  function holdsOthers(place: string): boolean {
    ofOthers ??= new Set(files.filter((file) => whose.get(file) === 'not theirs').flatMap(placesAround));
    return ofOthers.has(place);
  }
  const isUnderTheirName = (file: FolderFile): boolean =>
    placesAround(file).some((place) => isNamedAfterThem(basename(place)) && !holdsOthers(place));
  return files
    .filter(({ hash }) => owners.of(hash) === undefined)
    .filter((file) => whose.get(file) === 'theirs' || (whose.get(file) === 'unknown' && isUnderTheirName(file)));
}

/** The files of other people, and job ads, whose text or name mentions them: as a referee, say. */
export async function filesMentioning({ files, owners, documents }: Store, people: Mentions[]): Promise<string[]> {
  if (people.length === 0) return [];
  const areIn = (text: string): boolean => people.some((mentions) => mentions.areIn(text));
  const naming = await documents.having(areIn);
  const others = files.all().filter(({ hash }) => owners.of(hash) !== null);
  const found = await mapPolitely(others, ({ folder, path, hash }) =>
    naming.has(hash) || areIn(relative(folder, path)) ? [path] : [],
  );
  return [...new Set(found.flat())];
}
