/** A workspace of each released version is kept as it was written. Whatever migrations follow, it must open whole. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { historyPath, lookInto, openHistoryFile } from '../../servers/history/database/files.ts';
import { MIGRATIONS } from '../../servers/history/migrations/migrate.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const KEPT = packagePath('test-scenarios', 'fixtures', 'workspaces');

function copyOf(version: string) {
  const folder = scratchFolder();
  cpSync(join(KEPT, version), folder, { recursive: true });
  return folder;
}

const column = (database, query: string) => database.prepare(query).pluck().all();

async function schemaOnceOpened(folder: string) {
  const database = await openHistoryFile(folder, new Date());
  const schema = column(database, 'SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name');
  const faults = database.pragma('foreign_key_check');
  database.close();
  return { schema, faults };
}

test('the newest kept workspace is of this version, with a row in every table and an action of every kind', () => {
  lookInto(historyPath(copyOf(`version-${MIGRATIONS.length}`)), (database) => {
    const tables = column(database, "SELECT name FROM sqlite_schema WHERE type = 'table'");
    expect(tables).toContain('people');
    expect(tables.filter((table) => column(database, `SELECT 1 FROM ${table}`).length === 0)).toEqual([]);
    expect(column(database, 'SELECT kind FROM action_kinds EXCEPT SELECT kind FROM actions')).toEqual([]);
  });
});

test.each(readdirSync(KEPT))('%s comes to the same schema as a new workspace', async (version) => {
  expect(await schemaOnceOpened(copyOf(version))).toEqual(await schemaOnceOpened(scratchFolder()));
});

test('a workspace of version 1 opens whole', async () => {
  const folder = copyOf('version-1');
  const settingsFile = join(folder, 'settings.json');
  const [closed] = lookInto(historyPath(folder), (database) =>
    column(database, "SELECT 'J-1 ' || created_at FROM jobs WHERE id = 1"),
  );
  writeFileSync(
    settingsFile,
    JSON.stringify({ ...JSON.parse(readFileSync(settingsFile, 'utf8')), closed_jobs: [closed] }),
  );
  const { agent } = await openAgent(folder);
  expect((await agent.jobs.list()).filter((job) => job.closed)).toMatchObject([{ id: 'J-1' }]);
  expect(agent.settings.read().closed_jobs).toEqual([]);
  expect(agent.settings.read()).toMatchObject(
    JSON.parse(readFileSync(join(KEPT, 'version-1', 'settings.json'), 'utf8')),
  );
  expect(await (await agent.assistant()).memory.pages()).toEqual([
    { path: 'facts.md', text: expect.stringContaining('night shift') },
    { path: 'skills/phone-screen.md', text: expect.stringContaining('notice period') },
  ]);

  const ana = await agent.people.get('C-1');
  expect(ana).toMatchObject({
    name: 'Ana Quill',
    corrections: { latest_title: 'Charge Nurse' },
    emails: expect.arrayContaining(['ana@example.com', 'ana.quill@example.com']),
    screenings: [{ job_title: 'ICU Nurse', rank: 1, score: 80, verdict: 'go' }],
  });
  expect(ana.events.filter(({ undone }) => undone)).toMatchObject([{ detail: { decision: 'maybe' } }]);
  expect(await agent.jobs.past('J-1')).toMatchObject({ versions: [{ author: 'user' }, { author: 'ad' }], runs: [{}] });
  expect(await agent.decisions.applications('J-1')).toMatchObject([
    { notes: ['Can start in March.'], statuses: [{ source: 'corrected' }, { source: 'said_on_call' }] },
    { stage: 'rejected', reason: 'No licence' },
  ]);

  expect(await agent.pipeline.summary()).toMatchObject({ total: 4, open: 3, sample: 1 });
  expect(await agent.pipeline.get('J-1/C-1')).toMatchObject({ stage: 'offer', tier: 1, follow_ups: 1 });
  expect(await agent.pipeline.get('J-2/C-3')).toMatchObject({ own: true, score: 72.5 });
  expect(await agent.letters.waiting()).toMatchObject([{ text: 'May I call on Friday?', state: 'waiting' }]);
  expect(await agent.feeds.list()).toMatchObject([{ label: 'larkmoor on Lever', listed: 2 }]);
  expect(await agent.inbox.list()).toMatchObject([
    { tray: 'tracked', job_id: 'J-2' },
    { tray: 'dismissed' },
    { tray: 'inbox', vanished_at: expect.any(String) },
  ]);
  // One was erased; the other's erasure was cut off, and is finished on opening.
  for (const name of ['Dov Erased', 'Eli Erasing']) expect((await agent.people.find(name)).candidates).toEqual([]);
});
