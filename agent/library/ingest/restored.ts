/** Brings the index and a history that came from a backup into line with each other. */
import { chunksOf } from '../../../common/sequences.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import type { Store } from '../store/store.ts';
import { inBatches } from './reader.ts';

function storedHashes({ files }: Store): string[] {
  return [...new Set(files.all().map(({ hash }) => hash))];
}

/** The history says which files have a supplied text. Those on which the index disagrees are read again. */
export async function forgetOutdatedTexts({ history }: Context, store: Store): Promise<void> {
  for (const hashes of chunksOf(storedHashes(store), PAGE_SIZE)) {
    const { texts } = await history.call('get_supplied_texts', { hashes });
    const supplied = new Map(texts.map(({ hash, text }) => [hash, text]));
    const isOutdated = (hash: string): boolean => {
      const { source, kind } = store.documents.summary(hash) ?? {};
      if (source === 'supplied') return store.documents.textOf(hash) !== supplied.get(hash);
      return kind !== 'resume' && supplied.has(hash);
    };
    store.forget(hashes.filter(isOutdated));
  }
}

/** The backup may hold the names and contacts that an earlier reader found. */
export async function registerAgain(store: Store): Promise<void> {
  const { files, documents, owners } = store;
  const known = storedHashes(store).flatMap((hash) => (owners.of(hash) ? (files.withHash(hash) ?? []) : []));
  for (const batch of inBatches(known)) {
    await owners.register(
      batch.flatMap((file) => {
        const document = documents.load(file.hash);
        return document ? [{ file, document }] : [];
      }),
    );
  }
  store.changed();
}
