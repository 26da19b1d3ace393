import type { Tool } from '../../kit/tool.ts';
import type { History } from '../database/history.ts';
import { readCriteriaVersions, saveCriteria } from '../store/criteria.ts';
import { readJob, requireJob, saveJob, searchJobs, updateJob } from '../store/jobs.ts';
import { readRuns, recordScreening } from '../store/runs.ts';
import { transactionalTools } from './transactional.ts';

export function jobTools(history: History): Tool[] {
  const tool = transactionalTools(history);
  return [
    tool('search_jobs', async (tx, { query }) => ({ jobs: await searchJobs(tx, query) })),
    tool('get_job', async (tx, { job_id }) => ({ job: await readJob(tx, job_id) })),
    tool('get_job_history', async (tx, { job_id }) => {
      const { id } = await requireJob(tx, job_id);
      return { versions: await readCriteriaVersions(tx, id), runs: await readRuns(tx, id) };
    }),
    tool('save_job', async (tx, input) => ({ job: await readJob(tx, await saveJob(tx, input)) })),
    tool('update_job', async (tx, input) => {
      await updateJob(tx, input);
      return { job: await readJob(tx, input.job_id) };
    }),
    tool('save_criteria', async (tx, { job_id, author, criteria }) => {
      const { id } = await requireJob(tx, job_id);
      await saveCriteria(tx, id, author, criteria);
      return { job: await readJob(tx, job_id) };
    }),
    tool('record_screening', async (tx, input) => ({ run: await recordScreening(tx, input) })),
  ];
}
