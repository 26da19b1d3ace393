import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openDatabase } from '../../common/sqlite.ts';
import { printTable } from '../support/measuring.ts';
import { withBackend } from './backend.ts';
import { type Day, type Measure, workADay, workWithMeaning } from './day.ts';
import { count, duration, median, megabytes } from './figures.ts';
import { writeResumes } from './folder.ts';
import { openFts5 } from './fts5.ts';
import { downloadModel } from './meaning.ts';
import { peakMemory } from './processes.ts';
import { adOf, costOfMatch, FIRST_JOB, LATER_JOBS } from './samples.ts';

const ROWS: [Measure, string, target: string][] = [
  ['indexing', 'Indexing, once', ''],
  ['ready', 'After a start, until the jobs are listed and an ad can be pasted', '3 s'],
  ['library', 'The same, until the library is counted', ''],
  ['leaders', 'A new job, until its leaders are shown', "FTS5's"],
  ['recorded', 'The same, counted and recorded', ''],
  ['fts5Job', 'FTS5, for 60 words of the ad', ''],
  ['search', 'A search, with snippets for 20 people', "twice FTS5's"],
  ['fts5Search', 'FTS5, for the same search', ''],
  ['preview', "An edited criterion's preview", '300 ms'],
  ['counted', "Judging everybody, for the ranking's charts", ''],
  ['sorted', 'After that, a page in another order', ''],
  ['arrival', 'One new file, until it is in the library', ''],
  ['erasure', 'Erasing that person from every store', '10 s'],
  ['mentions', "After that, listing the others' files that name them", ''],
  ['slowest', "The backend's slowest answer while ranking", '100 ms'],
  ['history', "The history's growth in 100 jobs, each ranked three times", '500 MB'],
  ['memory', 'Peak memory of all processes', '2,000 MB'],
  ['refined', 'With meaning: a new job, until its leaders are refined', ''],
  ['slowestWithMeaning', 'The slowest answer meanwhile', '100 ms'],
  ['memoryWithMeaning', 'Peak memory meanwhile', '2,000 MB'],
];
const IN_BYTES: Measure[] = ['history', 'memory', 'memoryWithMeaning'];
const JOBS_IN_YEARS = 100;

function bytesOfHistory(workspace: string): number {
  const database = openDatabase(join(workspace, 'history.db'), { readonly: true });
  const pragma = (name: string): number => Number(database.pragma(name, { simple: true }));
  const bytes = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
  database.close();
  return bytes;
}

async function measure(size: number, home: string): Promise<Map<Measure, number[]>> {
  const tries = new Map<Measure, number[]>();
  const note: Day['note'] = (name, value) => void tries.set(name, [...(tries.get(name) ?? []), value]);
  const [folder, workspace] = [join(home, 'resumes'), join(home, 'workspace')];
  // Once a file is indexed its format no longer matters, and text is the quickest to make.
  if (!existsSync(folder)) await writeResumes(folder, size, ['txt']);
  if (!existsSync(workspace)) {
    await mkdir(workspace, { mode: 0o700 });
    await writeFile(join(workspace, 'settings.json'), JSON.stringify({ embeddings: false }));
    note('indexing', (await costOfMatch(folder, FIRST_JOB, workspace)).milliseconds);
  }

  const fts5 = openFts5(join(home, 'fts5.db'), folder);
  const [before, started] = [bytesOfHistory(workspace), performance.now()];
  await withBackend(workspace, async ({ pid, client }) => {
    const counting = client.library.status.query();
    await Promise.all([client.jobs.list.query(), client.settings.read.query(), client.library.folders.query()]);
    note('ready', performance.now() - started);
    await counting;
    note('library', performance.now() - started);
    const day = { client, fts5, folder, size, note };
    note('memory', await peakMemory(pid, workADay(day, FIRST_JOB)));
    note('history', ((bytesOfHistory(workspace) - before) / LATER_JOBS.length) * JOBS_IN_YEARS);
    note('memoryWithMeaning', await peakMemory(pid, workWithMeaning(day)));
    // Last, since it holds this process up for seconds, in which the backend drops an idle connection.
    for (const job of LATER_JOBS) note('fts5Job', fts5.timeAd(adOf(job)));
  }).finally(fts5.close);
  return tries;
}

/** A library that is in `home` already, as `scale-SIZE/resumes` and `scale-SIZE/workspace`, is used as it is. */
export async function benchScale(sizes: number[], home: string): Promise<void> {
  await downloadModel();
  const columns: Map<Measure, number[]>[] = [];
  for (const size of sizes) columns.push(await measure(size, join(home, `scale-${size}`)));
  const cellOf = (name: Measure, tries?: number[]): string =>
    tries ? (IN_BYTES.includes(name) ? megabytes : duration)(median(tries)) : '';
  printTable(
    "A large library, through the window's backend (medians)",
    ['Step', ...sizes.map(count), 'Target'],
    ROWS.map(([name, label, target]) => [label, ...columns.map((tries) => cellOf(name, tries.get(name))), target]),
  );
}
