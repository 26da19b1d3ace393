/** A recruiter's day with a large library, through the window's backend. */
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AS_RANKED } from '../../common/list/arrangement.ts';
import { type Client, recorded, until, type View } from './backend.ts';
import { timed } from './figures.ts';
import type { Fts5 } from './fts5.ts';
import { refine as refineByMeaning } from './meaning.ts';
import { highestDuring } from './processes.ts';
import { LATER_JOBS, newAdOf } from './samples.ts';

export type Measure =
  | 'indexing'
  | 'ready'
  | 'library'
  | 'leaders'
  | 'fts5Job'
  | 'recorded'
  | 'counted'
  | 'sorted'
  | 'preview'
  | 'search'
  | 'fts5Search'
  | 'arrival'
  | 'erasure'
  | 'mentions'
  | 'slowest'
  | 'history'
  | 'memory'
  | 'refined'
  | 'slowestWithMeaning'
  | 'memoryWithMeaning';

export interface Day {
  client: Client;
  fts5: Fts5;
  folder: string;
  size: number;
  note(measure: Measure, value: number): void;
}

/** Each means the same to Plainsift and to FTS5, but for synonyms. */
const SEARCHES = [
  'payroll AND excel',
  '(nurse OR nursing) AND patient NOT travel',
  'team AND budget',
  'autocad OR solidworks',
  'sales AND manage*',
];
const EDITS = ['Experience with budgeting', 'Training new staff'];
const ASK_EVERY_MS = 50;

async function startJob({ client, size, note }: Day, job: string): Promise<View> {
  const text = newAdOf(job);
  const started = performance.now();
  const start = await client.screening.start.mutate({ text, folders: [] });
  if (start.status !== 'started') throw new Error(start.question);
  const view = { jobId: start.jobId, blind: false };
  const table = await client.rankings.table.query(view);
  note('leaders', performance.now() - started);
  if (table.size !== size) throw new Error(`${table.size} of ${size} people were ranked.`);
  await recorded(client, view);
  note('recorded', performance.now() - started);
  return view;
}

/** With the first ranking, that makes three. */
async function refine({ client, note }: Day, view: View): Promise<void> {
  for (const text of EDITS) {
    const { criteria: before } = await client.rankings.table.query(view);
    const criteria = [...before, await client.jobs.draft.mutate({ criteria: before, text, priority: 'must' })];
    note('preview', await timed(() => client.rankings.preview.query({ ...view, criteria })));
    await client.screening.saveCriteria.mutate({ ...view, criteria });
  }
}

async function lookAtEverybody({ client, note }: Day, view: View): Promise<void> {
  const started = performance.now();
  while (!(await client.rankings.remainder.query(view)).counts);
  note('counted', performance.now() - started);
  for (const sort of ['name', 'years', 'age'] as const) {
    const page = { ...view, stage: null, arrangement: { ...AS_RANKED, sort } };
    note('sorted', await timed(() => client.rankings.page.query(page)));
  }
}

async function screen(day: Day): Promise<void> {
  for (const job of LATER_JOBS) {
    const view = await startJob(day, job);
    await refine(day, view);
    if (job === LATER_JOBS.at(-1)) await lookAtEverybody(day, view);
  }
}

async function search({ client }: Day, query: string): Promise<void> {
  const { fault } = await client.search.find.query({ query, synonyms: true, offset: 0, limit: 20 });
  if (fault) throw new Error(fault.message);
}

/** A kept library turns away whoever it has erased, so the name is new each time. */
async function receiveAndErase({ client, folder, size, note }: Day): Promise<void> {
  const file = join(folder, 'latecomer.txt');
  const surname = `Late${String(Date.now()).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
  await writeFile(
    file,
    `Priya ${surname}\n${surname}@example.com\n+1 415 555 0142\nEXPERIENCE\nWelder, Harlow Group\n2019 - 2024\n`,
  );
  try {
    note('arrival', await timed(() => until(async () => (await client.library.status.query()).people === size + 1)));
    const { results } = await client.search.find.query({ query: surname, synonyms: false, offset: 0, limit: 1 });
    const candidateIds = results?.hits.map(({ id }) => id) ?? [];
    const erasure = client.privacy.erase.mutate({ candidateIds });
    note('erasure', await timed(() => erasure));
    note('mentions', await timed(async () => (await erasure).mentionedIn));
  } finally {
    await rm(file);
  }
}

function slowestAnswer({ client }: Day, work: Promise<unknown>): Promise<number> {
  return highestDuring(work, ASK_EVERY_MS, () => timed(() => client.settings.read.query()));
}

/** Meanwhile the rest of the library is being embedded. */
export async function workWithMeaning(day: Day): Promise<void> {
  const { client, folder, note } = day;
  await client.settings.change.mutate({ embeddings: true });
  try {
    const refining = refineByMeaning(client, LATER_JOBS[0], folder);
    note('slowestWithMeaning', await slowestAnswer(day, refining));
    note('refined', (await refining).refined);
  } finally {
    await client.settings.change.mutate({ embeddings: false });
  }
}

/** It begins once the folder has been checked and the index loaded, which the first job after a start waits for. */
export async function workADay(day: Day, warmUp: string): Promise<void> {
  const { note } = day;
  await startJob({ ...day, note() {} }, warmUp);
  await search(day, 'forklift');
  for (const query of SEARCHES) {
    note('fts5Search', day.fts5.timeQuery(query));
    note('search', await timed(() => search(day, query)));
  }
  note('slowest', await slowestAnswer(day, screen(day)));
  await receiveAndErase(day);
}
