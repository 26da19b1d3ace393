import { randomUUID } from 'node:crypto';
import type { Status } from '../../../common/screening.ts';
import { allPages } from '../../../common/sequences.ts';
import type { Application, Decision, EventDetail, SeenBefore } from '../../../servers/history/contract.ts';
import { fetchApplications } from '../../clients/history.ts';
import type { Context } from '../../workspace/context.ts';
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

export interface Undone {
  candidateIds: string[];
  detail: EventDetail;
}

/** What people decide and say in a job. Each write is on disk when it resolves, with the id that undoes it. */
export interface Decisions {
  applications(jobId: string): Promise<Application[]>;
  seenBefore(jobId: string): Promise<SeenBefore[]>;
  decide(made: { jobId: string; candidateIds: string[]; decision: Decision; reason: string | null }): Promise<string>;
  note(made: { jobId: string; candidateId: string; text: string }): Promise<string>;
  correctStatus(made: AboutCriterion & { note: string | null }): Promise<string>;
  recordAnswer(made: AboutCriterion & { question: string; answer: string }): Promise<string>;
  /** A language model's evidence, whose quote the caller has found in the resume. */
  recordOpinion(made: AboutCriterion & Opinion): Promise<string>;
  /** Takes back one action, or the latest of a job. Null when there is nothing to undo. */
  undo(which: { actionId: string } | { jobId: string }): Promise<Undone | null>;
}

const SETS_A_STATUS: EventDetail['kind'][] = ['status_corrected', 'said_on_call', 'second_opinion'];

export function createDecisions({ history, events }: Context, ranker: Ranker): Decisions {
  const inJob = (jobId: string, candidateId: string): { key: string; job_id: string; candidate_id: string } => ({
    key: randomUUID(),
    job_id: jobId,
    candidate_id: candidateId,
  });

  async function confirm(write: Promise<{ action_id: string }>, rescored?: string): Promise<string> {
    const { action_id } = await write;
    if (rescored) await ranker.rescore([rescored], 'status');
    events.emit({ type: 'jobs' });
    return action_id;
  }

  return {
    applications: (jobId) => fetchApplications(history, jobId),
    async seenBefore(jobId) {
      const pages = await allPages((cursor) => history.call('list_seen_before', { job_id: jobId, cursor }));
      return pages.flatMap((page) => page.people);
    },
    decide: ({ jobId, candidateIds, ...made }) =>
      confirm(
        history.call('record_decision', { key: randomUUID(), job_id: jobId, candidate_ids: candidateIds, ...made }),
      ),
    note: ({ jobId, candidateId, text }) => confirm(history.call('add_note', { ...inJob(jobId, candidateId), text })),
    correctStatus: ({ jobId, candidateId, ...made }) =>
      confirm(history.call('correct_status', { ...inJob(jobId, candidateId), ...made }), candidateId),
    recordAnswer: ({ jobId, candidateId, ...made }) =>
      confirm(history.call('record_answer', { ...inJob(jobId, candidateId), ...made }), candidateId),
    recordOpinion: ({ jobId, candidateId, ...made }) =>
      confirm(history.call('record_second_opinion', { ...inJob(jobId, candidateId), ...made }), candidateId),
    async undo(which) {
      const target = 'actionId' in which ? { action_id: which.actionId } : { job_id: which.jobId };
      const { undone } = await history.call('undo_action', { key: randomUUID(), ...target });
      if (!undone) return null;
      const { candidate_ids: candidateIds, detail } = undone;
      if (SETS_A_STATUS.includes(detail.kind)) await ranker.rescore(candidateIds, 'status');
      if (detail.kind === 'profile_corrected') await ranker.rescore(candidateIds, 'profile');
      events.emit({ type: 'jobs' });
      return { candidateIds, detail };
    },
  };
}
