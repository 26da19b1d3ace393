import type { Tracked } from '../../../servers/history/contract.ts';
import type { History } from '../../clients/history.ts';
import { isInSample, sampleFolder } from '../../recruiting/jobs/folders.ts';

/** "Try the sample" makes an ordinary job, which can be given real folders later, so the person's files count too. */
export async function isAboutSample(history: History, { sample, job_id, candidate_id }: Tracked): Promise<boolean> {
  if (sample) return true;
  const { job } = await history.call('get_job', { job_id });
  if (job.folders.length > 0 && job.folders.every((folder) => folder === sampleFolder())) return true;
  const { candidates } = await history.call('get_candidate_history', { candidate_id });
  return candidates.some(({ documents }) => documents.some(({ file }) => isInSample(file)));
}
