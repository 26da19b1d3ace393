import { join } from 'node:path';
import type { Database } from '../../common/sqlite.ts';
import type { Context } from '../context.ts';
import type { Vocabulary } from '../matching/vocabulary/vocabulary.ts';
import { createDocumentStore, type DocumentStore } from './document-store.ts';
import { createFileStore, type FileStore } from './file-store.ts';
import { createOwners, type Owners } from './owners.ts';
import { createWordStore, type WordStore } from './search/word-store.ts';

/** Everything that the library knows, shared by its parts. */
export interface Shelves {
  files: FileStore;
  documents: DocumentStore;
  words: WordStore;
  owners: Owners;
  /** The one that resumes are packed with. */
  vocabulary(): Vocabulary;
  /** By folder, the files that belong to erased people. Held in memory only, since a path can hold a name. */
  erased: Map<string, Set<string>>;
  /** Where the archive with this hash is unpacked. */
  unpackedFolder(hash: string): string;
  /** Rises with every change, so that whatever is derived from the shelves knows when to look again. */
  revision(): number;
  changed(): void;
}

export function createShelves(context: Context, index: Database, vocabulary: () => Vocabulary): Shelves {
  const words = createWordStore(index, () => vocabulary().tokeniser);
  let changes = 0;
  return {
    files: createFileStore(index),
    documents: createDocumentStore(index, words),
    words,
    owners: createOwners(context.history),
    vocabulary,
    erased: new Map(),
    unpackedFolder: (hash) => join(context.workspace, 'imports', 'archives', hash.slice(0, 12)),
    // SQLite's data_version moves when another process writes.
    revision: () => changes + Number(index.pragma('data_version', { simple: true })),
    changed() {
      changes++;
      context.events.emit({ type: 'library' });
    },
  };
}
