/** What the index knows of the team's files. Its tables are made when a team is joined, and never for a user alone. */
import type { Database } from '../../../common/sqlite.ts';
import type { SharedFile } from '../../../servers/history/contract.ts';

/** `own`: this computer has the file. Otherwise it is a colleague's, whose text is `wanted` or `fetched`. */
type State = 'own' | 'wanted' | 'fetched';

export interface TeamFile extends Omit<SharedFile, 'sample'> {
  state: State;
  /** Of an own file, the versions of the readers that gave the text that was shared. */
  readers: string | null;
  /** Of a colleague's, the path that the library has it under. */
  filed_as: string | null;
}

export type TeamFolder = Pick<SharedFile, 'folder' | 'sample'>;

export interface TeamStore {
  atomically(work: () => void): void;
  cursor(): string;
  saveCursor(cursor: string): void;
  /** Keeps what is known of a file that is there already. */
  add(files: SharedFile[]): void;
  save(files: TeamFile[]): void;
  remove(files: Pick<TeamFile, 'id'>[]): void;
  withIds(ids: number[]): TeamFile[];
  withHashes(hashes: string[]): TeamFile[];
  inFolder(folder: string, state: State): TeamFile[];
  at(folder: string, path: string): TeamFile[];
  wanted(most: number): TeamFile[];
  countWanted(): number;
  /** All that ever had a shared file; or those that now have one in this state. */
  folders(state?: State): TeamFolder[];
  forgetIfEmpty(folders: Pick<TeamFolder, 'folder'>[]): void;
  clear(): void;
}

const TABLES = `
  CREATE TABLE IF NOT EXISTS team_cursor (id INTEGER PRIMARY KEY CHECK (id = 1), cursor TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS team_folders (folder TEXT PRIMARY KEY, sample INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS team_files (
    id INTEGER PRIMARY KEY, folder TEXT NOT NULL, path TEXT NOT NULL, modified TEXT NOT NULL, hash TEXT NOT NULL,
    state TEXT NOT NULL, readers TEXT, filed_as TEXT
  );
  CREATE INDEX IF NOT EXISTS team_files_by_state ON team_files (state, folder);
  CREATE INDEX IF NOT EXISTS team_files_by_path ON team_files (path);
  CREATE INDEX IF NOT EXISTS team_files_by_hash ON team_files (hash);
`;

export function wasInTeam(database: Database): boolean {
  return database.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'team_cursor'`).get() !== undefined;
}

export function createTeamStore(database: Database): TeamStore {
  database.exec(TABLES);
  const filesWhere = (condition: string): ((...values: unknown[]) => TeamFile[]) => {
    const select = database.prepare<unknown[], TeamFile>(`SELECT * FROM team_files WHERE ${condition}`);
    return (...values) => select.all(values);
  };
  const forEach = <Row extends object>(sql: string): ((rows: Row[]) => void) => {
    const statement = database.prepare<[object]>(sql);
    return database.transaction((rows: Row[]) => {
      for (const row of rows) statement.run(row);
    }).immediate;
  };
  const withIds = filesWhere('id IN (SELECT value FROM json_each(?))');
  const withHashes = filesWhere('hash IN (SELECT value FROM json_each(?))');
  const addFolders = forEach('INSERT OR IGNORE INTO team_folders VALUES (@folder, @sample)');
  const addFiles = forEach(
    `INSERT OR IGNORE INTO team_files VALUES (@id, @folder, @path, @modified, @hash, 'wanted', NULL, NULL)`,
  );
  const selectCursor = database.prepare<[], string>('SELECT cursor FROM team_cursor').pluck();
  const countWanted = database.prepare<[], number>(`SELECT count(*) FROM team_files WHERE state = 'wanted'`).pluck();
  const selectFolders = database.prepare<[{ state: State | null }], { folder: string; sample: number }>(`
    SELECT * FROM team_folders
    WHERE @state IS NULL OR EXISTS (SELECT 1 FROM team_files WHERE state = @state AND folder = team_folders.folder)
    ORDER BY folder`);

  return {
    atomically: (work) => database.transaction(work).immediate(),
    cursor: () => selectCursor.get() ?? '',
    saveCursor: (cursor) => void database.prepare('REPLACE INTO team_cursor VALUES (1, ?)').run(cursor),
    add(files) {
      addFolders(files.map(({ folder, sample }) => ({ folder, sample: Number(sample) })));
      addFiles(files);
    },
    save: forEach(
      'REPLACE INTO team_files VALUES (@id, @folder, @path, @modified, @hash, @state, @readers, @filed_as)',
    ),
    remove: forEach('DELETE FROM team_files WHERE id = @id'),
    withIds: (ids) => withIds(JSON.stringify(ids)),
    withHashes: (hashes) => withHashes(JSON.stringify(hashes)),
    inFolder: filesWhere('folder = ? AND state = ?'),
    at: filesWhere('folder = ? AND path = ?'),
    wanted: filesWhere(`state = 'wanted' LIMIT ?`),
    countWanted: () => countWanted.get() ?? 0,
    folders: (state) =>
      selectFolders.all({ state: state ?? null }).map(({ folder, sample }) => ({ folder, sample: sample === 1 })),
    forgetIfEmpty: forEach(`DELETE FROM team_folders WHERE folder = @folder
      AND NOT EXISTS (SELECT 1 FROM team_files WHERE state IN ('own', 'wanted', 'fetched') AND folder = @folder)`),
    clear: () => void database.exec('DELETE FROM team_cursor; DELETE FROM team_files; DELETE FROM team_folders'),
  };
}
