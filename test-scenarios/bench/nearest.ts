/** The part of a search by meaning that grows with the library, on random vectors: embedding so many would take hours. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { openBuiltInIndex } from '../../agent/library/nearest/built-in-index.ts';
import { MOST_NEAREST } from '../../agent/library/nearest/nearest.ts';
import { MOST_TOPICS } from '../../agent/matching/query/topics.ts';
import { chunksOf } from '../../common/sequences.ts';
import { openDatabase } from '../../common/sqlite.ts';
import { printTable } from '../support/measuring.ts';
import { count, duration, median, megabytes } from './figures.ts';
import { randomVectors } from './vectors.ts';

const RESUMES = 100_000;
const SEARCHES = 9;

async function processorTime(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function benchNearest(scratch: string): Promise<void> {
  const database = openDatabase(join(scratch, 'nearest.db'));
  const index = openBuiltInIndex(database);
  const vector = randomVectors(1);
  const ids = Array.from({ length: RESUMES }, (_, at) => at.toString(16).padStart(16, '0'));
  for (const batch of chunksOf(ids, 1000))
    await index.add(batch.map((id) => ({ id, vectors: Array.from({ length: MOST_TOPICS }, vector) })));

  const search = (among: string[] | null): Promise<number> =>
    processorTime(() => index.nearest(vector(), MOST_NEAREST, among));
  async function usually(among: string[] | null): Promise<string> {
    const times = [];
    while (times.length < SEARCHES) times.push(await search(among));
    return duration(median(times));
  }

  const before = process.memoryUsage.rss();
  const rows = [
    ['The first search, which loads the index', duration(await search(null))],
    ['A later search', await usually(null)],
    ['A search among a tenth of them', await usually(ids.filter((_, at) => at % 10 === 0))],
    ['Memory that searching adds', megabytes(process.memoryUsage.rss() - before)],
    ['The index on disk', megabytes(statSync(database.name).size)],
  ];
  database.close();
  printTable(`The built-in vector store at ${count(RESUMES)} resumes, in processor time`, ['Step', 'Measured'], rows);
}
