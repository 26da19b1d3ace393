/** The history's tests run twice. On PostgreSQL, each workspace has a schema of its own. */
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { entryPath } from '../../common/package.ts';
import { openDatabase } from '../../common/sqlite.ts';
import { historyPath } from '../../servers/history/database/files.ts';
import { dumpOf, psql } from './postgres.ts';

export const isOnPostgres = () => inject('postgres') !== undefined;

/** The server's first tables go into the schema that its address names, which is far quicker to make than a database. */
function createSchema(name: string) {
  const url = new URL(inject('postgres'));
  url.searchParams.set('options', `--search_path=${name}`);
  psql(url.href, `CREATE SCHEMA IF NOT EXISTS ${name}`);
  return url.href;
}

const schemaOf = (workspace: string) => `of_${createHash('sha1').update(workspace).digest('hex')}`;

/** With no tables. */
export const emptyDatabase = () => createSchema(schemaOf(randomUUID()));

/** Undefined on SQLite. A history that the workspace holds is moved into it. */
export function databaseOf(workspace: string) {
  if (!isOnPostgres()) return undefined;
  const url = createSchema(schemaOf(workspace));
  if (existsSync(historyPath(workspace))) {
    const args = [entryPath('cli'), 'team', 'move', '--workspace', workspace];
    execFileSync(process.execPath, args, { env: { PLAINSIFT_DATABASE_URL: url, TZ: process.env.TZ }, stdio: 'pipe' });
    rmSync(historyPath(workspace));
  }
  return url;
}

/** For the environment of a server or a command. */
export function databaseSettingOf(workspace: string) {
  const url = databaseOf(workspace);
  return url ? { PLAINSIFT_DATABASE_URL: url } : {};
}

/** Runs a statement behind the server's back, and gives the first column of its rows, as text. */
export function runSql(workspace: string, statement: string) {
  const url = databaseOf(workspace);
  if (url) return psql(url, statement).split('\n').filter(Boolean);
  const database = openDatabase(historyPath(workspace));
  try {
    const prepared = database.prepare(statement);
    if (prepared.reader) return prepared.pluck().all().map(String);
    prepared.run();
    return [];
  } finally {
    database.close();
  }
}

/** Every byte of the files of SQLite, or every row of PostgreSQL. */
export function contentOfHistory(workspace: string) {
  const url = databaseOf(workspace);
  if (url) return dumpOf(url, schemaOf(workspace));
  const files = readdirSync(workspace).filter((file) => file.startsWith('history.db'));
  return files.map((file) => readFileSync(join(workspace, file), 'utf8')).join('\n');
}
