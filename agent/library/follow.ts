import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, inBackground } from '../context.ts';
import type { Library } from './library.ts';
import { orProblem } from './reader.ts';

const POLL_MS = 1000;

/** Keeps the library in step with its folders, and with other processes, until the workspace closes. */
export async function follow(context: Context, library: Library): Promise<void> {
  const { filesystem, history, events, closing } = context;
  const watched = new Map<string, 'there' | 'missing'>();
  let jobsRevision: number | undefined;

  /** A folder that is new to us, or that has gone or come back, counts as changed. */
  async function hasChanged(directory: string): Promise<boolean> {
    const changes = await orProblem(filesystem.call('watch_directory', { directory }, closing));
    const before = watched.get(directory);
    watched.set(directory, 'code' in changes ? 'missing' : 'there');
    if (before !== watched.get(directory)) return true;
    return (
      'new' in changes &&
      (changes.baseline || changes.new.length + changes.modified.length + changes.removed.length > 0)
    );
  }

  async function poll(): Promise<void> {
    const { folders } = context.settings.read();
    for (const folder of watched.keys()) if (!folders.includes(folder)) watched.delete(folder);
    for (const folder of folders)
      if (await hasChanged(folder)) inBackground(context, 'reading', library.read([folder]));
    await library.refreshPeople();
    const { jobs } = await history.call('get_revision', {});
    if (jobsRevision !== undefined && jobs !== jobsRevision) events.emit({ type: 'jobs' });
    jobsRevision = jobs;
  }

  let failing = false;
  while (!closing.aborted) {
    const polled = poll();
    // A fault that lasts is told once, not every second.
    if (!failing) inBackground(context, 'watching', polled);
    failing = await polled.then(
      () => false,
      () => true,
    );
    await sleep(POLL_MS, undefined, { signal: closing });
  }
}
