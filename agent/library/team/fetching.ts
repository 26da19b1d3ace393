/** Fills the index with colleagues' resumes. */
import { mapPolitely } from '../../../common/sequences.ts';
import type { SharedText } from '../../../servers/history/contract.ts';
import { documentFrom } from '../store/document.ts';
import { file, type TeamParts } from './filing.ts';
import type { TeamFile } from './team-store.ts';
import { originOf, sourceTextOf } from './texts.ts';

/** What this computer has read from its own copy of a file stands. */
async function textsFor({ context, team }: TeamParts, files: TeamFile[]): Promise<SharedText[]> {
  const sought = [...new Set(files.map(({ hash }) => hash))];
  const own = team.withHashes(sought).filter(({ state }) => state === 'own');
  const hashes = sought.filter((hash) => !own.some((copy) => copy.hash === hash));
  return (await context.history.call('get_shared_texts', { hashes }, context.closing)).texts;
}

export async function fetchFiles(parts: TeamParts, files: TeamFile[]): Promise<void> {
  const { store, team } = parts;
  const texts = await textsFor(parts, files);
  const read = await mapPolitely(texts, (text) => documentFrom(sourceTextOf(text), store.vocabulary()));
  const documents = new Map(read.map((document) => [document.hash, document]));
  await store.owners.register(
    files.flatMap(({ hash, path, modified }) => {
      const document = documents.get(hash);
      const isNew = document && store.owners.of(hash) === undefined;
      return isNew ? [{ document, file: { hash, path, modified, size: 0 } }] : [];
    }),
  );

  // The feed has gone on meanwhile, and may have told of an erasure.
  const stillWanted = team.withIds(files.map(({ id }) => id)).filter(({ state }) => state === 'wanted');
  const hasText = ({ hash }: TeamFile): boolean => documents.has(hash) || store.documents.summary(hash) !== undefined;
  const arrived = stillWanted.filter((each) => hasText(each) && store.owners.of(each.hash) !== null);
  team.atomically(() => {
    team.remove(stillWanted.filter((each) => !arrived.includes(each)));
    file(parts, arrived);
    store.documents.save(arrived.flatMap(({ hash }) => documents.get(hash) ?? []));
    for (const { hash, came } of texts) {
      const isUntold = arrived.some((each) => each.hash === hash) && !store.origins.of(hash);
      if (came && isUntold) store.origins.save([[hash, originOf(came)]]);
    }
  });
  store.changed();
}
