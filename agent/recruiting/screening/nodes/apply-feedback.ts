import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

/** Stores what the person answered, and leads back to the job's own ranking. */
export async function applyFeedback(
  { jobId, feedback }: ScreeningState,
  { context: { history, events } }: ScreeningParts,
): Promise<ScreeningUpdate> {
  const update: ScreeningUpdate = { feedback: null, oneOff: null, moved: null };
  if (feedback?.kind === 'criteria') {
    const { criteria, basedOn: based_on } = feedback;
    await history.call('save_criteria', { job_id: jobId, author: 'user', criteria, based_on });
  }
  if (feedback?.kind === 'next_round') {
    const { key, roundId: round_id, candidateIds: candidate_ids } = feedback;
    update.moved = await history.call('start_round', { key, job_id: jobId, round_id, candidate_ids });
  }
  events.emit({ type: 'jobs' });
  return update;
}
