/** Keeps the rows of folders in memory, and fetches again only those that a write has touched. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Database, watchOtherWriters } from '../../../common/sqlite.ts';

export interface FolderMemory<Row> {
  /** In order of path. A row that has not changed is the very same object. */
  rowsOf(folder: string): readonly Row[];
  /** Fetches a folder's rows a few at a time, so that `rowsOf` need not do it at one go. */
  load(folder: string): Promise<void>;
}

interface Kept<Row> {
  rows: readonly Row[] | null;
  touched: Set<string>;
  loading: Promise<void>;
}

const ROWS_AT_ONCE = 2000;
/** Each has a `hash`, and bears on the rows of the files with that content. */
const CONTENT_TABLES = ['texts', 'problems', 'archives'];

/** Temporary triggers see every write of this connection, whichever store makes it. */
function reportWrites(database: Database, touch: (folder: string, path: string) => void): void {
  database.function('touch_file', touch);
  for (const event of ['INSERT', 'UPDATE', 'DELETE']) {
    const row = event === 'INSERT' ? 'new' : 'old';
    const trigger = (table: string, files: string): string =>
      `CREATE TEMP TRIGGER IF NOT EXISTS touch_${table}_${event} AFTER ${event} ON ${table} BEGIN SELECT ${files}; END;`;
    database.exec(trigger('files', `touch_file(${row}.folder, ${row}.path)`));
    for (const table of CONTENT_TABLES) {
      database.exec(trigger(table, `touch_file(folder, path) FROM files WHERE hash = ${row}.hash`));
    }
  }
}

/** `select` gives the rows of the folder that is its one parameter, and ends in a condition. */
export function createFolderMemory<Row extends { path: string }>(
  database: Database,
  select: string,
): FolderMemory<Row> {
  const after = database.prepare<[string, string, number], Row>(`${select} AND path > ? ORDER BY path LIMIT ?`);
  const one = database.prepare<[string, string], Row>(`${select} AND path = ?`);
  const haveOthersWritten = watchOtherWriters(database);
  const folders = new Map<string, Kept<Row>>();
  reportWrites(database, (folder, path) => void folders.get(folder)?.touched.add(path));

  /** What another process has written is not known, only that it has. */
  function keptOf(folder: string): Kept<Row> | undefined {
    if (haveOthersWritten()) folders.clear();
    return folders.get(folder);
  }

  async function fetchInto(kept: Kept<Row>, folder: string): Promise<void> {
    const rows: Row[] = [];
    for (let isMore = true; isMore; ) {
      const page = after.all(folder, rows.at(-1)?.path ?? '', ROWS_AT_ONCE);
      rows.push(...page);
      isMore = page.length === ROWS_AT_ONCE;
      if (isMore) await nextTurn();
    }
    kept.rows = rows;
  }

  function fetchTouched(folder: string, before: readonly Row[], touched: Set<string>): Row[] {
    const rows = before.slice();
    for (const path of touched) {
      const place = placeOf(path, rows);
      rows.splice(place, Number(rows[place]?.path === path), ...one.all(folder, path));
    }
    return rows;
  }

  return {
    rowsOf(folder) {
      const kept = keptOf(folder);
      if (!kept?.rows) {
        const rows = after.all(folder, '', -1);
        if (!kept) folders.set(folder, { rows, touched: new Set(), loading: Promise.resolve() });
        return rows;
      }
      const { rows, touched } = kept;
      if (touched.size === 0) return rows;
      kept.rows = touched.size > ROWS_AT_ONCE ? after.all(folder, '', -1) : fetchTouched(folder, rows, touched);
      touched.clear();
      return kept.rows;
    },
    load(folder) {
      const known = keptOf(folder);
      if (known && known.touched.size <= ROWS_AT_ONCE) return known.loading;
      const kept: Kept<Row> = { rows: null, touched: new Set(), loading: Promise.resolve() };
      folders.set(folder, kept);
      kept.loading = fetchInto(kept, folder).catch((error: unknown) => {
        folders.delete(folder);
        throw error;
      });
      return kept.loading;
    },
  };
}

/** Where the path is or would be. SQLite orders text by its bytes, which JavaScript does not. */
function placeOf(path: string, rows: readonly { path: string }[]): number {
  const sought = Buffer.from(path);
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (Buffer.from(rows[middle]?.path ?? '').compare(sought) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
