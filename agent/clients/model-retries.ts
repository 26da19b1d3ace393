import { setTimeout as sleep } from 'node:timers/promises';
import { classifyRateLimitError } from '@langchain/core/utils/async_caller';
import { statusOf } from './model-failure.ts';

const PAUSES_MS = [500, 2000];
/** Rather than wait longer, the user gets an answer from the rules. */
const LONGEST_PAUSE_MS = 30_000;

/** Null if trying again would not help: the request was wrong, or the quota is spent. */
function pauseAfter(error: unknown, usual: number): number | null {
  const limit = classifyRateLimitError(error);
  if (!limit) return (statusOf(error) ?? 0) >= 500 ? usual : null;
  const pause = limit.retryAfterMs ?? usual;
  return limit.action === 'stop' || pause > LONGEST_PAUSE_MS ? null : pause;
}

/** Tries again while the provider is limiting requests (429) or is overloaded (529 and the like). */
export async function withRetries<Result>(attempt: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  for (const usual of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      const pause = pauseAfter(error, usual);
      if (pause === null) throw error;
      await sleep(pause, undefined, { signal });
    }
  }
  return attempt();
}
