import { join } from 'node:path';
import { EMBEDDING, obtainModel } from '../../agent/models/model.ts';
import { printTable } from '../support/measuring.ts';
import { type Client, recorded, startJob, until, type View, withBackend } from './backend.ts';
import { count, duration, megabytes, perSecond, timed } from './figures.ts';
import { peakMemory } from './processes.ts';
import { FIRST_JOB, LATER_JOBS } from './samples.ts';

interface Times {
  people: number;
  onWords: number;
  embedding: number;
  refined: number;
}

/** Asking is what starts the embedder. */
async function isEmbedded(client: Client, view: View): Promise<boolean> {
  const { refinement, arrivals } = await client.screening.news.query(view);
  if (refinement.state === 'unavailable') throw new Error(refinement.reason);
  if (arrivals > 0) await client.screening.update.mutate(view);
  return refinement.state === 'ready';
}

/** The download happens once in a user's life, so it is not timed. */
export async function downloadModel(): Promise<void> {
  await obtainModel(EMBEDDING, {}, { signal: new AbortController().signal, onBytes() {} });
}

export async function refine(client: Client, job: string, folder: string): Promise<Times> {
  const started = performance.now();
  const view = await startJob(client, job, folder);
  await recorded(client, view);
  const onWords = performance.now() - started;
  const embedding = await timed(() => until(() => isEmbedded(client, view)));
  await client.screening.update.mutate(view);
  const { size, embeddings } = await client.rankings.table.query(view);
  if (!embeddings) throw new Error('The ranking was not refined.');
  return { people: size, onWords, embedding, refined: performance.now() - started };
}

export async function benchMeaning(folder: string, scratch: string): Promise<void> {
  await downloadModel();
  await withBackend(join(scratch, 'meaning'), async ({ pid, client }) => {
    const refining = refine(client, FIRST_JOB, folder);
    const peakBytes = await peakMemory(pid, refining);
    const [first, next] = [await refining, await refine(client, LATER_JOBS[0], folder)];
    printTable(
      `Refining ${count(first.people)} new resumes, from the drop`,
      ['Step', 'Measured', 'Target'],
      [
        ['Ranked on words', duration(first.onWords), ''],
        ['Ranked with embeddings', duration(first.refined), '60 s for 400'],
        ['Resumes embedded a second', perSecond(first.people, first.embedding), ''],
        ['The next job, ranked with embeddings', duration(next.refined), ''],
        ['Peak memory of all processes', megabytes(peakBytes), ''],
      ],
    );
  });
}
