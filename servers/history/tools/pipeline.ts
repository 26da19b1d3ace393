import type { Tool } from '../../kit/tool.ts';
import type { History } from '../database/history.ts';
import { setTier } from '../pipeline/companies.ts';
import { readEntries } from '../pipeline/entries.ts';
import { findApplications } from '../pipeline/find.ts';
import { listApplications, listStale, readBoard, summaryOf } from '../pipeline/lists.ts';
import { logApplication, updateApplication } from '../pipeline/moves.ts';
import { removeSamplePipeline } from '../pipeline/sample.ts';
import { statisticsOf } from '../pipeline/statistics.ts';
import { weeklyReview } from '../pipeline/weekly-review.ts';
import { transactionalTools } from './transactional.ts';

export function pipelineTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('list_applications', listApplications),
    tool('get_application', (tx, { query }) => findApplications(tx, query)),
    tool('get_stale_applications', listStale),
    tool('get_pipeline_summary', async (tx, scope) => summaryOf(await readEntries(tx, scope))),
    tool('query_tracker_stats', async (tx, { since = '', ...scope }) =>
      statisticsOf((await readEntries(tx, scope)).filter(({ began }) => began >= since)),
    ),
    tool('get_weekly_review', weeklyReview),
    tool('get_board', readBoard),
    tool('log_application', logApplication),
    tool('update_application', updateApplication),
    tool('update_application_outcome', (tx, { outcome, reason, ...input }) =>
      updateApplication(tx, { ...input, stage: outcome, note: reason }),
    ),
    tool('set_company_tier', async (tx, input) => {
      await setTier(tx, input);
      return {};
    }),
    tool('remove_sample_pipeline', async (tx) => {
      await removeSamplePipeline(tx);
      return {};
    }),
  ];
}
