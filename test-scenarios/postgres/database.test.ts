import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { historyPath, lookInto, tablesOf } from '../../servers/history/database/files.ts';
import { History } from '../../servers/history/database/history.ts';
import { openPostgres } from '../../servers/history/database/postgres/engine.ts';
import { MIGRATIONS } from '../../servers/history/migrations/migrate.ts';
import { backUp } from '../../servers/history/store/backups.ts';
import { recruiterWithClock, resume } from '../history/recruiter.ts';
import { plainsift } from '../support/cli.ts';
import { emptyDatabase } from '../support/database.ts';
import { psql } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';

function historyIn(databaseUrl: string, workspace = scratchFolder()) {
  const history = new History({ workspace, databaseUrl });
  onTestFinished(() => history.close());
  return history;
}

/** Every row of every table, and the last id of each. The revisions rise with each move or restore. */
function rowsOf(file: string) {
  return lookInto(file, (database) => {
    const tables = [...tablesOf(database), 'sqlite_sequence'].filter((table) => table !== 'revisions');
    const rowsIn = (table) =>
      database
        .prepare(`SELECT * FROM ${table}`)
        .all()
        .map((row) => JSON.stringify(row));
    return Object.fromEntries(tables.map((table) => [table, rowsIn(table).sort()]));
  });
}

test('a history moves in whole, once, and its backup holds every row of it', async () => {
  const workspace = scratchFolder();
  cpSync(packagePath('test-scenarios', 'fixtures', 'workspaces', `version-${MIGRATIONS.length}`), workspace, {
    recursive: true,
  });
  const before = readFileSync(historyPath(workspace));
  const env = { PLAINSIFT_DATABASE_URL: emptyDatabase() };
  expect((await plainsift(workspace, ['team', 'move'], { env })).stdout).toMatch(
    /holds the whole history: \d+ resumes/,
  );
  expect(readFileSync(historyPath(workspace)).equals(before)).toBe(true);

  const again = await plainsift(workspace, ['team', 'move'], { env });
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('holds a history already') });
  const backup = await backUp(historyIn(env.PLAINSIFT_DATABASE_URL, workspace), 'test');
  expect(rowsOf(join(workspace, backup))).toEqual(rowsOf(historyPath(workspace)));

  const mistaken = await plainsift(workspace, ['backup'], { env });
  expect(mistaken).toMatchObject({ status: 1, stderr: expect.stringMatching(/team backup.*pg_dump/) });
});

test('servers that start at once on an empty database migrate it once', async () => {
  const url = emptyDatabase();
  await Promise.all([1, 2, 3].map(() => historyIn(url).open()));
  expect(psql(url, 'SELECT version FROM schema_version')).toBe(String(MIGRATIONS.length));
});

test('a migration that fails changes nothing, and a newer database is refused', async () => {
  const url = emptyDatabase();
  const next = 'CREATE TABLE companies (name TEXT) STRICT;';
  await expect(openPostgres(url, [...MIGRATIONS, next, 'INSERT INTO nowhere VALUES (1)'])).rejects.toThrow(/nowhere/);
  expect(psql(url, "SELECT to_regclass('companies')")).toBe('');
  await (await openPostgres(url, [...MIGRATIONS, next])).close();
  await expect(openPostgres(url)).rejects.toThrow(/newer Plainsift/);
});

test('an address that cannot be used is explained, without its password', async () => {
  const url = new URL('missing', emptyDatabase());
  url.password = 'hunter2';
  await expect(openPostgres(url.href)).rejects.toThrow(
    /^The database of PLAINSIFT_DATABASE_URL cannot be used: database "missing" does not exist\.$/,
  );
  await expect(openPostgres('history.db')).rejects.toThrow('must look like postgres://');
});

test('a NUL in a resume or an ad, which PostgreSQL cannot hold, costs that character alone', async () => {
  const { ok, register, post, history } = await recruiterWithClock();
  const [id] = await register(resume('Ana\0 Ruiz'));
  const { job } = await ok('get_job', { job_id: await post('Night\0nurse') });
  expect([(await history(id)).name, job.title]).toEqual(['Ana\ufffd Ruiz', 'Night\ufffdnurse']);
});
