import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { entryPath } from '../common/package.ts';
import { openWorkspace, type Workspace } from '../main/workspace.ts';
import { temporaryFolder } from './support/scratch.ts';

const root = temporaryFolder();
const [library, applicants, home] = ['library', 'applicants', 'workspace'].map((name) => join(root, name));
const PACKERS = 70;

function save(folder, name, { title, since, work, saved = '2026-06-15' }) {
  const file = join(folder, `${name}.txt`);
  const email = `${name.toLowerCase().replaceAll(' ', '.')}@example.com`;
  const role = `${title}, Larkfield Group\nJan ${since} - Dec 2021\n• ${work}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, `${name}\n${email}\n\nExperience\n${role}\n\nEducation\nHigh school diploma, 2008\n`);
  utimesSync(file, new Date(saved), new Date(saved));
}

function plainsift(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [entryPath('cli'), '--workspace', home, 'search', ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

let workspace: Workspace;
const names = async (query) => (await workspace.agent.search.find({ query })).hits.map(({ name }) => name).sort();

beforeAll(async () => {
  save(library, 'Ada Quillfeather', {
    title: 'Registered Nurse',
    since: 2012,
    work: 'Ran intensive care nights.',
    saved: '2023-03-01',
  });
  save(library, 'Bram Oakhurst', { title: 'Travel Nurse', since: 2020, work: 'Covered ICU and telemetry shifts.' });
  save(applicants, 'Cleo Marchbank', {
    title: 'Software Engineer',
    since: 2015,
    work: 'Moved C++ and .NET builds to CI/CD.',
  });
  for (let n = 0; n < PACKERS; n++)
    save(library, `packer ${n}`, { title: 'Packer', since: 2019, work: 'Packed orders.' });
  workspace = await openWorkspace(home, { now: () => new Date('2026-06-20T12:00') });
  for (const folder of [library, applicants]) await workspace.agent.library.addFolder(folder);
  await workspace.agent.library.read();
});

afterAll(async () => {
  await workspace?.close();
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
});

describe('searching the library', () => {
  it.each([
    ['title:nurse icu', ['Ada Quillfeather', 'Bram Oakhurst']],
    ['icu years:>=5', ['Ada Quillfeather']],
    ['telem* OR (C++ AND .NET AND CI/CD)', ['Bram Oakhurst', 'Cleo Marchbank']],
    ['quillf*', ['Ada Quillfeather']],
  ])('%s finds %j', async (query, found) => {
    expect(await names(query)).toEqual(found);
  });

  it('reaches everybody who matches, page by page', async () => {
    const { search } = workspace.agent;
    const pages = await Promise.all([0, 25, 50].map((offset) => search.find({ query: 'packed', offset })));
    expect(pages.map(({ total }) => total)).toEqual([PACKERS, PACKERS, PACKERS]);
    const ids = pages.flatMap(({ hits }) => hits.map(({ id }) => id));
    expect(new Set(ids).size).toBe(PACKERS);
    expect(await search.everybody({ query: 'packed' })).toEqual(ids);
  });

  it("follows the user's corrections and synonyms", async () => {
    const { search, people, settings } = workspace.agent;
    const [cleo] = await search.everybody({ query: 'marchbank' });
    await people.correct(cleo, { years_experience: 30, latest_title: 'Toolsmith' });
    settings.change({ synonyms: [['toolsmith', 'build wrangler']] });
    expect(await names('title:build-wrangler years:>20')).toEqual(['Cleo Marchbank']);
  });

  it("adds a find to a job's ranking from outside its folders", async () => {
    const { search, screening } = workspace.agent;
    const job = {
      text: 'ICU Nurse\n\nRequirements\n- Intensive care experience',
      folders: [applicants],
      must: [],
      embeddings: false,
    };
    const { ranking } = await screening.match(job);
    const [ada] = await search.everybody({ query: 'quillfeather' });
    await workspace.agent.decisions.add(ranking.job.id, [ada]);
    const again = await screening.match(job);
    expect([ranking.people.length, again.ranking.people.length]).toEqual([1, 2]);
    expect(again.ranking.people[0].candidate.id).toBe(ada);
  });

  it('tells how old each resume is', async () => {
    const { hits } = await workspace.agent.search.find({ query: 'quillfeather' });
    expect(hits).toMatchObject([{ dated: '2023-03-01', ageMonths: 39 }]);
  });
});

describe('plainsift search', () => {
  it('takes a phrase and an exclusion as the shell hands them over, and prints one line of JSON', async () => {
    const { stdout } = await plainsift('intensive care', '-travel', '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      query: '"intensive care" AND NOT travel',
      total: 1,
      searched: PACKERS + 3,
      hits: [{ name: 'Ada Quillfeather', years_experience: 10, snippets: [{ marks: [{ start: 4, end: 18 }] }] }],
    });
  });

  it('says how many people its table leaves out', async () => {
    expect((await plainsift('title:packer', '--top', '2')).stdout).toMatch(/^70 of 73 people.*Packer.*and 68 others/s);
  });

  it('underlines the fault of a malformed query, as wrong usage', async () => {
    const { status, stderr } = await plainsift('rn AND (icu');
    expect([status, stderr]).toEqual([2, expect.stringContaining('\n  rn AND (icu\n         ^\n')]);
  });
});
