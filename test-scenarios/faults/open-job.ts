/** A running backend with a folder of welders, driven as the window drives it. */
import { expect, onTestFinished } from 'vitest';
import { resumeOf, STRONG, WELDER_AD } from '../support/applicants.ts';
import { serve } from '../support/backend.ts';
import { scratchFolder } from '../support/scratch.ts';

export function welders(count: number, from = 0) {
  const numbers = Array.from({ length: count }, (_, index) => from + index);
  const resume = (number: number) =>
    resumeOf('Ines Carvalho', { email: `welder${number}@example.com`, work: STRONG.slice(number % 3) });
  return Object.fromEntries(numbers.map((number) => [`${number}.txt`, resume(number)]));
}

/** Asks until there is an answer, as the window does while the backend is away. */
export async function insist(ask) {
  let answer: unknown;
  await expect.poll(async () => (answer = await ask().then((value) => ({ value })))).toBeDefined();
  return answer.value;
}

export async function openJob(workspace = scratchFolder()) {
  const backend = await serve(workspace);
  onTestFinished(backend.stop);
  const { client } = backend;

  async function post(folder: string) {
    const { jobId } = await insist(() => client.screening.start.mutate({ text: WELDER_AD, folders: [folder] }));
    return { jobId, blind: false };
  }

  /** Waits until the first run is in the history, and gives each person's score by file. */
  async function ranked(view) {
    await expect.poll(async () => (await client.jobs.get.query(view)).latest_run).toBeTruthy();
    return (await insist(() => client.rankings.table.query(view))).rows;
  }

  return { ...backend, workspace, post, ranked };
}
