/** A row without contacts is known again by its keys. The history bars their hashes as it bars those of files. */
import { createHash } from 'node:crypto';
import { spellingOf, wordsOf } from '../../../common/identity/names.ts';
import { abbreviationsOf } from '../../../common/identity/short-names.ts';
import type { Origin } from '../../../common/origin.ts';
import { chunksOf } from '../../../common/sequences.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import type { Store } from '../store/store.ts';

function hashed(key: string): string {
  return createHash('sha256').update(`row ${key}`).digest('hex');
}

/** A name by itself joins no rows, but it is all by which a bare one can be kept out. */
function keysOf(origin: Origin): string[] {
  if (origin.kind !== 'row') return [];
  return origin.is_bare ? [spellingOf(wordsOf(origin.name ?? ''))] : origin.keys;
}

/** Its own, and those that it would have as "M. Quill" or "Mo Q.", with the same id or employer. */
function laterKeysOf(origin: Origin): string[] {
  if (origin.kind !== 'row') return [];
  const name = wordsOf(origin.name ?? '');
  const endings = origin.keys.flatMap((key) => / [#@].*/.exec(key) ?? []);
  const names = abbreviationsOf(name).flatMap((short) => [short, short.toReversed()]);
  return [...keysOf(origin), ...endings.flatMap((ending) => names.map((short) => short.join(' ') + ending))];
}

async function bar({ history }: Context, all: string[]): Promise<void> {
  for (const hashes of chunksOf(all, PAGE_SIZE)) await history.call('bar_documents', { hashes });
}

/** A key that somebody who stays has too would turn that person's next row away. */
export async function barKeysOfErased(context: Context, { origins, owners }: Store): Promise<void> {
  const rows = [...origins.all()];
  const keys = rows.flatMap(([hash, origin]) => (owners.of(hash) === null ? laterKeysOf(origin) : []));
  if (keys.length === 0) return;
  const ofOthers = new Set(rows.flatMap(([hash, origin]) => (owners.of(hash) ? laterKeysOf(origin) : [])));
  await bar(context, [...new Set(keys.filter((key) => !ofOthers.has(key)))].map(hashed));
  await owners.refresh();
}

/** Before they are registered. */
export async function barRowsOfErased(context: Context, { owners }: Store, read: [string, Origin][]): Promise<void> {
  const hashes = read.flatMap(([hash, origin]) =>
    owners.of(hash) === undefined && keysOf(origin).some((key) => owners.of(hashed(key)) === null) ? [hash] : [],
  );
  await bar(context, hashes);
}
