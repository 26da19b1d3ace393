import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { MIGRATIONS, versionOf } from '../migrations/migrate.ts';
import { historyPath, lookInto, openHistoryFile } from './files.ts';

const NOW = new Date('2026-12-25T09:30:00Z');
const NEXT = 'CREATE TABLE companies (name TEXT)';
const tablesIn = (database) => database.prepare('SELECT name FROM sqlite_schema').pluck().all();

test('a new workspace is private, durable, and needs no backup', async () => {
  const workspace = join(scratchFolder(), 'new');
  const database = await openHistoryFile(workspace, NOW);
  const settings = ['journal_mode', 'synchronous', 'foreign_keys'].map((name) =>
    database.pragma(name, { simple: true }),
  );
  database.close();
  expect(settings).toEqual(['wal', 2, 1]);
  expect(readdirSync(workspace)).toEqual(['history.db']);
  if (process.platform !== 'win32') expect(statSync(workspace).mode & 0o777).toBe(0o700);
});

test('a history is backed up before it is migrated, with the rows that were only in its log', async () => {
  const workspace = scratchFolder();
  const old = await openHistoryFile(workspace, NOW);
  old.exec('INSERT INTO people (id, owner_id) VALUES (1, 1)');
  const migrated = await openHistoryFile(workspace, NOW, [...MIGRATIONS, NEXT]);
  expect(tablesIn(migrated)).toContain('companies');
  old.close();
  migrated.close();

  const backups = readdirSync(join(workspace, 'backups'));
  expect(backups).toEqual([expect.stringMatching(/^history-2026-12-25T093000-before-migration-\w+\.db$/)]);
  lookInto(join(workspace, 'backups', backups[0]), (backup) => {
    expect(versionOf(backup)).toBe(MIGRATIONS.length);
    expect(backup.prepare('SELECT id FROM people').all()).toEqual([{ id: 1 }]);
  });
});

test('a migration that fails leaves the last whole version', async () => {
  const workspace = scratchFolder();
  const failing = 'CREATE TABLE half (done TEXT); INSERT INTO nowhere VALUES (1)';
  await expect(openHistoryFile(workspace, NOW, [...MIGRATIONS, NEXT, failing])).rejects.toThrow(/nowhere/);
  lookInto(historyPath(workspace), (database) => {
    expect(versionOf(database)).toBe(MIGRATIONS.length + 1);
    expect(tablesIn(database)).not.toContain('half');
  });
});

test('a history from a newer version is refused untouched', async () => {
  const workspace = scratchFolder();
  (await openHistoryFile(workspace, NOW, [...MIGRATIONS, NEXT])).close();
  const before = readFileSync(historyPath(workspace));
  await expect(openHistoryFile(workspace, NOW)).rejects.toThrow(/newer Plainsift.*backups/);
  expect(readFileSync(historyPath(workspace)).equals(before)).toBe(true);
  expect(readdirSync(workspace)).toEqual(['history.db']);
});
