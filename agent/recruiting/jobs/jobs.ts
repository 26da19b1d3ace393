import { join } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import type { Criterion, Priority } from '../../../common/screening.ts';
import {
  type CriteriaVersion,
  firstStanding,
  type Job,
  type JobDetails,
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
import { adOf } from '../../matching/job/recent-ads.ts';
import { requirementOf } from '../../matching/requirement/parse.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import type { Context } from '../../workspace/context.ts';
import { carryOverClosed } from './closed.ts';
import { newCriterion } from './criteria.ts';
import { sampleFolder, withoutSample } from './folders.ts';

export interface JobChange {
  title?: string;
  company?: string | null;
  folders?: string[];
  /** All of them, in order. A new round takes any unused id. */
  rounds?: { id: string; name: string }[];
  /** Those details as the user saw them. If one has changed since, the change is refused. */
  before?: Partial<JobDetails>;
}

export interface Jobs {
  list(query?: string): Promise<JobSummary[]>;
  get(jobId: string): Promise<Job & { ad: JobAd; stages: Stage[]; firstStanding: Standing }>;
  /** It holds invented people, who are never mixed with real ones. */
  sampleFolder(): string;
  /** Every version of the criteria and every ranking, newest first. */
  past(jobId: string): Promise<{ versions: CriteriaVersion[]; runs: Run[] }>;
  /** How the criteria differ from that version of them, a sentence for each, and who changed them last. */
  changesSince(jobId: string, version: number): Promise<{ by: string | null; differences: string[] }>;
  savedReport(jobId: string, runId: string): Promise<string>;
  change(jobId: string, change: JobChange): Promise<void>;
  /** For everybody who shares the history. Nothing is deleted. */
  setClosed(jobId: string, closed: boolean): Promise<void>;
  carryOverClosed(): Promise<void>;
  /** A criterion to add to those being edited. Nothing is saved. */
  draft(criteria: Criterion[], text: string, priority: Priority): Criterion;
  /** By criterion id, how its wording is understood. */
  readings(criteria: Criterion[]): Record<string, string>;
  /** The text of a job description saved as a PDF, Word or text file inside the library's folders or `imports`. */
  textOfFile(path: string): Promise<string>;
}

export function createJobs(context: Context, library: Library, vocabulary: () => Vocabulary): Jobs {
  const { history, filesystem } = context;
  const past: Jobs['past'] = (jobId) => history.call('get_job_history', { job_id: jobId });
  return {
    list: async (query) => (await history.call('search_jobs', { query })).jobs,
    async get(jobId) {
      const job = await fetchJob(history, jobId);
      return {
        ...job,
        ad: adOf(job.text),
        stages: stagesOf(job),
        firstStanding: firstStanding(job),
      };
    },
    sampleFolder,
    past,
    changesSince: (job_id, version) => history.call('compare_criteria', { job_id, version }),
    async savedReport(jobId, runId) {
      const report = (await past(jobId)).runs.find((run) => run.id === runId)?.report;
      if (!report) throw new UserError('NOT_FOUND', 'No report was saved for that ranking.');
      const bytes = await readBytes(filesystem, join(context.workspace, report)).catch((error: unknown) => {
        if (!context.historyAddress || !(error instanceof UserError) || error.code !== 'NOT_FOUND') throw error;
        throw new UserError('NOT_FOUND', 'That report is on the computer of the colleague who made the ranking.');
      });
      return bytes.toString();
    },
    async change(jobId, change) {
      const { folders: before } = await fetchJob(history, jobId);
      const folders: string[] | undefined = change.folders && [];
      for (const folder of change.folders ?? [])
        folders?.push(before.includes(folder) ? folder : await library.chooseFolder(folder));
      await history.call('update_job', { job_id: jobId, ...change, folders: folders && withoutSample(folders) });
      context.events.emit({ type: 'jobs' });
    },
    async setClosed(jobId, closed) {
      await history.call('close_job', { job_id: jobId, closed });
      context.events.emit({ type: 'jobs' });
    },
    carryOverClosed: () => carryOverClosed(context),
    draft: newCriterion,
    readings: (criteria) =>
      Object.fromEntries(
        criteria.map((criterion) => [criterion.id, describeRequirement(requirementOf(criterion), vocabulary())]),
      ),
    textOfFile: async (filepath) => adText(await readText(filesystem, { filepath })),
  };
}
