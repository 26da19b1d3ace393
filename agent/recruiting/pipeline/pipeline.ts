import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import type { Verdict } from '../../../common/screening.ts';
import type {
  Board,
  Change,
  PipelineSummary,
  Scope,
  Statistics,
  Tier,
  TrackedInFull,
  TrackedList,
  WeeklyReview,
} from '../../../servers/history/contract.ts';
import { draftCriterion } from '../../matching/job/draft-criterion.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import type { Context } from '../../workspace/context.ts';
import { UNTITLED } from '../ranking/brief.ts';
import type { Ranker } from '../ranking/ranker.ts';
import { idOfExactApplication, theApplication } from './which.ts';

export interface Filter {
  jobId?: string;
  tier?: Tier;
}

/** A job ad, or with no text just the job's title. The same text is the same job. */
export interface Posting {
  text?: string;
  title?: string;
  company?: string;
}

export type NewApplication = ({ jobId: string } | { posting: Posting }) & {
  candidateId: string;
  stage?: string;
  /** The day, if not today. */
  on?: string;
  /** The user is the applicant, so letters go to the employer. */
  own?: boolean;
  /** For a person whom no ranking of the job has scored. */
  fit?: { score: number; verdict: Verdict };
};

/**
 * Applications after the ranking. `which` is an id such as J-3/C-7, or words that fit exactly one application.
 * A stage is a round or an outcome, in any spelling. `Decisions.undo` takes a change back.
 */
export interface Pipeline {
  list(filter?: Filter & { stage?: string; limit?: number; offset?: number }): Promise<TrackedList>;
  /** Every application that the words fit, or else the nearest names. */
  find(words: string): Promise<{ applications: TrackedInFull[]; suggestions: string[] }>;
  get(which: string): Promise<TrackedInFull>;
  board(filter: Filter & { cards: number }): Promise<Board>;
  summary(filter?: Filter): Promise<PipelineSummary>;
  stale(days?: number, page?: { limit?: number; offset?: number }): Promise<TrackedList>;
  stats(filter?: Filter & { since?: string }): Promise<Statistics>;
  weeklyReview(): Promise<WeeklyReview>;
  log(application: NewApplication): Promise<Change>;
  move(move: { which: string; stage: string; on?: string; reason?: string }): Promise<Change>;
  note(which: string, text: string): Promise<Change>;
  setTier(company: string, tier: Tier | null): Promise<void>;
  removeSample(): Promise<void>;
}

function scoped<Rest extends Filter>({ jobId, ...rest }: Rest): Omit<Rest, 'jobId'> & Scope {
  return { job_id: jobId, ...rest };
}

export function createPipeline({ history, events }: Context, ranker: Ranker): Pipeline {
  async function announced<Result>(write: Promise<Result>): Promise<Result> {
    const result = await write;
    events.emit({ type: 'jobs' });
    return result;
  }

  /** Below a library's leaders the history knows of nobody in a job, until it is told their score. */
  async function find(query: string): ReturnType<Pipeline['find']> {
    const found = await history.call('get_application', { query });
    const [, jobId, candidateId] = /^(J-\d+)\/(C-\d+)$/.exec(query) ?? [];
    if (found.applications.length > 0 || !jobId || !candidateId) return found;
    await ranker.beforeMove(jobId, [candidateId]);
    return history.call('get_application', { query });
  }

  async function update(which: string, change: { stage?: string; on?: string; note?: string }): Promise<Change> {
    const application_id = await idOfExactApplication(history, which);
    const [jobId, candidateId] = application_id.split('/');
    if (change.stage && jobId && candidateId) await ranker.beforeMove(jobId, [candidateId]);
    const made = await history.call('update_application', { key: randomUUID(), application_id, ...change });
    const isMove = made.action_id !== null && change.stage !== undefined;
    if (isMove && !made.application.sample) await ranker.afterMove(made.application.job_id);
    events.emit({ type: 'jobs' });
    return isMove ? { ...made, application: await theApplication(history, made.application.id) } : made;
  }

  async function jobOf(posting: Posting): Promise<string> {
    const text = posting.text?.trim();
    const ad = text ? readAd(text) : null;
    const title = posting.title?.trim() || ad?.title;
    const company = posting.company?.trim() || ad?.company || null;
    // A job needs a criterion, and a title is the least that can be asked of a resume.
    const criteria = ad?.criteria.length ? ad.criteria : title && [draftCriterion(title, 'nice', 'c1')];
    if (!criteria) throw new UserError('INVALID_ARGUMENT', "Give the posting's text, or at least its title.");
    const job = { text: text || `${title}\n${company ?? ''}`, title: title ?? UNTITLED, company, criteria };
    return (await history.call('save_job', job)).job.id;
  }

  return {
    list: (filter = {}) => history.call('list_applications', scoped(filter)),
    find,
    get: (which) => theApplication(history, which),
    board: (filter) => history.call('get_board', scoped(filter)),
    summary: (filter = {}) => history.call('get_pipeline_summary', scoped(filter)),
    stale: (days, page) => history.call('get_stale_applications', { threshold_days: days, ...page }),
    stats: (filter = {}) => history.call('query_tracker_stats', scoped(filter)),
    weeklyReview: () => history.call('get_weekly_review', {}),
    async log(application) {
      const { candidateId: candidate_id, stage, on, own, fit } = application;
      const job_id = 'jobId' in application ? application.jobId : await jobOf(application.posting);
      return announced(
        history.call('log_application', { key: randomUUID(), job_id, candidate_id, stage, on, own, fit }),
      );
    },
    move: ({ which, stage, on, reason }) => update(which, { stage, on, note: reason?.trim() || undefined }),
    note: (which, note) => update(which, { note }),
    async setTier(company, tier) {
      await announced(history.call('set_company_tier', { company, tier }));
    },
    async removeSample() {
      await announced(history.call('remove_sample_pipeline', {}));
    },
  };
}
