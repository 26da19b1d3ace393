/** Finds the files that are some people's without being their resumes. */
import { relative } from 'node:path';
import { mapPolitely } from '../../common/sequences.ts';
import type { FolderFile } from '../library/store/file-store.ts';
import type { Store } from '../library/store/store.ts';
import type { Leftover } from './leftovers.ts';
import type { Mentions } from './mentions.ts';

/** A cover letter that names them, or a scan, a locked file or a ZIP that is named after them. */
export function otherFilesOf(
  { files, owners, documents }: Store,
  leftovers: Leftover[],
  mentions: Mentions,
): FolderFile[] {
  const isUnowned = ({ hash }: FolderFile): boolean => owners.of(hash) === undefined;
  const stored = files
    .all()
    .filter(isUnowned)
    .map((file) => ({
      ...file,
      letter: documents.summary(file.hash)?.kind === 'cover_letter' ? documents.textOf(file.hash) : null,
    }));
  return [...stored, ...leftovers.filter(isUnowned)].filter(
    ({ folder, path, letter }) => mentions.areIn(relative(folder, path)) || mentions.areIn(letter ?? ''),
  );
}

/** The files of other people, and job ads, whose text names them: as a referee, say. */
export async function filesMentioning({ files, owners, documents }: Store, mentions: Mentions): Promise<string[]> {
  const others = files.all().filter(({ hash }) => owners.of(hash) !== null);
  const found = await mapPolitely(others, ({ path, hash }) => (mentions.areIn(documents.textOf(hash)) ? [path] : []));
  return [...new Set(found.flat())];
}
