/** Databases whose content can be made again, so that a damaged one is simply replaced. */
import { rmSync } from 'node:fs';
import { type Database, isDamage, openDatabase } from '../../common/sqlite.ts';

function discard(path: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
}

export function openDisposable(path: string, prepare: (database: Database) => void = () => {}): Database {
  function open(): Database {
    const database = openDatabase(path);
    try {
      database.pragma('journal_mode = WAL');
      database.pragma('synchronous = NORMAL');
      database.prepare('SELECT count(*) FROM sqlite_schema').get();
      prepare(database);
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }
  try {
    return open();
  } catch (error) {
    if (!isDamage(error)) throw error;
    discard(path);
    return open();
  }
}

function isSound(database: Database): boolean {
  try {
    return database.pragma('integrity_check(1)', { simple: true }) === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

/** The check reads the whole file, so it is made only after damage has been met. */
export function closeDisposable(database: Database, isSuspect: boolean): void {
  const isDamaged = isSuspect && !isSound(database);
  database.close();
  if (isDamaged) discard(database.name);
}
