import { join, sep } from 'node:path';
import { type Database, watchOtherWriters } from '../../../common/sqlite.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { type Context, importsFolder } from '../../workspace/context.ts';
import { createDocumentStore, type DocumentStore } from './document-store.ts';
import { createFileStore, type FileStore } from './file-store.ts';
import { createOriginStore, type OriginStore } from './origins.ts';
import { createOwners, type Owners } from './owners.ts';
import { createSegmentStore, type SegmentStore } from './segment-store.ts';
import { createWordStore, type WordStore } from './word-store.ts';

/** Everything that the library knows, shared by its parts. */
export interface Store {
  files: FileStore;
  documents: DocumentStore;
  words: WordStore;
  segments: SegmentStore;
  owners: Owners;
  origins: OriginStore;
  /** The one that resumes are packed with. */
  vocabulary(): Vocabulary;
  /** By folder, the files that belong to erased people. Held in memory only, since a path can hold a name. */
  erased: Map<string, Set<string>>;
  /** By hash, when reading last took too long in this process. */
  timeouts: Map<string, number>;
  /** Holds a folder for each archive that was unpacked. */
  archives: string;
  /** Where the archive with this hash is unpacked. */
  unpackedFolder(hash: string): string;
  /** Rises with every change, so that whatever is derived from the store knows when to look again. */
  revision(): number;
  changed(): void;
  /** Removes all that is known of this content. */
  forget(hashes: string[]): void;
}

interface StoreParts {
  index: Database;
  vocabulary(): Vocabulary;
  forgetVectors(hashes: string[]): void;
}

export function createStore(context: Context, { index, vocabulary, forgetVectors }: StoreParts): Store {
  const words = createWordStore(index, () => vocabulary().tokeniser);
  const files = createFileStore(index);
  const segments = createSegmentStore(index, () => vocabulary().tokeniser);
  const documents = createDocumentStore(index, { words, segments }, vocabulary);
  const origins = createOriginStore(index, (hash) => documents.load(hash)?.profile.emails ?? []);
  const archives = join(importsFolder(context), 'archives');
  const haveOthersWritten = watchOtherWriters(index);
  let changes = 0;

  function changed(): void {
    changes++;
    context.events.emit({ type: 'library' });
  }

  return {
    files,
    documents,
    words,
    segments,
    owners: createOwners(context.history),
    origins,
    vocabulary,
    erased: new Map(),
    timeouts: new Map(),
    archives,
    unpackedFolder: (hash) => archives + sep + hash.slice(0, 12),
    revision() {
      if (haveOthersWritten()) changes++;
      return changes;
    },
    changed,
    forget(hashes) {
      if (hashes.length === 0) return;
      for (const hash of hashes) {
        files.forgetContent(hash);
        documents.forget(hash);
        origins.forget(hash);
      }
      forgetVectors(hashes);
      changed();
    },
  };
}
