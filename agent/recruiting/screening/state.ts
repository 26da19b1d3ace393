import { Annotation } from '@langchain/langgraph';
import { z } from 'zod';
import { Criterion } from '../../../common/screening.ts';
import type { Library } from '../../library/library.ts';
import type { JobAd } from '../../matching/job/ad.ts';
import type { Context } from '../../workspace/context.ts';
import type { Ranker } from '../ranking/ranker.ts';

export interface ScreeningRequest {
  text: string;
  folders: string[];
  /** Must-haves on top of the ad's. */
  must: string[];
}

/** What a person can answer when the graph stops at `human_feedback`. */
export const Feedback = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('update') }),
  z.object({ kind: z.literal('criteria'), criteria: z.array(Criterion).min(1, 'Keep at least one criterion.') }),
  z.object({
    kind: z.literal('next_round'),
    key: z.string(),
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
  roundId: Annotation<string>(),
  asOf: Annotation<string>(),
  embeddings: Annotation<boolean>(),
  feedback: Annotation<Feedback | null>(),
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
