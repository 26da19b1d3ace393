import type { Database } from '../../../common/sqlite.ts';
import { OCR_VERSION, READER_VERSION, UNPACK_VERSION } from '../../../servers/filesystem/contract.ts';
import { PACK_VERSION } from '../../matching/index/pack.ts';
import { SEGMENT_VERSION } from '../../matching/index/segment.ts';
import { PROFILE_VERSION } from '../../matching/resume/version.ts';
import { openDisposable } from '../../workspace/disposable.ts';
import { createVectorTable } from '../vectors/store.ts';
import { FIRST_RELEASE, upgradeFirstRelease } from './first-release.ts';
import { SEGMENT_TABLES } from './segment-store.ts';
import { WORD_TABLES } from './word-store.ts';

/** Of `TABLES`. To change a released one, carry its texts and vectors over, as `first-release.ts` does. */
const SCHEMA_VERSION = 2;

/** What takes long to make, or needs the files at hand. */
const TABLES = `
  CREATE TABLE IF NOT EXISTS files (
    folder TEXT NOT NULL, path TEXT NOT NULL, size INTEGER NOT NULL, modified TEXT NOT NULL, hash TEXT NOT NULL,
    gone_since TEXT,
    PRIMARY KEY (folder, path)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS files_by_hash ON files (hash);

  -- A hash that has been looked at is in exactly one of texts, problems and archives.
  CREATE TABLE IF NOT EXISTS texts (
    hash TEXT PRIMARY KEY, source TEXT NOT NULL, is_pdf INTEGER NOT NULL, saved_on TEXT, hidden_text TEXT NOT NULL,
    text TEXT NOT NULL, layout TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS problems (
    hash TEXT PRIMARY KEY, code TEXT NOT NULL, message TEXT NOT NULL, needs_ocr INTEGER NOT NULL
  );

  CREATE TABLE IF NOT EXISTS outdated (hash TEXT PRIMARY KEY REFERENCES texts ON DELETE CASCADE, part TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS stages (name TEXT PRIMARY KEY, version TEXT NOT NULL);
`;

function readingAgain(source: string, problems: string): string {
  return `
    REPLACE INTO outdated SELECT hash, 'text' FROM texts WHERE source = '${source}';
    DELETE FROM problems WHERE ${problems};`;
}

/** A text stays in use until its file has been read again. Profiles and summaries are made from it when they are missed. */
const STAGES = [
  { name: 'extract', version: `${READER_VERSION}`, reset: readingAgain('file', `code != 'NO_TEXT'`) },
  { name: 'ocr', version: `${OCR_VERSION}`, reset: readingAgain('ocr', `code = 'NO_TEXT'`) },
  {
    name: 'unpack',
    version: `${UNPACK_VERSION}`,
    reset: `
      DROP TABLE IF EXISTS archives;
      CREATE TABLE archives (hash TEXT PRIMARY KEY, format TEXT NOT NULL, skipped TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS origins (hash TEXT PRIMARY KEY, origin TEXT NOT NULL);
      DELETE FROM problems WHERE code IN ('UNSUPPORTED_TYPE', 'INVALID_ARGUMENT');`,
  },
  {
    name: 'profile',
    version: `${PROFILE_VERSION}`,
    reset: `
      DROP TABLE IF EXISTS profiles;
      CREATE TABLE profiles (hash TEXT PRIMARY KEY REFERENCES texts ON DELETE CASCADE, profile TEXT NOT NULL);
      INSERT OR IGNORE INTO outdated SELECT hash, 'profile' FROM texts WHERE hash NOT NULL;
      UPDATE vectors SET version = NULL;`,
  },
  {
    name: 'pack',
    version: `${PROFILE_VERSION}.${PACK_VERSION}`,
    // Each apart, so that loading the library reads nothing but summaries.
    reset: `
      DROP TABLE IF EXISTS summaries;
      DROP TABLE IF EXISTS packs;
      CREATE TABLE summaries (hash TEXT PRIMARY KEY REFERENCES texts ON DELETE CASCADE, summary TEXT NOT NULL);
      CREATE TABLE packs (hash TEXT PRIMARY KEY REFERENCES texts ON DELETE CASCADE, packed BLOB NOT NULL);`,
  },
  // The tokeniser has no version but that of the packed resumes.
  { name: 'words', version: `${PACK_VERSION}`, reset: WORD_TABLES },
  { name: 'segments', version: `${PROFILE_VERSION}.${PACK_VERSION}.${SEGMENT_VERSION}`, reset: SEGMENT_TABLES },
];

function createTables(database: Database): void {
  database.exec(TABLES);
  createVectorTable(database);
}

function schemaOf(database: Database): unknown {
  return database.pragma('user_version', { simple: true });
}

function upgradeSchema(database: Database): void {
  if (schemaOf(database) === FIRST_RELEASE) upgradeFirstRelease(database, createTables);
  else {
    const tables = database.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
    for (const table of tables.toReversed()) database.exec(`DROP TABLE "${table}"`);
    createTables(database);
  }
  database.pragma(`user_version = ${SCHEMA_VERSION}`);
}

function changedStages(database: Database): typeof STAGES {
  const versionOf = database.prepare<[string], string>('SELECT version FROM stages WHERE name = ?').pluck();
  return STAGES.filter(({ name, version }) => versionOf.get(name) !== version);
}

function upgrade(database: Database): void {
  if (schemaOf(database) !== SCHEMA_VERSION) upgradeSchema(database);
  for (const { name, version, reset } of changedStages(database)) {
    database.exec(reset);
    database.prepare('REPLACE INTO stages VALUES (?, ?)').run(name, version);
  }
}

/** Each stage of reading keeps its results for as long as its own version, and those of the stages before it, stand. */
export function openIndex(path: string): Database {
  return openDisposable(path, (database) => {
    const isCurrent = schemaOf(database) === SCHEMA_VERSION && changedStages(database).length === 0;
    if (!isCurrent) database.transaction(upgrade).immediate(database);
  });
}
