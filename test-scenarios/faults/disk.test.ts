import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { zipOf } from '../support/documents.ts';
import { familyOf } from '../support/family.ts';
import { scratchFolder } from '../support/scratch.ts';
import { insist, openJob, welders } from './open-job.ts';

const isLinux = process.platform === 'linux';

const match = (workspace, folder, options = {}) =>
  plainsift(workspace, ['match', folder, '--job', '-', '--no-embeddings', '--json'], { input: WELDER_AD, ...options });

/** Overwrites every page that holds this text, and leaves the start of the file sound. */
function damagePages(path, text) {
  const bytes = readFileSync(path);
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text)) {
    bytes.fill(0xff, at - (at % 4096), at - (at % 4096) + 4096);
  }
  writeFileSync(path, bytes);
}

it.runIf(isLinux)('on a full disk, says so and confirms nothing; with room again, catches up by itself', async () => {
  const { client, post, ranked, rootPid } = await openJob();
  const folder = scratchFolder(WELDERS);
  const view = await post(folder);
  const [{ id }] = await ranked(view);
  async function limitFilesTo(bytes) {
    for (const { pid } of await familyOf(rootPid)) execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  }
  const faults = [];
  const listening = (async () => {
    for await (const event of await client.events.query()) if (event.type === 'fault') faults.push(event.message);
  })();
  listening.catch(() => {});
  const decide = (decision) => client.decisions.decide.mutate({ ...view, candidateIds: [id], decision, reason: null });

  await limitFilesTo(0);
  await expect(decide('reject')).rejects.toThrow('The disk is full');
  await expect(client.settings.change.mutate({ blind: true })).rejects.toThrow('The disk is full');
  for (const [name, text] of Object.entries(welders(3))) writeFileSync(join(folder, name), text);
  await expect.poll(() => faults[0]).toMatch('The disk is full');
  expect(await ranked(view)).toHaveLength(4);

  await limitFilesTo('unlimited');
  await decide('advance');
  await expect.poll(async () => (await client.library.status.query()).people).toBe(7);
  expect(faults.at(-1)).toBeNull();
  const { events } = await client.people.get.query({ candidateId: id });
  expect(events.flatMap(({ detail }) => detail.decision ?? [])).toEqual(['advance']);
});

it.runIf(isLinux)('unpacks the rest of a ZIP once there is room for it', async () => {
  const large = WELDERS['ottoline.txt'].padEnd(2_100_000, '\n');
  const folder = scratchFolder({ 'export.zip': zipOf({ ...WELDERS, 'ottoline.txt': large }) });
  const workspace = scratchFolder();
  const cramped = await match(workspace, folder, { through: ['prlimit', '--fsize=2000000'] });
  expect(cramped.lines[0].files.problems).toMatchObject([{ error: expect.stringContaining('The disk is full') }]);
  expect((await match(workspace, folder)).lines[0].candidates).toHaveLength(4);
});

it.runIf(isLinux)('ranks a read-only folder, and names a workspace that is read-only', async () => {
  // Root may write anywhere, unless it gives that up.
  const through = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const [folder, workspace] = [scratchFolder(WELDERS), scratchFolder()];
  const lock = (path) => {
    chmodSync(path, 0o500);
    onTestFinished(() => chmodSync(path, 0o700));
  };
  lock(folder);
  expect((await match(workspace, folder, { through })).lines[0].candidates).toHaveLength(4);

  lock(workspace);
  const refused = await match(workspace, folder, { through });
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining(`${workspace} cannot be written to`)]);
});

it('accounts for a folder that vanishes while it is read, and keeps whoever was read', async () => {
  const { client, post, ranked } = await openJob();
  const folder = scratchFolder(welders(200));
  const view = await post(folder);
  await expect.poll(async () => (await client.library.status.query()).people, { interval: 5 }).toBeGreaterThan(0);
  rmSync(folder, { recursive: true, maxRetries: 5 });

  await expect.poll(async () => (await client.library.status.query()).folders[0].unavailable).toMatch('no such');
  const { files } = await client.library.status.query();
  expect(files.found).toBe(files.read + files.duplicates + files.problems.length + files.notRanked.length);
  await ranked(view);
  expect((await client.people.find.query({ name: 'Ines Carvalho' })).candidates.length).toBeGreaterThan(0);
});

it('makes a damaged index again, whether the damage shows on opening or only later', async () => {
  const [folder, workspace] = [scratchFolder(WELDERS), scratchFolder()];
  const index = join(workspace, 'index.db');
  const { candidates } = (await match(workspace, folder)).lines[0];

  for (const file of [index, join(workspace, 'threads.db')]) writeFileSync(file, 'Dear diary'.repeat(500));
  expect((await match(workspace, folder)).lines[0].candidates).toEqual(candidates);

  damagePages(index, 'Harbour Fabrication');
  expect((await match(workspace, folder)).stderr).toMatch('The index was damaged');
  expect((await match(workspace, folder)).lines[0].candidates).toEqual(candidates);

  damagePages(index, 'Harbour Fabrication');
  const { client } = await openJob(workspace);
  const view = { jobId: 'J-1', blind: false };
  const review = await insist(async () => {
    // The window updates an empty ranking by itself, as people are read again.
    await client.screening.update.mutate(view);
    return client.rankings.review.query({ ...view, candidateId: candidates[0].id });
  });
  expect(JSON.stringify(review)).toContain('Harbour Fabrication');
  const names = async () => (await client.rankings.table.query(view)).rows.map(({ name }) => name);
  await expect.poll(names).toEqual(WELDER_NAMES);
});

it('refuses a damaged history untouched, and points at the backup that brings it back', async () => {
  const [folder, workspace] = [scratchFolder(WELDERS), scratchFolder()];
  const history = join(workspace, 'history.db');
  await match(workspace, folder);
  await plainsift(workspace, ['backup']);
  damagePages(history, 'Quarrington');
  const damaged = readFileSync(history);

  const refused = await match(workspace, folder);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining(join(workspace, 'backups'))]);
  expect(readFileSync(history).equals(damaged)).toBe(true);

  rmSync(history);
  const [backup] = readdirSync(join(workspace, 'backups'));
  await plainsift(workspace, ['restore', join(workspace, 'backups', backup), '--yes']);
  expect((await plainsift(workspace, ['history', 'Quarrington', '--json'])).lines[0].screenings).toHaveLength(1);
});

it('lets the window and the command line read, rank and decide at once', async () => {
  const { client, post, ranked, workspace } = await openJob();
  const folder = scratchFolder(welders(100));
  const commands = Promise.all([match(workspace, folder), match(workspace, folder)]);
  const view = await post(folder);
  const rows = await ranked(view);
  for (const { id } of rows.slice(0, 20)) {
    await client.decisions.decide.mutate({ ...view, candidateIds: [id], decision: 'advance', reason: null });
  }

  for (const { lines } of await commands) {
    expect(lines[0].job.id).toBe(view.jobId);
    expect(lines[0].candidates.map(({ id }) => id)).toEqual(rows.slice(0, 20).map(({ id }) => id));
  }
  expect(rows).toHaveLength(100);
  const applications = await client.decisions.applications.query(view);
  expect(applications.flatMap(({ decisions }) => decisions)).toHaveLength(20);
  expect((await client.people.get.query({ candidateId: rows[0].id })).screenings).toHaveLength(1);
});
