import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../common/errors.ts';
import type { Context } from '../../workspace/context.ts';
import type { Library } from '../library.ts';
import type { Meaning } from '../vectors/meaning.ts';
import type { Nearest } from './nearest.ts';
import type { VectorStores } from './stores.ts';

const POLL_MS = 1000;
/** A store that is down is not asked every second. */
const POLLS_BEFORE_TRYING_AGAIN = 30;

interface BackgroundParts {
  library: Library;
  meaning: Meaning;
  nearest: Nearest;
  stores: VectorStores;
}

/**
 * Embeds whoever is new, until the workspace closes. It never starts the model's download: that waits for the user's
 * first ranking or search by meaning, so that they can decline it.
 */
export async function keepEmbedding(context: Context, parts: BackgroundParts): Promise<void> {
  const { library, meaning, nearest, stores } = parts;
  const { settings, events, closing } = context;
  let changes = 0;
  let doneFor: string | null = null;
  let told: string | null = null;
  events.subscribe(({ type }) => type === 'library' && changes++);

  async function poll(): Promise<void> {
    const { embeddings, model_folder, vector_store } = settings.read();
    const mayEmbed = embeddings && library.folders().length > 0 && meaning.isAtHand();
    const state = JSON.stringify([changes, mayEmbed, model_folder, vector_store]);
    if (state === doneFor || library.isReading()) return;
    if (mayEmbed) await nearest.catchUp('background');
    const [failure] = await stores.removeForgotten();
    if (failure) throw new Error(failure);
    doneFor = state;
    told = null;
  }

  function failed(error: unknown): void {
    if (closing.aborted || messageOf(error) === told) return;
    told = messageOf(error);
    context.log('embedding failed', error);
    context.notice(error);
    events.emit({ type: 'trouble', message: `Search by meaning is not up to date. ${told}` });
  }

  while (!closing.aborted) {
    await poll().catch(failed);
    await sleep(told ? POLL_MS * POLLS_BEFORE_TRYING_AGAIN : POLL_MS, undefined, { signal: closing });
  }
}
