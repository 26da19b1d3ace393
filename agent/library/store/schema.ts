import type { Database } from '../../../common/sqlite.ts';
import { READER_VERSION } from '../../../servers/filesystem/contract.ts';
import { PACK_VERSION } from '../../matching/index/pack.ts';
import { openDisposable } from '../../workspace/disposable.ts';

/** Raised when the tables below change, or when the same text would give another profile. */
const SCHEMA_VERSION = 5;

const VERSION = (SCHEMA_VERSION * 1000 + READER_VERSION) * 1000 + PACK_VERSION;

const TABLES = `
  CREATE TABLE files (
    folder TEXT NOT NULL, path TEXT NOT NULL, size INTEGER NOT NULL, modified TEXT NOT NULL, hash TEXT NOT NULL,
    gone_since TEXT,
    PRIMARY KEY (folder, path)
  ) WITHOUT ROWID;
  CREATE INDEX files_by_hash ON files (hash);

  -- A hash that has been looked at is in exactly one of documents, problems and archives.
  CREATE TABLE documents (
    hash TEXT PRIMARY KEY, kind TEXT NOT NULL, source TEXT NOT NULL, is_pdf INTEGER NOT NULL, name TEXT,
    latest_title TEXT, latest_month TEXT, saved_on TEXT, has_hidden_text INTEGER NOT NULL, packed BLOB NOT NULL,
    stated TEXT NOT NULL
  );
  CREATE TABLE problems (hash TEXT PRIMARY KEY, code TEXT NOT NULL, message TEXT NOT NULL, needs_ocr INTEGER NOT NULL);
  CREATE TABLE archives (hash TEXT PRIMARY KEY, skipped TEXT NOT NULL);

  -- Apart from documents, so that loading the library to rank it reads no text.
  CREATE TABLE texts (
    hash TEXT PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    text TEXT NOT NULL, layout TEXT NOT NULL, profile TEXT NOT NULL, hidden_text TEXT NOT NULL
  );
  CREATE TABLE words (word TEXT PRIMARY KEY, texts INTEGER NOT NULL) WITHOUT ROWID;
`;

function replaceTables(database: Database): void {
  const tables = database.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  for (const table of tables.toReversed()) database.exec(`DROP TABLE "${table}"`);
  database.exec(TABLES);
  database.pragma(`user_version = ${VERSION}`);
}

/** The index is never migrated: one of another version is emptied, and the folders are read again. */
export function openIndex(path: string): Database {
  return openDisposable(path, (database) => {
    const outdated = (): boolean => database.pragma('user_version', { simple: true }) !== VERSION;
    if (outdated()) database.transaction(() => outdated() && replaceTables(database)).immediate();
  });
}
