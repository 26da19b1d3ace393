import type { Tool } from '../../kit/tool.ts';
import type { History } from '../database/history.ts';
import { planDecision, recordDecision, startRound } from '../pipeline/decisions.ts';
import { actInJob, listSeenBefore, readProgress, recordClientViews } from '../store/applications.ts';
import { actionId } from '../store/ids.ts';
import { undoAction } from '../store/undo.ts';
import { transactionalTools } from './transactional.ts';

async function act(...action: Parameters<typeof actInJob>): Promise<{ action_id: string }> {
  return { action_id: actionId(await actInJob(...action)) };
}

export function reviewTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('get_job_progress', readProgress),
    tool('list_seen_before', listSeenBefore),
    tool('add_to_job', (tx, input) => act(tx, input, { kind: 'added_to_job' })),
    tool('plan_decision', planDecision),
    tool('record_decision', recordDecision),
    tool('add_note', (tx, { key, job_id, candidate_id, text }) =>
      act(tx, { key, job_id, candidate_ids: [candidate_id] }, { kind: 'note', text }),
    ),
    tool('correct_status', (tx, { key, job_id, candidate_id, ...correction }) =>
      act(tx, { key, job_id, candidate_ids: [candidate_id] }, { kind: 'status_corrected', ...correction }),
    ),
    tool('record_answer', (tx, { key, job_id, candidate_id, ...answer }) =>
      act(tx, { key, job_id, candidate_ids: [candidate_id] }, { kind: 'said_on_call', ...answer }),
    ),
    tool('record_second_opinion', (tx, { key, job_id, candidate_id, ...opinion }) =>
      act(tx, { key, job_id, candidate_ids: [candidate_id] }, { kind: 'second_opinion', ...opinion }),
    ),
    tool('save_summary', (tx, { key, job_id, candidate_id, text }) =>
      act(tx, { key, job_id, candidate_ids: [candidate_id] }, { kind: 'summary_saved', text }),
    ),
    tool('record_client_views', recordClientViews),
    tool('start_round', startRound),
    tool('undo_action', async (tx, input) => ({ undone: await undoAction(tx, input) })),
  ];
}
