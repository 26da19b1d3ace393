import { randomUUID } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import type { Status } from '../../../common/screening.ts';
import { allPages, chunksOf } from '../../../common/sequences.ts';
import type {
  Application,
  ClientView,
  Decided,
  Decision,
  EventDetail,
  Plan,
  SeenBefore,
} from '../../../servers/history/contract.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import { fetchJob } from '../../clients/history.ts';
import type { Library } from '../../library/library.ts';
import type { Context } from '../../workspace/context.ts';
import { admitting } from '../jobs/folders.ts';
import type { Ranker } from '../ranking/ranker.ts';

/** `criterion` is its wording. */
interface AboutCriterion {
  jobId: string;
  candidateId: string;
  criterion: string;
  status: Status;
}

interface Opinion {
  quote: string | null;
  reason: string;
  confidence: number;
  model: string;
}

interface Proposed {
  jobId: string;
  candidateIds: string[];
  decision: Decision;
  /** The stage in which the user saw them, so that nobody is advanced twice. */
  seenIn?: string;
}

export interface Undone {
  candidateIds: string[];
  /** When it was about one person, and names are not hidden. */
  name: string | null;
  job: { id: string; title: string } | null;
  detail: EventDetail;
}

/** What people decide and say in a job. Each write is on disk when it resolves, with the id that undoes it. */
export interface Decisions {
  applications(jobId: string): Promise<Application[]>;
  /** Of these people, or else of everybody. */
  seenBefore(jobId: string, candidateIds?: string[]): Promise<SeenBefore[]>;
  /** Puts people from outside the job's folders into its first round. */
  add(jobId: string, candidateIds: string[]): Promise<string>;
  /** What `decide` would do. */
  plan(proposed: Proposed): Promise<Plan>;
  /** Of many people, it skips whoever is further on than the rest, or finished. */
  decide(made: Proposed & { reason: string | null }): Promise<Decided>;
  note(made: { jobId: string; candidateId: string; text: string }): Promise<string>;
  correctStatus(made: AboutCriterion & { note: string | null }): Promise<string>;
  recordAnswer(made: AboutCriterion & { question: string; answer: string }): Promise<string>;
  /** A language model's evidence, whose quote the caller has found in the resume. */
  recordOpinion(made: AboutCriterion & Opinion): Promise<string>;
  /** Gives one id for each view. */
  recordClientViews(jobId: string, views: (ClientView & { candidateId: string })[]): Promise<string[]>;
  /** Takes back one action, or the latest of a job, or the latest of all. Null when there is nothing to undo. */
  undo(which: { actionId?: string; jobId?: string; kind?: 'decision' | 'note' }): Promise<Undone | null>;
}

/** Undoing these changes a score only as a move does. */
const MOVES_AND_NOTES: EventDetail['kind'][] = ['decision', 'moved', 'logged', 'round_entered', 'note'];

export function createDecisions(context: Context, library: Library, ranker: Ranker): Decisions {
  const { history, events } = context;
  const inJob = (jobId: string, candidateId: string): { key: string; job_id: string; candidate_id: string } => ({
    key: randomUUID(),
    job_id: jobId,
    candidate_id: candidateId,
  });

  async function confirm(write: Promise<{ action_id: string }>, rescoredJob?: string): Promise<string> {
    const { action_id } = await write;
    if (rescoredJob) await ranker.catchUp(rescoredJob);
    events.emit({ type: 'jobs' });
    return action_id;
  }

  async function nameOf([candidate_id, other]: string[]): Promise<string | null> {
    if (!candidate_id || other || context.settings.read().blind) return null;
    return (await history.call('get_candidate', { candidate_id })).candidate.name;
  }

  return {
    applications: async (jobId) => [...(await ranker.records(jobId)).applications.values()],
    async seenBefore(jobId, candidateIds) {
      const list = (page: { cursor?: string; candidate_ids?: string[] }) =>
        history.call('list_seen_before', { job_id: jobId, ...page });
      const pages = await (candidateIds
        ? Promise.all(chunksOf(candidateIds, PAGE_SIZE).map((candidate_ids) => list({ candidate_ids })))
        : allPages((cursor) => list({ cursor })));
      return pages.flatMap((page) => page.people);
    },
    async add(jobId, candidateIds) {
      const job = await fetchJob(history, jobId);
      if (!library.find(new Set(candidateIds)).every(admitting(job))) {
        const problem = `The sample's people are invented, so they cannot be added to ${job.title}.`;
        throw new UserError('INVALID_ARGUMENT', `${problem} Select only real people.`);
      }
      return confirm(
        history.call('add_to_job', { key: randomUUID(), job_id: jobId, candidate_ids: candidateIds }),
        jobId,
      );
    },
    plan: ({ jobId, candidateIds, decision, seenIn }) =>
      history.call('plan_decision', { job_id: jobId, candidate_ids: candidateIds, decision, seen_in: seenIn }),
    async decide({ jobId, candidateIds, seenIn, ...made }) {
      const about = { job_id: jobId, candidate_ids: candidateIds, seen_in: seenIn };
      await ranker.beforeMove(jobId, candidateIds);
      const decided = await history.call('record_decision', { key: randomUUID(), ...about, ...made });
      if (decided.to) await ranker.afterMove(jobId);
      events.emit({ type: 'jobs' });
      return decided;
    },
    note: ({ jobId, candidateId, text }) => confirm(history.call('add_note', { ...inJob(jobId, candidateId), text })),
    correctStatus: ({ jobId, candidateId, ...made }) =>
      confirm(history.call('correct_status', { ...inJob(jobId, candidateId), ...made }), jobId),
    recordAnswer: ({ jobId, candidateId, ...made }) =>
      confirm(history.call('record_answer', { ...inJob(jobId, candidateId), ...made }), jobId),
    recordOpinion: ({ jobId, candidateId, ...made }) =>
      confirm(history.call('record_second_opinion', { ...inJob(jobId, candidateId), ...made }), jobId),
    async recordClientViews(job_id, given) {
      const views = given.map(({ candidateId, choice, comment }) => ({ candidate_id: candidateId, choice, comment }));
      const { action_ids } = await history.call('record_client_views', { key: randomUUID(), job_id, views });
      events.emit({ type: 'jobs' });
      return action_ids;
    },
    async undo({ actionId, jobId, kind }) {
      const { undone } = await history.call('undo_action', {
        key: randomUUID(),
        action_id: actionId,
        job_id: jobId,
        kind,
      });
      if (!undone) return null;
      const { candidate_ids: candidateIds, job, detail } = undone;
      if (!job) await ranker.rescore(candidateIds);
      else if (MOVES_AND_NOTES.includes(detail.kind)) await ranker.afterMove(job.id);
      else await ranker.catchUp(job.id);
      events.emit({ type: 'jobs' });
      return { candidateIds, name: await nameOf(candidateIds), job, detail };
    },
  };
}
