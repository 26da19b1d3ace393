/** Work that follows the library's changes, for as long as the workspace is open. */
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../common/errors.ts';
import type { Context } from '../workspace/context.ts';
import type { Library } from './library.ts';

const POLL_MS = 1000;
/** A store that is down, or a disk that is full, is not tried every second. */
const POLLS_BEFORE_TRYING_AGAIN = 30;

interface Upkeep {
  /** What is behind when it fails, as the subject of a sentence. */
  name: string;
  /** Whatever else calls for the work again when it changes. */
  dependsOn?(): unknown;
  work(): Promise<void>;
}

/** The work waits until reading is over. A failure is told once, however often it is met. */
export async function keepUp(context: Context, library: Library, { name, dependsOn, work }: Upkeep): Promise<void> {
  const { events, closing } = context;
  let changes = 0;
  let doneFor: string | null = null;
  let told: string | null = null;
  events.subscribe(({ type }) => type === 'library' && changes++);

  async function poll(): Promise<void> {
    const state = JSON.stringify([changes, dependsOn?.()]);
    if (state === doneFor || library.isReading()) return;
    await work();
    doneFor = state;
    told = null;
  }

  function failed(error: unknown): void {
    if (closing.aborted || messageOf(error) === told) return;
    told = messageOf(error);
    context.log(`${name} failed`, error);
    context.notice(error);
    events.emit({ type: 'trouble', message: `${name} is not up to date. ${told}` });
  }

  while (!closing.aborted) {
    await poll().catch(failed);
    await sleep(told ? POLL_MS * POLLS_BEFORE_TRYING_AGAIN : POLL_MS, undefined, { signal: closing });
  }
}
