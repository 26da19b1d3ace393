/**
 * What each vector store has been given. An entry is written before it is sent and taken out only once the store has
 * deleted it, so that neither a crash nor a store that is down can leave vectors that nothing knows of.
 */
import { randomBytes } from 'node:crypto';
import type { Database } from '../../../common/sqlite.ts';

/** The entries of one store. Times are in milliseconds. */
export interface Ledger {
  isEmpty(): boolean;
  /** The entry's id, if the store has confirmed it. */
  idOf(hash: string): string | undefined;
  hashOf(id: string): string | undefined;
  /** Gives the id to send a resume's vectors under. */
  begin(hash: string, vectors: number, stamp: string): string;
  /** `at` is null if sending failed. An entry that was forgotten meanwhile is due to be deleted once more. */
  end(ids: string[], at: number | null): void;
  /** The hashes of the latest entries. */
  sentSince(time: number, most: number): string[];
  vectorsSentBefore(time: number): number;
  sendAllAgain(): void;
  /** Another model, or another reading of the resumes, makes other vectors. */
  forgetOtherThan(stamp: string): void;
  /** The ids that the store has yet to delete. */
  forgotten(): string[];
  remove(ids: string[]): void;
  clear(): void;
}

export function createLedgerTable(database: Database): void {
  database.exec(`
    CREATE TABLE IF NOT EXISTS vector_entries (
      id TEXT PRIMARY KEY,
      store TEXT NOT NULL,
      hash TEXT, -- Null once the resume is forgotten.
      vectors INTEGER NOT NULL,
      stamp TEXT NOT NULL,
      sent_at INTEGER,
      UNIQUE (hash, store)
    ) STRICT`);
}

/** In every store. */
export function forgetEntries(database: Database, hashes: readonly string[]): void {
  database
    .prepare('UPDATE vector_entries SET hash = NULL WHERE hash IN (SELECT value FROM json_each(?))')
    .run(JSON.stringify(hashes));
}

export function storesWithForgotten(database: Database): string[] {
  return database.prepare<[], string>('SELECT DISTINCT store FROM vector_entries WHERE hash IS NULL').pluck().all();
}

export function openLedger(database: Database, store: string): Ledger {
  const select = <Value>(columns: string, rest = '') =>
    database.prepare<unknown[], Value>(`SELECT ${columns} FROM vector_entries WHERE store = ? ${rest}`).pluck();
  const run = (sql: string, ...values: unknown[]): void => void database.prepare(sql).run(...values);
  const selectId = select<string>('id', 'AND hash = ? AND sent_at IS NOT NULL');
  const selectHash = select<string>('hash', 'AND id = ? AND hash IS NOT NULL');
  const insert = database
    .prepare<unknown[], string>(
      `INSERT INTO vector_entries VALUES (?, ?, ?, ?, ?, NULL)
       ON CONFLICT (hash, store) DO UPDATE SET sent_at = NULL RETURNING id`,
    )
    .pluck();
  const confirm = database.prepare(
    `INSERT INTO vector_entries VALUES (?, ?, NULL, 0, '', ?) ON CONFLICT (id) DO UPDATE SET sent_at = excluded.sent_at`,
  );

  return {
    isEmpty: () => select('1').get(store) === undefined,
    idOf: (hash) => selectId.get(store, hash),
    hashOf: (id) => selectHash.get(store, id),
    begin: (hash, vectors, stamp) => insert.get(randomBytes(8).toString('hex'), store, hash, vectors, stamp) ?? '',
    end: database.transaction((ids: string[], at: number | null) => {
      for (const id of ids) confirm.run(id, store, at);
    }),
    sentSince: (time, most) =>
      select<string>('hash', 'AND hash IS NOT NULL AND sent_at > ? ORDER BY sent_at DESC LIMIT ?').all(
        store,
        time,
        most,
      ),
    vectorsSentBefore: (time) =>
      select<number>('total(vectors)', 'AND hash IS NOT NULL AND sent_at <= ?').get(store, time) ?? 0,
    sendAllAgain: () => run('UPDATE vector_entries SET sent_at = NULL WHERE store = ?', store),
    forgetOtherThan: (stamp) =>
      run('UPDATE vector_entries SET hash = NULL WHERE store = ? AND stamp != ?', store, stamp),
    forgotten: () => select<string>('id', 'AND hash IS NULL').all(store),
    remove: (ids) =>
      run('DELETE FROM vector_entries WHERE id IN (SELECT value FROM json_each(?))', JSON.stringify(ids)),
    clear: () => run('DELETE FROM vector_entries WHERE store = ?', store),
  };
}
