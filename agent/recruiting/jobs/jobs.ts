import { join } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import type { Criterion, Priority } from '../../../common/screening.ts';
import {
  type CriteriaVersion,
  firstStanding,
  type Job,
  type JobSummary,
  type Run,
  type Stage,
  type Standing,
  stagesOf,
} from '../../../servers/history/contract.ts';
import { readBytes, readText } from '../../clients/filesystem.ts';
import { fetchJob } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import { describeRequirement } from '../../matching/evidence/describe.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import { adText } from '../../matching/job/ad-text.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import { requirementOf } from '../../matching/requirement/parse.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import type { Context } from '../../workspace/context.ts';
import { closedIn, setClosed } from './closed.ts';
import { newCriterion } from './criteria.ts';
import { sampleFolder, withoutSample } from './folders.ts';

export interface JobChange {
  title?: string;
  company?: string | null;
  folders?: string[];
  /** All of them, in order. A new round takes any unused id. */
  rounds?: { id: string; name: string }[];
}

export interface Jobs {
  list(query?: string): Promise<(JobSummary & { closed: boolean })[]>;
  get(jobId: string): Promise<Job & { ad: JobAd; closed: boolean; stages: Stage[]; firstStanding: Standing }>;
  /** It holds invented people, who are never mixed with real ones. */
  sampleFolder(): string;
  /** Every version of the criteria and every ranking, newest first. */
  past(jobId: string): Promise<{ versions: CriteriaVersion[]; runs: Run[] }>;
  savedReport(jobId: string, runId: string): Promise<string>;
  change(jobId: string, change: JobChange): Promise<void>;
  setClosed(jobId: string, closed: boolean): Promise<void>;
  /** A criterion to add to those being edited. Nothing is saved. */
  draft(criteria: Criterion[], text: string, priority: Priority): Criterion;
  /** By criterion id, how its wording is understood. */
  readings(criteria: Criterion[]): Record<string, string>;
  /** The text of a job description saved as a PDF, Word or text file inside the library's folders or `imports`. */
  textOfFile(path: string): Promise<string>;
}

export function createJobs(context: Context, library: Library, vocabulary: () => Vocabulary): Jobs {
  const { history, filesystem, settings } = context;
  const past: Jobs['past'] = (jobId) => history.call('get_job_history', { job_id: jobId });
  return {
    async list(query) {
      const { jobs } = await history.call('search_jobs', { query });
      const isClosed = closedIn(settings);
      return jobs.map((job) => ({ ...job, closed: isClosed(job) }));
    },
    async get(jobId) {
      const job = await fetchJob(history, jobId);
      return {
        ...job,
        ad: readAd(job.text),
        closed: closedIn(settings)(job),
        stages: stagesOf(job),
        firstStanding: firstStanding(job),
      };
    },
    sampleFolder,
    past,
    async savedReport(jobId, runId) {
      const report = (await past(jobId)).runs.find((run) => run.id === runId)?.report;
      if (!report) throw new UserError('NOT_FOUND', 'No report was saved for that ranking.');
      return (await readBytes(filesystem, join(context.workspace, report))).toString();
    },
    async change(jobId, change) {
      const { folders: before } = await fetchJob(history, jobId);
      const folders: string[] | undefined = change.folders && [];
      for (const folder of change.folders ?? [])
        folders?.push(before.includes(folder) ? folder : await library.addFolder(folder));
      await history.call('update_job', { job_id: jobId, ...change, folders: folders && withoutSample(folders) });
      context.events.emit({ type: 'jobs' });
    },
    async setClosed(jobId, closed) {
      setClosed(settings, await fetchJob(history, jobId), closed);
      context.events.emit({ type: 'jobs' });
    },
    draft: newCriterion,
    readings: (criteria) =>
      Object.fromEntries(
        criteria.map((criterion) => [criterion.id, describeRequirement(requirementOf(criterion), vocabulary())]),
      ),
    textOfFile: async (filepath) => adText(await readText(filesystem, { filepath })),
  };
}
