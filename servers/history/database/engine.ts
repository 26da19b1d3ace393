import type { Queries } from './queries.ts';
import type { Tables } from './tables.ts';

export type Access = 'read only' | 'read write';

/** Fills every table from a backup. The `kept` tables lose no row, and gain those that they lack. */
export type Load = (kept: readonly (keyof Tables)[]) => Promise<void>;

/** What SQLite and PostgreSQL each do in their own way. The queries and migrations are the same on both. */
export interface Engine {
  /**
   * A read sees one moment. A write holds the one lock of the whole database, so writes follow each other, whichever
   * process makes them, and ids rise in the order of their commits.
   */
  transact<Result>(access: Access, work: (db: Queries) => Promise<Result>): Promise<Result>;
  /** A write that can load a SQLite file of the current version. No id is used twice, even after that. */
  transactWithBackup<Result>(file: string, work: (db: Queries, load: Load) => Promise<Result>): Promise<Result>;
  /** Writes all that is committed to a new SQLite file. */
  copyTo(file: string): Promise<void>;
  /** Writes the tables afresh, so that no stale copy of a deleted row is left in them. */
  scrub(spared: readonly (keyof Tables)[]): Promise<void>;
  /** Waits for the work in hand. */
  close(): Promise<void>;
}
