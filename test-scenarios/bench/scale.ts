import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../support/measuring.ts';
import { type Client, recorded, startJob, type View, withBackend } from './backend.ts';
import { count, duration, median, megabytes, timed } from './figures.ts';
import { writeResumes } from './folder.ts';
import { isEmbedded } from './meaning.ts';
import { peakMemory } from './processes.ts';
import { costOfMatch, FIRST_JOB, LATER_JOBS } from './samples.ts';

const STEPS = [
  { key: 'indexing', name: 'Indexing, once', target: '', write: duration },
  { key: 'ready', name: 'Ready after a start', target: '3 s', write: duration },
  { key: 'ranked', name: 'A new job, ranked on words', target: '1 s', write: duration },
  { key: 'recorded', name: 'The same, with every verdict recorded', target: '', write: duration },
  { key: 'preview', name: "An edited criterion's preview", target: '300 ms', write: duration },
  { key: 'search', name: 'A library search', target: '200 ms', write: duration },
  { key: 'memory', name: 'Peak memory of all processes', target: '1,500 MB', write: megabytes },
] as const;

/** By step, what each try measured. */
type Tries = Record<(typeof STEPS)[number]['key'], number[]>;

const SEARCHES = [
  '(RN OR "registered nurse") AND (ICU OR telemetry) manag* NOT travel years:>=5',
  'payroll Excel',
  'team NOT forklift',
];

/** Long enough for every embedder process to reach its full size. */
const EMBEDDING_MS = 8000;

async function screen(client: Client, job: string, folder: string, size: number, tries: Tries): Promise<View> {
  const started = performance.now();
  const view = await startJob(client, job, folder);
  const { rows, criteria } = await client.rankings.table.query(view);
  tries.ranked.push(performance.now() - started);
  if (rows.length !== size) throw new Error(`${rows.length} of ${size} people were ranked.`);
  await recorded(client, view);
  tries.recorded.push(performance.now() - started);

  const added = await client.jobs.draft.mutate({ criteria, text: 'Experience with budgeting', priority: 'must' });
  tries.preview.push(await timed(() => client.rankings.preview.query({ ...view, criteria: [...criteria, added] })));
  return view;
}

async function search(client: Client, query: string): Promise<void> {
  const { fault } = await client.search.find.query({ query, synonyms: true, offset: 0, limit: 50 });
  if (fault) throw new Error(fault.message);
}

async function workADay(client: Client, folder: string, size: number, tries: Tries): Promise<void> {
  for (const query of SEARCHES) tries.search.push(await timed(() => search(client, query)));
  for (const job of LATER_JOBS) {
    const view = await screen(client, job, folder, size, tries);
    if (job === LATER_JOBS.at(-1)) await isEmbedded(client, view);
  }
  await sleep(EMBEDDING_MS);
}

async function measure(size: number, scratch: string): Promise<Tries> {
  // Once a file is indexed its format no longer matters, and text is the quickest to make.
  const folder = await writeResumes(join(scratch, 'resumes'), size, ['txt']);
  const workspace = join(scratch, 'workspace');
  const { milliseconds } = await costOfMatch(folder, FIRST_JOB, workspace);
  const tries: Tries = {
    indexing: [milliseconds],
    ready: [],
    ranked: [],
    recorded: [],
    preview: [],
    search: [],
    memory: [],
  };
  const started = performance.now();
  await withBackend(workspace, async ({ pid, client }) => {
    await Promise.all([client.library.status.query(), client.jobs.list.query()]);
    tries.ready.push(performance.now() - started);
    tries.memory.push(await peakMemory(pid, workADay(client, folder, size, tries)));
  });
  return tries;
}

export async function benchScale(sizes: number[], scratch: string): Promise<void> {
  const columns: Tries[] = [];
  for (const size of sizes) columns.push(await measure(size, join(scratch, `scale-${columns.length}`)));
  printTable(
    `A library of generated resumes, through the window's backend (the median of ${LATER_JOBS.length} jobs or searches)`,
    ['Step', ...sizes.map(count), 'Target'],
    STEPS.map(({ key, name, target, write }) => [name, ...columns.map((tries) => write(median(tries[key]))), target]),
  );
}
