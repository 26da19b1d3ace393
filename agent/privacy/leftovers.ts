/** Copies under `imports/` that the index does not hold: their folder has left the library, or has not been read yet. */
import { dirname, join, relative, sep } from 'node:path';
import type { Origin } from '../../common/origin.ts';
import { listFolder } from '../clients/filesystem.ts';
import { identify, inBatches, readBatch } from '../library/ingest/reader.ts';
import { type Document, documentOf } from '../library/store/document.ts';
import type { FolderFile } from '../library/store/file-store.ts';
import type { Store } from '../library/store/store.ts';
import { type Context, importsFolder } from '../workspace/context.ts';

export interface Leftover extends FolderFile {
  /** What it says, if it can be read and is nobody's resume yet. */
  document: Document | undefined;
  origin: Origin | undefined;
}

/** The folder of the archive that it was unpacked from, or else all of `imports/`. */
function folderOf(context: Context, { archives }: Store, path: string): string {
  const [first = ''] = relative(archives, dirname(path)).split(sep);
  return first === '..' ? importsFolder(context) : join(archives, first);
}

/** Gives the origin of a transcript, whether the index holds it or not. */
export function originsIn({ origins }: Store): (file: FolderFile | Leftover) => Origin | undefined {
  const held = origins.all();
  return (file) => ('origin' in file ? file.origin : held.get(file.hash));
}

export async function findLeftovers(context: Context, store: Store): Promise<Leftover[]> {
  const { filesystem } = context;
  const stored = new Set(store.files.all().flatMap(({ path, isGone }) => (isGone ? [] : path)));
  const { files } = await listFolder(filesystem, importsFolder(context));
  const leftovers: Leftover[] = [];
  for (const batch of inBatches(files.filter(({ path }) => !stored.has(path)))) {
    const identified = await identify(filesystem, batch);
    const unowned = identified.filter(({ hash }) => store.owners.of(hash) === undefined);
    const [documents, origins] = [new Map<string, Document>(), new Map<string, Origin | undefined>()];
    for (const { file, reading } of await readBatch(filesystem, unowned)) {
      if (!('text' in reading)) continue;
      documents.set(file.hash, documentOf(file.hash, reading, reading.facts, store.vocabulary()));
      origins.set(file.hash, reading.facts.origin);
    }
    for (const { path, hash } of identified) {
      leftovers.push({
        folder: folderOf(context, store, path),
        path,
        hash,
        isGone: false,
        document: documents.get(hash),
        origin: origins.get(hash),
      });
    }
  }
  return leftovers;
}
