import { fetchJob } from '../../../clients/history.ts';
import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

/** Reads whatever is new in the job's folders into the library. */
export async function searchResumes(
  { jobId, oneOff }: ScreeningState,
  { context, library, hurried }: ScreeningParts,
): Promise<ScreeningUpdate> {
  const { folders } = oneOff ?? (await fetchJob(context.history, jobId));
  await Promise.race([library.readChanges(folders), hurried(jobId)]);
  return {};
}
