import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../common/package.ts';
import { isLitter } from '../../servers/filesystem/litter.ts';
import { printTable } from '../support/measuring.ts';
import { type Client, recorded, startJob, until, type View, withBackend } from './backend.ts';
import { count, duration, megabytes, perSecond, timed } from './figures.ts';
import { type Cost, costOf, highestDuring } from './processes.ts';
import { costOfMatch, FIRST_JOB, LATER_JOBS } from './samples.ts';

const ASK_EVERY_MS = 20;

async function showsRows(client: Client, view: View): Promise<boolean> {
  if ((await client.screening.news.query(view)).arrivals > 0) await client.screening.update.mutate(view);
  return (await client.rankings.table.query(view)).rows.length > 0;
}

/** From the window's opening to the drop. The backend loads its tables meanwhile. */
const FINDING_THE_FOLDER_MS = 3000;

async function drop(client: Client, folder: string): Promise<{ firstRows: number; worstAnswer: number }> {
  await client.settings.change.mutate({ embeddings: false });
  await sleep(FINDING_THE_FOLDER_MS);
  const dropped = performance.now();
  const view = await startJob(client, FIRST_JOB, folder);
  const shown = until(() => showsRows(client, view)).then(() => performance.now() - dropped);
  const done = shown.then(() => recorded(client, view));
  const worstAnswer = await highestDuring(done, ASK_EVERY_MS, () => timed(() => client.settings.read.query()));
  return { firstRows: await shown, worstAnswer };
}

export async function benchReading(folder: string, scratch: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && !isLitter(entry.name));
  const plain = await costOf(packagePath('out', 'measures', 'plain-loop.js'), [folder]);
  const rowOf = (name: string, { milliseconds, peakBytes }: Cost): string[] => [
    name,
    duration(milliseconds),
    perSecond(files.length, milliseconds),
    `${(plain.milliseconds / milliseconds).toFixed(1)}×`,
    megabytes(peakBytes),
  ];
  const workspace = join(scratch, 'command-line');
  printTable(
    `Reading ${count(files.length)} files, from each command's start to its exit`,
    ['Command', 'Time', 'Files a second', 'Speed', 'Peak memory'],
    [
      rowOf('A pdf-parse and mammoth loop that only reads', plain),
      rowOf(
        '`plainsift match --no-embeddings`: reads, ranks and records',
        await costOfMatch(folder, FIRST_JOB, workspace),
      ),
      rowOf('The same for the next job', await costOfMatch(folder, LATER_JOBS[0], workspace)),
    ],
  );

  const { firstRows, worstAnswer } = await withBackend(join(scratch, 'window'), ({ client }) => drop(client, folder));
  printTable(
    'The same files, dropped on the window',
    ['Step', 'Measured', 'Target'],
    [
      ['First rows', duration(firstRows), '3 s'],
      ["The backend's slowest answer while it reads", duration(worstAnswer), '100 ms'],
    ],
  );
}
