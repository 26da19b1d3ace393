import { UserError } from '../../../../common/errors.ts';
import { fetchJob } from '../../../clients/history.ts';
import { roundIndex } from '../../ranking/brief.ts';
import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

/** Stores what the person answered, and leads back to ranking the round that the job is then in. */
export async function applyFeedback(
  { jobId, feedback }: ScreeningState,
  { context }: ScreeningParts,
): Promise<ScreeningUpdate> {
  const { history } = context;
  if (feedback?.kind === 'criteria') {
    await history.call('save_criteria', { job_id: jobId, author: 'user', criteria: feedback.criteria });
  }
  if (feedback?.kind === 'next_round') {
    const job = await fetchJob(history, jobId);
    const next = job.rounds[roundIndex(job, job.round_id) + 1];
    if (!next) throw new UserError('INVALID_ARGUMENT', 'This is the last round. Add a round to go further.');
    await history.call('start_round', {
      key: feedback.key,
      job_id: jobId,
      round_id: next.id,
      candidate_ids: feedback.candidateIds,
    });
  }
  context.events.emit({ type: 'jobs' });
  return { feedback: null, roundId: (await fetchJob(history, jobId)).round_id };
}
