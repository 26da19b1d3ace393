import { Annotation } from '@langchain/langgraph';
import { z } from 'zod';
import { Criterion } from '../../../common/screening.ts';
import type { Decided } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import type { Context } from '../../workspace/context.ts';
import type { OneOff, Ranker } from '../ranking/ranker.ts';

export interface ScreeningRequest {
  text: string;
  /** They join those that the ad's job has already. With none, a new job takes the whole library. */
  folders: string[];
  /** This ranking is of these folders alone, whatever others the job has. */
  onlyThese?: boolean;
  /** Must-haves on top of the job's, for this ranking. */
  must: string[];
}

/** What a person can answer when the graph stops at `human_feedback`. */
export const Feedback = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('update') }),
  z.object({
    kind: z.literal('criteria'),
    criteria: z.array(Criterion).min(1, 'Keep at least one criterion.'),
    basedOn: z.int(),
  }),
  z.object({
    kind: z.literal('next_round'),
    key: z.string(),
    roundId: z.string(),
    candidateIds: z.array(z.string()).min(1, 'Choose at least one person for the next round.'),
  }),
]);
export type Feedback = z.infer<typeof Feedback>;

/** Checkpointed after every node, so it holds ids. Resumes stay in the library, and rankings with the ranker. */
export const ScreeningState = Annotation.Root({
  /** Null when the thread starts from a job that is already saved. */
  request: Annotation<ScreeningRequest | null>(),
  ad: Annotation<JobAd | null>(),
  question: Annotation<string | null>(),
  jobId: Annotation<string>(),
  oneOff: Annotation<OneOff | null>(),
  asOf: Annotation<string>(),
  embeddings: Annotation<boolean>(),
  /** Whether the ranking that was asked for has been made. */
  isRanked: Annotation<boolean>(),
  feedback: Annotation<Feedback | null>(),
  /** What came of the last answer, if it was the next round. */
  moved: Annotation<Decided | null>(),
});
export type ScreeningState = typeof ScreeningState.State;
export type ScreeningUpdate = Partial<ScreeningState>;

export interface ScreeningParts {
  context: Context;
  library: Library;
  ranker: Ranker;
  /** Resolves when the user wants this job ranked without waiting for the rest of its folders. */
  hurried(jobId: string): Promise<void>;
}
