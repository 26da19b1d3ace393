/** Finds the files in the library that are some people's without being their resumes. */
import { relative } from 'node:path';
import { mapPolitely } from '../../common/sequences.ts';
import type { ShelvedFile } from '../library/file-store.ts';
import type { Shelves } from '../library/shelves.ts';
import type { Mentions } from './mentions.ts';

/** A cover letter that names them, or a scan, a locked file or a ZIP that is named after them. */
export function otherFilesOf({ files, owners, documents }: Shelves, mentions: Mentions): ShelvedFile[] {
  return files
    .all()
    .filter(({ hash }) => owners.of(hash) === undefined)
    .filter(({ folder, path, hash }) => {
      const document = documents.load(hash);
      return (
        mentions.areIn(relative(folder, path)) || (document?.kind === 'cover_letter' && mentions.areIn(document.text))
      );
    });
}

/** The files of other people, and job ads, whose text names them: as a referee, say. */
export async function filesMentioning({ files, owners, documents }: Shelves, mentions: Mentions): Promise<string[]> {
  const others = files.all().filter(({ hash }) => owners.of(hash) !== null);
  const found = await mapPolitely(others, ({ path, hash }) => (mentions.areIn(documents.textOf(hash)) ? [path] : []));
  return [...new Set(found.flat())];
}
