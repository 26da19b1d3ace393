import type { ErrorCode } from '../../../common/errors.ts';
import type { Database } from '../../../common/sqlite.ts';
import type { ArchiveFormat, FileEntry } from '../../../servers/filesystem/contract.ts';
import { createFolderMemory } from './folder-memory.ts';

export interface Problem {
  code: ErrorCode;
  message: string;
}

export interface SkippedEntry extends Problem {
  entry: string;
}

export interface UnpackedArchive {
  format: ArchiveFormat;
  skipped: SkippedEntry[];
}

/** What came of looking at some content. `unread` and `scan` are still waiting. */
export type FileOutcome = 'document' | 'archive' | 'problem' | 'scan' | 'unread';

export interface KnownFile extends FileEntry {
  hash: string;
}

export interface StoredFile extends KnownFile {
  outcome: FileOutcome;
  code: ErrorCode | null;
  message: string | null;
}

export interface FolderFile {
  folder: string;
  path: string;
  hash: string;
  isGone: boolean;
}

/** Which content each path holds, and what kept content from becoming a document. */
export interface FileStore {
  inFolder(folder: string): readonly StoredFile[];
  /** Before `inFolder`, for one that may be large. */
  load(folder: string): Promise<void>;
  /** In every folder, with those that have lately gone. */
  all(): FolderFile[];
  /** Also finds a file that has lately gone; one that is still there comes first, and ours before a colleague's. */
  withHash(hash: string): KnownFile | undefined;
  /** Of a file that is still there. */
  pathOf(hash: string): string | null;
  outcomeOf(hash: string): FileOutcome;
  save(folder: string, files: KnownFile[]): void;
  markGone(folder: string, paths: string[], at: Date): void;
  saveProblem(hash: string, problem: Problem, needsOcr?: boolean): void;
  clearProblem(hash: string): void;
  saveArchive(hash: string, archive: UnpackedArchive): void;
  archiveOf(hash: string): UnpackedArchive | undefined;
  /** The hashes of all of them. */
  archives(): string[];
  /** So that it is unpacked again. */
  clearArchive(hash: string): void;
  forgetFolder(folder: string): void;
  forgetContent(hash: string): void;
  forgetGoneBefore(moment: Date): void;
  /** The content that no file holds any longer. */
  orphans(): string[];
}

const OUTCOME = `CASE
  WHEN EXISTS (SELECT 1 FROM texts WHERE hash = content.hash) THEN 'document'
  WHEN EXISTS (SELECT 1 FROM archives WHERE hash = content.hash) THEN 'archive'
  WHEN needs_ocr = 1 THEN 'scan'
  WHEN needs_ocr = 0 THEN 'problem'
  ELSE 'unread' END`;

export function createFileStore(database: Database): FileStore {
  const folders = createFolderMemory<StoredFile>(
    database,
    `
    SELECT path, size, modified, hash, code, message, ${OUTCOME} AS outcome
    FROM files AS content LEFT JOIN problems USING (hash) WHERE folder = ? AND gone_since IS NULL`,
  );
  // One string crosses from SQLite several times as fast as many rows do.
  const all = database
    .prepare<[], string>('SELECT json_group_array(json_array(folder, path, hash, gone_since NOT NULL)) FROM files')
    .pluck();
  const withHash = database.prepare<[string], KnownFile>(
    `SELECT path, size, modified, hash FROM files WHERE hash = ? ORDER BY gone_since NULLS FIRST, folder GLOB 'team:*', path`,
  );
  const pathOf = database
    .prepare<[string], string>('SELECT path FROM files WHERE hash = ? AND gone_since IS NULL ORDER BY path')
    .pluck();
  const outcomeOf = database
    .prepare<[string], FileOutcome>(
      `SELECT ${OUTCOME} FROM (SELECT ? AS hash) AS content LEFT JOIN problems USING (hash)`,
    )
    .pluck();
  const save = database.prepare('REPLACE INTO files VALUES (@folder, @path, @size, @modified, @hash, NULL)');
  const markGone = database.prepare('UPDATE files SET gone_since = ? WHERE folder = ? AND path = ?');
  const saveProblem = database.prepare('REPLACE INTO problems VALUES (?, ?, ?, ?)');
  const archiveOf = database.prepare<[string], { format: ArchiveFormat; skipped: string }>(
    'SELECT format, skipped FROM archives WHERE hash = ?',
  );
  const run = (sql: string, ...values: unknown[]): void => void database.prepare(sql).run(values);

  return {
    inFolder: folders.rowsOf,
    load: folders.load,
    all() {
      const rows: [string, string, string, number][] = JSON.parse(all.get() ?? '[]');
      return rows.map(([folder, path, hash, isGone]) => ({ folder, path, hash, isGone: isGone === 1 }));
    },
    withHash: (hash) => withHash.get(hash),
    pathOf: (hash) => pathOf.get(hash) ?? null,
    outcomeOf: (hash) => outcomeOf.get(hash) ?? 'unread',
    save: database.transaction((folder: string, files: KnownFile[]) => {
      for (const file of files) save.run({ ...file, folder });
    }).immediate,
    markGone: database.transaction((folder: string, paths: string[], at: Date) => {
      for (const path of paths) markGone.run(at.toISOString(), folder, path);
    }).immediate,
    saveProblem: (hash, { code, message }, needsOcr = false) =>
      void saveProblem.run(hash, code, message, Number(needsOcr)),
    clearProblem: (hash) => run('DELETE FROM problems WHERE hash = ?', hash),
    saveArchive: (hash, { format, skipped }) =>
      run('REPLACE INTO archives VALUES (?, ?, ?)', hash, format, JSON.stringify(skipped)),
    archiveOf(hash) {
      const row = archiveOf.get(hash);
      return row && { format: row.format, skipped: JSON.parse(row.skipped) };
    },
    archives: () => database.prepare<[], string>('SELECT hash FROM archives').pluck().all(),
    clearArchive(hash) {
      for (const table of ['problems', 'archives']) run(`DELETE FROM ${table} WHERE hash = ?`, hash);
    },
    forgetFolder: (folder) => run('DELETE FROM files WHERE folder = ?', folder),
    forgetContent(hash) {
      for (const table of ['files', 'problems', 'archives']) run(`DELETE FROM ${table} WHERE hash = ?`, hash);
    },
    forgetGoneBefore: (moment) => run('DELETE FROM files WHERE gone_since < ?', moment.toISOString()),
    orphans() {
      const known = ['texts', 'problems', 'archives', 'vectors'].map(
        (table) => `SELECT hash FROM ${table} WHERE hash > ''`,
      );
      // Asked for in order, the indexes are read side by side, and nothing is looked up.
      const orphans = `${known.join(' UNION ')} EXCEPT SELECT hash FROM files ORDER BY hash`;
      return database.prepare<[], string>(orphans).pluck().all();
    },
  };
}
