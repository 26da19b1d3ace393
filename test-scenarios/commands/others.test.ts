import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { resumeOf, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { zipOf } from '../support/documents.ts';
import { connect } from '../support/mcp.ts';
import { scratchFolder } from '../support/scratch.ts';

it('shows what it reads of files, folders and ZIP files, and stores nothing', async () => {
  const workspace = scratchFolder();
  const folder = scratchFolder({
    'a.txt': WELDERS['ottoline.txt'],
    'b.zip': zipOf({ 'in/cv.txt': WELDERS['lukasz.txt'] }),
    'c.pdf': '',
    '~$a.docx': 'lock',
  });
  const { status, lines } = await plainsift(workspace, [
    'read',
    folder,
    join(folder, 'a.txt'),
    '--as-of',
    '28 Feb 2026',
    '--json',
  ]);

  expect(lines.map(({ file }) => relative(folder, file))).toEqual(['a.txt', join('b.zip', 'in', 'cv.txt'), 'c.pdf']);
  expect(lines[0].profile).toMatchObject({
    name: 'Ottoline Quarrington',
    emails: ['ottoline.quarrington@example.com'],
    years_experience: 10,
    highest_degree: 'high_school',
    roles: [{ title: 'Pipe Welder', employer: 'Harbour Fabrication', start: '2016-03', end: null }],
  });
  expect(lines[2]).toMatchObject({ success: false, error_code: 'EMPTY_FILE' });
  expect([status, readdirSync(workspace)]).toEqual([0, []]);
});

it('never lets a resume steer the terminal', async () => {
  const folder = scratchFolder({
    'cv\u001b[2J.txt': resumeOf('Ann Example', { work: ['Welding\u009b31m \u001b]0;title\u0007'] }),
  });
  const { stdout } = await plainsift(scratchFolder(), ['read', folder]);
  expect(stdout).toContain('Ann Example');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

it('shows the criteria of an ad, and stores nothing', async () => {
  const workspace = scratchFolder();
  const { lines } = await plainsift(workspace, ['criteria', '--job', '-', '--json'], { input: WELDER_AD });
  expect(lines).toMatchObject([{ id: null, title: 'Pipe Welder' }]);
  expect(lines[0].criteria.map(({ priority }) => priority)).toEqual(['must', 'must', 'must', 'nice']);
  expect(readdirSync(workspace)).toEqual([]);
});

it('audits a folder, then serves its history to another client without contacts', async () => {
  const workspace = scratchFolder();
  const { lines } = await plainsift(
    workspace,
    ['audit', scratchFolder(WELDERS), '--job', '-', '--no-embeddings', '--json'],
    { input: WELDER_AD },
  );
  expect(lines).toMatchObject([{ resumes: 4, moved: [], caveat: expect.stringContaining('not a legal bias audit') }]);
  expect(lines[0].variants).toBeGreaterThan(8);

  const history = await connect('cli', ['mcp', 'history', '--workspace', workspace]);
  const served = await history.call('get_candidate_history', { name: 'lukasz brandstrom' });
  expect(served.candidates).toMatchObject([{ screenings: [{ job_title: 'Pipe Welder', rank: 2 }] }]);
  expect(JSON.stringify(served)).not.toContain('@example.com');
  expect(history.tools).not.toContain('get_contact');

  const misspelt = await plainsift(workspace, ['history', 'Otoline Quarington']);
  expect([misspelt.status, misspelt.stderr]).toEqual([
    1,
    expect.stringContaining('Did you mean Ottoline Quarrington?'),
  ]);
});

it("erases nobody on part of another name, and dates a history by the user's own calendar", async () => {
  const workspace = scratchFolder();
  const folder = scratchFolder({ 'cv.txt': resumeOf('Joanna Leeds', { work: ['Welding'] }) });
  await plainsift(workspace, ['search', '--add-folder', folder, 'welding']);
  expect(await plainsift(workspace, ['erase', 'Ann Lee', '--yes'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean Joanna Leeds (C-1)?'),
  });

  const [{ events }] = (await plainsift(workspace, ['history', 'Joanna', '--json'])).lines;
  const added = new Date(events[0].at);
  // Twelve hours from UTC, on the side where it is another day.
  const TZ = added.getUTCHours() < 12 ? 'Etc/GMT+12' : 'Etc/GMT-12';
  const { stdout } = await plainsift(workspace, ['history', 'Joanna'], { env: { TZ } });
  expect(stdout).toContain(added.toLocaleDateString('sv', { timeZone: TZ }));
});

it('serves a folder to another client', async () => {
  const root = scratchFolder(WELDERS);
  const { call } = await connect('cli', ['mcp', 'filesystem', '--root', root]);
  expect((await call('read_file', { filepath: 'barnaby.txt' })).content).toContain('Pastry Chef');
});
