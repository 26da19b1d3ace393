/** The real `plainsift serve`, asked what the window asks. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTRPCClient, type TRPCClient } from '@trpc/client';
import { entryPath } from '../../common/package.ts';
import type { WindowRouter } from '../../main/backend/router.ts';
import { linksTo } from '../../renderer/backend/links.ts';
import { newAdOf } from './samples.ts';

export type Client = TRPCClient<WindowRouter>;

export interface View {
  jobId: string;
  blind: boolean;
}

interface Backend {
  pid: number | undefined;
  client: Client;
}

const POLL_MS = 100;
const GIVE_UP_AFTER_MS = 30 * 60_000;

export function connect(address: string): Client {
  const { origin, hash } = new URL(address);
  const headers = { authorization: `Bearer ${hash.slice('#token='.length)}` };
  return createTRPCClient({ links: linksTo({ url: `${origin}/trpc`, headers }) });
}

export async function withBackend<Result>(
  workspace: string,
  use: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, [entryPath('cli'), 'serve', '--workspace', workspace], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  try {
    for await (const address of createInterface(child.stdout))
      return await use({ pid: child.pid, client: connect(address) });
    throw new Error('The backend did not start.');
  } finally {
    child.kill();
    await exited;
  }
}

export async function until(isSo: () => Promise<boolean>): Promise<void> {
  const signal = AbortSignal.timeout(GIVE_UP_AFTER_MS);
  while (!(await isSo())) await sleep(POLL_MS, undefined, { signal });
}

export async function startJob(client: Client, job: string, folder: string): Promise<View> {
  const started = await client.screening.start.mutate({ text: newAdOf(job), folders: [folder] });
  if (started.status !== 'started') throw new Error(started.question);
  return { jobId: started.jobId, blind: false };
}

/** Resolves when everybody has been read, ranked on words and recorded. */
export function recorded(client: Client, view: View): Promise<void> {
  return until(async () => Boolean((await client.jobs.get.query(view)).latest_run));
}
