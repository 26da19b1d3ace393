import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../common/errors.ts';
import type { Context } from '../../workspace/context.ts';
import type { Library } from '../library.ts';

const POLL_MS = 1000;

/** Reading that failed, as on a full disk, is costly to try again. */
const POLLS_BEFORE_READING_AGAIN = 5;

/** Half an hour. A time-out or a refusal can pass with no change that watching would see. */
const POLLS_BETWEEN_FULL_LOOKS = 1_800;

/** Keeps the library in step with its folders, other processes and colleagues, until the workspace closes. */
export async function follow(context: Context, library: Library, followErasures: () => Promise<void>): Promise<void> {
  const { history, events, closing } = context;
  const { hasChanged, keepOnly } = library.watching;
  let polls = 0;
  let isFailing = false;
  let setback: { error: unknown; polls: number } | undefined;
  let jobsRevision: number | undefined;

  function pause(error: unknown): void {
    setback = { error, polls: POLLS_BEFORE_READING_AGAIN };
  }

  async function followTeam(): Promise<void> {
    await library.team?.follow();
    await followErasures().catch(pause);
    const due = library.team?.takeDue();
    if (due) library.read(due).catch(pause);
  }

  async function poll(): Promise<void> {
    if (setback && setback.polls-- > 0) throw setback.error;
    await followTeam();
    if (++polls % POLLS_BETWEEN_FULL_LOOKS === 0) keepOnly([]);
    const { folders } = context.settings.read();
    keepOnly(folders);
    for (const folder of folders) if (await hasChanged(folder)) library.readChanges([folder]).catch(pause);
    await library.refreshPeople();
    const { jobs } = await history.call('get_revision', {});
    if (jobsRevision !== undefined && jobs !== jobsRevision) events.emit({ type: 'jobs' });
    jobsRevision = jobs;
  }

  function failed(error: unknown): void {
    if (closing.aborted) return;
    if (!isFailing) context.log('watching failed', error);
    isFailing = true;
    context.notice(error);
    events.emit({ type: 'fault', message: messageOf(error) });
  }

  function succeeded(): void {
    if (!isFailing) return;
    isFailing = false;
    // What was being read when the fault came has to be looked at again.
    keepOnly([]);
    events.emit({ type: 'fault', message: null });
  }

  // Listing a large folder takes seconds of processor time, which the window's first answers need more.
  await library.inventory().catch(() => {});
  while (!closing.aborted) {
    await poll().then(succeeded, failed);
    await sleep(POLL_MS, undefined, { signal: closing });
  }
}
