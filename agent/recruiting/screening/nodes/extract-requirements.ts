import type { Criterion } from '../../../../common/screening.ts';
import type { CriteriaAuthor, Job } from '../../../../servers/history/contract.ts';
import type { History } from '../../../clients/history.ts';
import { withTypedCriteria } from '../../jobs/criteria.ts';
import { UNTITLED } from '../../ranking/brief.ts';
import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

/** A user's edits outlive a second pasting of the same ad. Extra must-haves last for one run. */
async function criteriaFor(
  history: History,
  job: Job,
  ofAd: Criterion[],
  must: string[],
): Promise<{ author: CriteriaAuthor; criteria: Criterion[] }> {
  const { versions } = await history.call('get_job_history', { job_id: job.id });
  const edited = versions.find(({ author }) => author === 'user');
  const criteria = withTypedCriteria(edited?.criteria ?? ofAd, must, 'must');
  return { author: must.length > 0 ? 'command_line' : (edited?.author ?? 'ad'), criteria };
}

/** Settles the criteria and saves the job. With no criterion it saves nothing, and the graph asks. */
export async function extractRequirements(
  { request, ad }: ScreeningState,
  { context: { history, events }, library }: ScreeningParts,
): Promise<ScreeningUpdate> {
  const criteria = request && ad ? withTypedCriteria(ad.criteria, request.must, 'must') : [];
  if (!request || !ad || criteria.length === 0) return {};

  const folders: string[] = [];
  for (const folder of request.folders) folders.push(await library.addFolder(folder));
  const title = ad.title ?? UNTITLED;
  const { job } = await history.call('save_job', { text: request.text, title, company: ad.company, folders, criteria });
  await history.call('save_criteria', {
    job_id: job.id,
    ...(await criteriaFor(history, job, ad.criteria, request.must)),
  });
  events.emit({ type: 'jobs' });
  return { request: null, ad: null, jobId: job.id, roundId: job.rounds[0]?.id };
}
