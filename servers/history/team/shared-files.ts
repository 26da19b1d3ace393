/** Members' resumes: each text once, by the hash of its file, and the places where files with that text lie. */
import { type SharedFile, SharedText } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { among, insertRows } from '../database/queries.ts';
import type { Input } from '../store/ids.ts';
import { appendChange, sharedFileOf } from './changes.ts';

/** Those of the documents that are somebody's. Only they can be found again by an erasure. */
async function ownedAmong({ db }: Transaction, hashes: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('documents')
    .select('hash')
    .where('hash', 'in', among(hashes))
    .except(db.selectFrom('erased_documents').select('hash').where('hash', 'in', among(hashes)))
    .execute();
  return new Set(rows.map(({ hash }) => hash));
}

async function saveTexts(tx: Transaction, texts: SharedText[]): Promise<void> {
  const contents = new Map(texts.map((text) => [text.hash, JSON.stringify(text)]));
  const held = await tx.db.selectFrom('shared_texts').selectAll().where('hash', 'in', among(contents.keys())).execute();
  for (const { hash, content } of held) if (contents.get(hash) === content) contents.delete(hash);
  const rows = [...contents].map(([hash, content]) => ({ hash, content }));
  await insertRows(tx.db, 'shared_texts', rows, 'update');
  const hashes = held.map(({ hash }) => hash).filter((hash) => contents.has(hash));
  if (hashes.length > 0) await appendChange(tx, { kind: 'read_again', hashes });
}

/** A file that is shared already, by an earlier try or by a colleague with the same folder, keeps its id. */
export async function shareFiles(tx: Transaction, input: Input<'share_files'>): Promise<SharedFile[]> {
  const { folder, sample } = input;
  const owned = await ownedAmong(
    tx,
    input.files.map(({ hash }) => hash),
  );
  const files = input.files.filter(({ hash }) => owned.has(hash));
  await saveTexts(
    tx,
    files.map(({ path, modified, ...text }) => text),
  );

  const shared = tx.db.selectFrom('shared_files').selectAll().where('hash', 'in', among(owned));
  const isAmong = (others: { path: string; hash: string }[], { path, hash }: (typeof others)[number]): boolean =>
    others.some((other) => other.path === path && other.hash === hash);
  const inFolder = shared.where('folder', '=', folder).orderBy('id');
  const before = await inFolder.execute();
  const fresh = files.filter((file) => !isAmong(before, file));
  if (fresh.length > 0) {
    // The feed itself holds no path, since one can be a name and the feed is never rewritten.
    const position = await appendChange(tx, { kind: 'shared', files: [] });
    const rows = fresh.map(({ path, modified, hash }) => ({ position, folder, path, modified, hash }));
    await tx.db
      .insertInto('shared_files')
      .values(rows.map((row) => ({ ...row, sample: Number(sample) })))
      .execute();
  }
  return (await inFolder.execute()).filter((file) => isAmong(files, file)).map(sharedFileOf);
}

export async function withdrawFiles(tx: Transaction, ids: number[]): Promise<void> {
  const { db } = tx;
  const gone = await db.deleteFrom('shared_files').where('id', 'in', among(ids)).returning(['id', 'hash']).execute();
  if (gone.length === 0) return;
  await db
    .deleteFrom('shared_texts')
    .where('hash', 'in', among(gone.map(({ hash }) => hash)))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('shared_files').select('id').whereRef('shared_files.hash', '=', 'shared_texts.hash'))),
    )
    .execute();
  await appendChange(tx, { kind: 'withdrawn', file_ids: gone.map(({ id }) => id) });
}

/** With every file that has one of them. */
export async function removeSharedTexts(tx: Transaction, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return;
  const gone = await tx.db.deleteFrom('shared_texts').where('hash', 'in', among(hashes)).returning('hash').execute();
  if (gone.length > 0) await appendChange(tx, { kind: 'removed', hashes: gone.map(({ hash }) => hash) });
}

export async function readSharedTexts({ db }: Transaction, hashes: string[]): Promise<SharedText[]> {
  const rows = await db.selectFrom('shared_texts').select('content').where('hash', 'in', among(hashes)).execute();
  return rows.map(({ content }) => SharedText.parse(JSON.parse(content)));
}
