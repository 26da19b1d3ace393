/** The history's tests run twice. On PostgreSQL, each workspace has a database of its own. */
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

const urlOf = (name: string) => new URL(name, inject('postgres')).href;

/** With no tables. */
export function emptyDatabase() {
  const name = `empty_${randomUUID().replaceAll('-', '')}`;
  psql(urlOf('postgres'), `CREATE DATABASE ${name}`);
  return urlOf(name);
}

/** Undefined on SQLite. A history that the workspace holds is moved into it. */
export function databaseOf(workspace: string) {
  if (!isOnPostgres()) return undefined;
  const name = `of_${createHash('sha1').update(workspace).digest('hex')}`;
  const url = urlOf(name);
  if (psql(urlOf('postgres'), `SELECT 1 FROM pg_database WHERE datname = '${name}'`)) return url;
  psql(urlOf('postgres'), `CREATE DATABASE ${name} TEMPLATE team STRATEGY FILE_COPY`);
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
  if (url) return dumpOf(url);
  const files = readdirSync(workspace).filter((file) => file.startsWith('history.db'));
  return files.map((file) => readFileSync(join(workspace, file), 'utf8')).join('\n');
}
