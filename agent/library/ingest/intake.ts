/** Stores what was read. */

import PQueue from 'p-queue';
import type { Origin } from '../../../common/origin.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { FolderFiles } from '../../clients/filesystem.ts';
import type { Context } from '../../workspace/context.ts';
import type { Progress } from '../../workspace/events.ts';
import { type Document, documentOf } from '../store/document.ts';
import type { KnownFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import { barRowsOfErased } from './erased-rows.ts';
import type { ReadResult } from './reader.ts';
import { suppliedDocument } from './supplied.ts';

export interface Sync {
  context: Context;
  store: Store;
  signal: AbortSignal;
  list(folder: string): Promise<FolderFiles>;
  onProgress(progress: Progress): void;
}

export interface Arrival {
  file: KnownFile;
  document: Document;
}

/** One batch at a time, or else the window would wait for a resume of each at every turn. */
const parsing = new PQueue({ concurrency: 1 });

/** Owners are looked up first, so that the text of a person who was erased never reaches the index. */
export async function saveArrivals({ owners, documents, files }: Store, arrivals: Arrival[]): Promise<void> {
  await owners.register(arrivals.filter(({ document }) => document.kind === 'resume'));
  const kept = arrivals.map(({ document }) => document).filter(({ hash }) => owners.of(hash) !== null);
  documents.save(kept);
  for (const { hash } of kept) files.clearProblem(hash);
}

/** Where a file gave no resume, the text that the user once supplied for it takes its place. */
export async function takeIn(
  context: Context,
  store: Store,
  readings: { file: KnownFile; reading: ReadResult }[],
): Promise<void> {
  const { history, now } = context;
  const read = await parsing.add(() =>
    mapPolitely(readings, ({ file, reading }) => ({
      file,
      reading,
      document: 'text' in reading ? documentOf(file.hash, reading, reading.facts, store.vocabulary()) : null,
    })),
  );
  const hashes = read.filter(({ document }) => document?.kind !== 'resume').map(({ file }) => file.hash);
  const { texts } = hashes.length > 0 ? await history.call('get_supplied_texts', { hashes }) : { texts: [] };
  const supplied = new Map(texts.map((text) => [text.hash, suppliedDocument(text, store.vocabulary())]));

  const arrivals: Arrival[] = [];
  for (const { file, reading, document: extracted } of read) {
    const document = supplied.get(file.hash) ?? extracted;
    if (document) arrivals.push({ file, document });
    else if ('code' in reading) store.files.saveProblem(file.hash, reading, reading.needsOcr);
    if ('code' in reading && reading.code === 'TIMEOUT') store.timeouts.set(file.hash, now().getTime());
  }
  const transcripts = readings.flatMap(({ file: { hash }, reading }): [string, Origin][] =>
    'facts' in reading && reading.facts.origin ? [[hash, reading.facts.origin]] : [],
  );
  await barRowsOfErased(context, store, transcripts);
  await saveArrivals(store, arrivals);
  const origins = transcripts.filter(([hash]) => store.owners.of(hash) !== null);
  if (origins.length > 0) store.origins.save(origins);
}
