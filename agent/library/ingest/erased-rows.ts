/** A row without contacts is known again by its keys. The history bars their hashes as it bars those of files. */
import { createHash } from 'node:crypto';
import type { Origin } from '../../../common/origin.ts';
import { chunksOf } from '../../../common/sequences.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import type { Store } from '../store/store.ts';

function hashedKeysOf(origin: Origin): string[] {
  const keys = origin.kind === 'row' ? origin.keys : [];
  return keys.map((key) => createHash('sha256').update(`row ${key}`).digest('hex'));
}

async function bar({ history }: Context, all: string[]): Promise<void> {
  for (const hashes of chunksOf(all, PAGE_SIZE)) await history.call('bar_documents', { hashes });
}

/** A key that somebody who stays has too would turn that person's next row away. */
export async function barKeysOfErased(context: Context, { origins, owners }: Store): Promise<void> {
  const rows = [...origins.all()];
  const keys = rows.flatMap(([hash, origin]) => (owners.of(hash) === null ? hashedKeysOf(origin) : []));
  if (keys.length === 0) return;
  const ofOthers = new Set(rows.flatMap(([hash, origin]) => (owners.of(hash) ? hashedKeysOf(origin) : [])));
  await bar(context, [...new Set(keys.filter((key) => !ofOthers.has(key)))]);
  await owners.refresh();
}

/** Before they are registered. */
export async function barRowsOfErased(context: Context, { owners }: Store, read: [string, Origin][]): Promise<void> {
  const hashes = read.flatMap(([hash, origin]) =>
    owners.of(hash) === undefined && hashedKeysOf(origin).some((key) => owners.of(key) === null) ? [hash] : [],
  );
  await bar(context, hashes);
}
