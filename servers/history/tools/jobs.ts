import type { Tool } from '../../kit/tool.ts';
import type { History } from '../database/history.ts';
import { readCriteriaVersions } from '../store/criteria.ts';
import { compareCriteria, editCriteria, editJob } from '../store/job-edits.ts';
import { closeJob, findJob, readJob, requireJob, saveJob, searchJobs } from '../store/jobs.ts';
import { readRuns, recordScores, recordScreening } from '../store/runs.ts';
import { transactionalTools } from './transactional.ts';

export function jobTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('search_jobs', async (tx, { query }) => ({ jobs: await searchJobs(tx, query) })),
    tool('get_job', async (tx, { job_id }) => ({ job: await readJob(tx, job_id) })),
    tool('find_job', async (tx, { text }) => ({ job: await findJob(tx, text) })),
    tool('get_job_history', async (tx, { job_id }) => {
      const { id } = await requireJob(tx, job_id);
      return { versions: await readCriteriaVersions(tx, id), runs: await readRuns(tx, id) };
    }),
    tool('save_job', async (tx, input) => ({ job: await readJob(tx, await saveJob(tx, input)) })),
    tool('update_job', async (tx, input) => ({ job: await editJob(tx, input) })),
    tool('close_job', async (tx, input) => {
      await closeJob(tx, input);
      return {};
    }),
    tool('compare_criteria', compareCriteria),
    tool('save_criteria', async (tx, input) => ({ version: await editCriteria(tx, input) })),
    tool('record_scores', async (tx, input) => ({ changed: await recordScores(tx, input) })),
    tool('record_screening', async (tx, input) => ({ run: await recordScreening(tx, input) })),
  ];
}
