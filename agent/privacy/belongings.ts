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
import type { Leftover } from './leftovers.ts';
import { writerOf } from './letter-writer.ts';
import type { Mentions } from './mentions.ts';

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

/** A letter that they wrote; and a scan, a locked file or a ZIP under their name, unless somebody else's is there too. */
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

  const whose = new Map(files.map((file) => [file, whoseIs(file)]));
  const [placesAround, isNamedAfterThem] = [placesOf(store, files), namedAfter(mentions)];
  const holdingOthers = new Set(files.filter((file) => whose.get(file) === 'not theirs').flatMap(placesAround));
  const isUnderTheirName = (file: FolderFile): boolean =>
    placesAround(file).some((place) => !holdingOthers.has(place) && isNamedAfterThem(basename(place)));
  return files
    .filter(({ hash }) => owners.of(hash) === undefined)
    .filter((file) => whose.get(file) === 'theirs' || (whose.get(file) === 'unknown' && isUnderTheirName(file)));
}

/** The files of other people, and job ads, whose text or name mentions them: as a referee, say. */
export async function filesMentioning({ files, owners, documents }: Store, mentions: Mentions): Promise<string[]> {
  const others = files.all().filter(({ hash }) => owners.of(hash) !== null);
  const found = await mapPolitely(others, ({ folder, path, hash }) =>
    mentions.areIn(relative(folder, path)) || mentions.areIn(documents.textOf(hash)) ? [path] : [],
  );
  return [...new Set(found.flat())];
}
